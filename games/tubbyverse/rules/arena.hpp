// The octagon. Its flat sides face along the axes, and a post stands at each corner.
#pragma once

#include "engine/sim/math.hpp"

namespace tubbyverse {

using sim::Vec2;

inline constexpr int arena_sides = 8;
/// From the middle to a side, in metres. No part of a fighter's body passes it.
inline constexpr float arena_reach = 7.5F;

/// Points out through a side.
inline Vec2 side_normal(int side) {
  return sim::from_heading(sim::tau * static_cast<float>(side) / arena_sides);
}

}  // namespace tubbyverse
