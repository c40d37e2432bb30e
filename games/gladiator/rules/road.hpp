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
inline constexpr int most_foes = 3;

/// A fight's ground is a row of cells. He keeps to the first three, and his foes to the rest.
inline constexpr int far_cell = 0;
inline constexpr int near_cell = 2;
inline constexpr int front_cell = 3;
inline constexpr int cell_count = front_cell + most_foes;
inline constexpr std::array<Vec2, cell_count> cell_centres{
    {{-5.3F, 0}, {-3.3F, 0}, {-1.3F, 0}, {1, 0.35F}, {3.2F, -0.5F}, {5.4F, 0.3F}}};

/// A set of cells, with a bit for each.
using Cells = int;
constexpr Cells cells_between(int first, int last) {
  Cells cells = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (cell >= first && cell <= last) cells += 1 << cell;
  }
  return cells;
}
constexpr bool covers(Cells cells, int cell) { return ((cells >> cell) & 1) != 0; }

/// An act's map has a row for each fight, and this many lanes side by side.
inline constexpr int lane_count = 3;
inline constexpr int middle_lane = 1;

}  // namespace gladiator
