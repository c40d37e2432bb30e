// The sizes and colours that the table's parts share. A tile is a metre wide, and its top is at
// y = 0.
#pragma once

#include "engine/scene/space.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi::table {

/// From the board's middle to its edge. A wider rim would leave a phone's tiles under 44 px.
inline constexpr float board_reach = 4.26F;
inline constexpr float desk_level = -0.55F;
/// As on a Go board, a tile is deeper than it is wide, so that it looks square from a seat.
inline constexpr float tile_depth = 1.065F;
inline constexpr scene::Vec3 board_stretch{1, 1, tile_depth};
inline constexpr float marble_radius = 0.39F;
/// From a tile's middle to the centre of its marble, which rests a little forward so that it hides
/// nothing of the tile behind.
inline constexpr scene::Vec3 marble_rest{0, marble_radius, 0.08F};

inline constexpr std::uint32_t board_color = 0xe3f2fd;
inline constexpr std::uint32_t alarm_red = 0xe53945;

constexpr std::uint32_t color_of(Side side) { return side == Side::yellow ? 0xffeb3b : 0x1e88e5; }
/// A shade of a side's colour that shows on the pale board.
constexpr std::uint32_t deep_color_of(Side side) {
  return side == Side::yellow ? 0xc98a00 : 0x1565c0;
}

inline scene::Vec3 middle_of(Square square) {
  return {static_cast<float>(column_of(square)) - 3.5F, 0,
          (static_cast<float>(row_of(square)) - 3.5F) * tile_depth};
}

/// No bit where there is no square.
constexpr Bits only(Square square) { return is_square(square) ? bit(square) : 0; }

}  // namespace reversi::table
