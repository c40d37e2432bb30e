// Where things stand along the road, in metres. It runs toward +x, and +z is toward the viewer.
#pragma once

#include <array>

#include "engine/sim/math.hpp"

namespace gladiator {

using sim::Vec2;

inline constexpr int fights_in_act = 6;

/// An act's first fight is at x = 0, and each next one is this much further on.
inline constexpr float leg_length = 28;
/// Halfway between two fights he stops at the Armory, where any fork is too.
inline constexpr float waystation = -14;
inline constexpr float road_half_width = 1.9F;

/// These are measured from a fight's own x.
inline constexpr float act_gate = -9;
inline constexpr float far_mark = -5;
inline constexpr float near_mark = -2.8F;
inline constexpr int most_foes = 3;
inline constexpr std::array<Vec2, most_foes> foe_marks{{{1, 0.35F}, {3.2F, -0.5F}, {5.4F, 0.3F}}};

}  // namespace gladiator
