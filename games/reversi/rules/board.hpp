// Squares, discs and moves. A board is a bit for each square, from a1 at the top left to h8 by
// rows.
#pragma once

#include <cstdint>

#include "engine/sim/fields.hpp"

namespace reversi {

/// The rule set: one neighbour flips, every flanked neighbour does, or every flanked line does.
PENTACADE_ENUM(Mode, fight, brawl, classic);
/// Yellow moves first, and is the black or X of other programs.
PENTACADE_ENUM(Side, yellow, blue);

using Bits = std::uint64_t;
using Square = int;

inline constexpr int square_count = 64;
inline constexpr Square no_square = -1;

constexpr Square square_at(int column, int row) { return row * 8 + column; }
constexpr int column_of(Square square) { return square % 8; }
constexpr int row_of(Square square) { return square / 8; }
constexpr bool is_square(Square square) { return square >= 0 && square < square_count; }
constexpr Side rival_of(Side side) { return side == Side::yellow ? Side::blue : Side::yellow; }

constexpr Bits bit(Square square) { return Bits{1} << square; }
constexpr bool has(Bits bits, Square square) { return ((bits >> square) & 1) != 0; }
constexpr int count(Bits bits) { return __builtin_popcountll(bits); }
constexpr Square first_of(Bits bits) {
  assert(bits != 0);
  return __builtin_ctzll(bits);
}

/// Removes the first square and returns it.
constexpr Square pop(Bits& bits) {
  const Square square = first_of(bits);
  bits &= bits - 1;
  return square;
}

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits rim = 0xFF818181818181FF;

struct Move {
  Square square = no_square;
  Bits flips = 0;

  bool operator==(const Move&) const = default;
  PENTACADE_FIELDS(Move, square, flips)
};

/// The discs as the side to move sees them.
struct Position {
  Bits mover = 0;
  Bits other = 0;

  constexpr Bits empty() const { return ~(mover | other); }
  constexpr Position passed() const { return {other, mover}; }
  constexpr Position after(Move move) const {
    return {other ^ move.flips, mover | move.flips | bit(move.square)};
  }

  bool operator==(const Position&) const = default;
  PENTACADE_FIELDS(Position, mover, other)
};

/// What decides a fight whose marbles are level: more corners, then more marbles on the edge.
/// Positive where that is the side to move, negative for the other, and 0 for neither.
constexpr int control_of(Position position) {
  const auto lead_on = [&](Bits part) {
    return count(position.mover & part) - count(position.other & part);
  };
  return lead_on(corners) != 0 ? lead_on(corners) : lead_on(rim);
}

/// The discs as a player sees them. By default, the start of a game.
struct Board {
  Bits yellow = bit(square_at(3, 4)) | bit(square_at(4, 3));
  Bits blue = bit(square_at(3, 3)) | bit(square_at(4, 4));
  Side turn = Side::yellow;

  constexpr Bits discs(Side side) const { return side == Side::yellow ? yellow : blue; }
  constexpr Position seen_by(Side side) const { return {discs(side), discs(rival_of(side))}; }
  constexpr Position position() const { return seen_by(turn); }

  bool operator==(const Board&) const = default;
  PENTACADE_FIELDS(Board, yellow, blue, turn)
};

}  // namespace reversi
