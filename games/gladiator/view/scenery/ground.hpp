// One leg's length of ground, centred on a fight, which repeats without a seam.
#pragma once

#include "games/gladiator/rules/names.hpp"
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {

/// The z at which the ground ends. What lies beyond it is sunk, so as to rise from this edge.
inline constexpr float skyline = -7.5F;

Mesh ground(Act act);

}  // namespace gladiator::land
