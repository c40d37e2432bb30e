// How each weapon family stands and strikes, and the moves that all of them share.
#pragma once

#include "games/tubbyverse/view/models/poses.hpp"
#include "games/tubbyverse/view/models/stance.hpp"

namespace tubbyverse::models {

/// Nothing where the family does as the swordsman's keys in poses.cpp have it.
std::optional<Stance> technique_of(Act act, float share, Family family);
/// Gives a stance the hands with which the family carries its weapon on the move.
Stance with_weapon_carried(Stance stance, Family family);
Stance with_toy_aloft(Stance stance);

}  // namespace tubbyverse::models
