// The spectators at a fight.
#pragma once

#include "games/gladiator/view/scenery/store.hpp"

namespace gladiator::land {

/// The middle of the fence that they stand behind, from a fight's own x.
inline constexpr Vec3 stand{0.3F, 0, -3.9F};

/// Their colours are drawn toward `haze`, so that they stay behind the fighters.
void draw_crowd(const Store& store, const scene::Canvas& canvas, int fight, float excitement,
                Color haze);

}  // namespace gladiator::land
