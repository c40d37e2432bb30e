// What the evaluation looks at: the discs on lines and corners, and a few counts.
// Each feature is an index into one table of weights.
#pragma once

#include <algorithm>

#include "games/reversi/rules/flanks.hpp"

namespace reversi {

/// Squares that are read together, as a number in base three.
struct Shape {
  std::string_view squares;
  /// How many different places on the board its turns and mirrors cover.
  int places = 4;

  constexpr int size() const { return static_cast<int>(squares.size() + 1) / 3; }
  constexpr Square square(int at) const {
    return square_at(squares[at * 3] - 'a', squares[at * 3 + 1] - '1');
  }
  constexpr int readings() const {
    int product = 1;
    for (int at = 0; at < size(); ++at) product *= 3;
    return product;
  }
};

inline constexpr std::array<Shape, 10> shapes{{
    {"d1 e1 c1 f1 b1 g1 b2 g2 a1 h1"},
    {"c3 c2 b3 c1 a3 b2 b1 a2 a1"},
    {"d2 e2 c2 f2 b2 g2 a2 h2"},
    {"d3 e3 c3 f3 b3 g3 a3 h3"},
    {"d4 e4 c4 f4 b4 g4 a4 h4"},
    {"d4 e5 c3 f6 b2 g7 a1 h8", 2},
    {"e4 d3 f5 c2 g6 b1 h7"},
    {"e3 f4 d2 g5 c1 h6"},
    {"f3 e2 g4 d1 h5"},
    {"f2 g3 e1 h4"},
}};

inline constexpr int place_count = 38;
inline constexpr int symmetry_count = 8;

/// One of the board's eight turns and mirrors. The first changes nothing.
constexpr Square transformed(Square square, int symmetry) {
  const Square mirrored = square ^ ((symmetry & 1) != 0 ? 7 : 0) ^ ((symmetry & 2) != 0 ? 56 : 0);
  return (symmetry & 4) != 0 ? square_at(row_of(mirrored), column_of(mirrored)) : mirrored;
}

constexpr Bits covered_by(const Shape& shape, int symmetry) {
  Bits covered = 0;
  for (int at = 0; at < shape.size(); ++at) covered |= bit(transformed(shape.square(at), symmetry));
  return covered;
}

/// Where each place's weights begin, and last where the counts' do.
inline constexpr auto place_offsets = [] {
  std::array<int, place_count + 1> offsets{};
  int place = 0;
  for (const Shape& shape : shapes) {
    for (int same = 0; same < shape.places; ++same) offsets[place++] = offsets.back();
    offsets.back() += shape.readings();
  }
  return offsets;
}();

/// One side's discs in every place, eight places to a vector register.
struct Digits {
  using Lanes = std::uint16_t __attribute__((vector_size(16)));
  static constexpr int registers = (place_count + 7) / 8;

  Lanes lanes[registers]{};
};

/// What a disc on each square adds.
extern const std::array<Digits, square_count> square_digits;

/// A position with its places read, which a move brings up to date.
struct Reading {
  Position position;
  Digits mover;
  Digits other;

  static Reading of(Position position);

  Reading passed() const { return {position.passed(), other, mover}; }

  [[gnu::always_inline]] Reading after(Move move) const {
    Digits flipped;
    for (Bits flips = move.flips; flips != 0;) {
      const Digits& one = square_digits[pop(flips)];
      for (int at = 0; at < Digits::registers; ++at) flipped.lanes[at] += one.lanes[at];
    }
    Reading next{position.after(move), other, square_digits[move.square]};
    for (int at = 0; at < Digits::registers; ++at) {
      next.mover.lanes[at] -= flipped.lanes[at];
      next.other.lanes[at] += mover.lanes[at] + flipped.lanes[at];
    }
    return next;
  }
};

/// Each count has a weight for every value below `count_values`, at every stage of the game.
inline constexpr int stage_count = 8;
inline constexpr int count_values = 24;
inline constexpr int counts_a_stage = 6;
inline constexpr int feature_count = place_count + 1 + counts_a_stage;
inline constexpr int shared_weights =
    place_offsets.back() + square_count + stage_count * counts_a_stage * count_values;

/// A fight has one feature more. An edge matters only while marbles and corners are level, which no
/// sum of separate weights can say, so the three leads are read together, each up to its reach.
struct Standing {
  static constexpr int moves_reach = 3;
  static constexpr int corners_reach = 2;
  static constexpr int rim_reach = 6;
  static constexpr int weights =
      stage_count * (2 * moves_reach + 1) * (2 * corners_reach + 1) * (2 * rim_reach + 1);

  static constexpr int of(Position position) {
    int index = count(position.empty()) / 8;
    const auto append = [&](Bits part, int unit, int reach) {
      const int lead = count(position.mover & part) - count(position.other & part);
      index = index * (2 * reach + 1) + reach + std::clamp(lead / unit, -reach, reach);
    };
    append(~Bits{0}, 3, moves_reach);
    append(corners, 1, corners_reach);
    append(rim, 1, rim_reach);
    return index;
  }
};

/// Calls `visit(index)` for each feature. The last two arguments are each side's legal squares.
template <class Visit>
[[gnu::always_inline]] inline void each_feature(Mode mode, const Reading& reading, Bits own,
                                                Bits theirs, const Visit& visit) {
  Digits digits;
  for (int at = 0; at < Digits::registers; ++at) {
    digits.lanes[at] = reading.mover.lanes[at] + reading.other.lanes[at] * 2;
  }
#pragma GCC unroll 38
  for (int place = 0; place < place_count; ++place) {
    visit(place_offsets[place] + digits.lanes[place / 8][place % 8]);
  }
  const Position position = reading.position;
  const int empties = count(position.empty());
  visit(place_offsets.back() + empties);

  int first = place_offsets.back() + square_count + empties / 8 * counts_a_stage * count_values;
  const auto visit_count = [&](Bits squares) __attribute__((always_inline)) {
    visit(first + std::min(count(squares), count_values - 1));
    first += count_values;
  };
  const Bits frontier = around(position.empty());
  visit_count(own);
  visit_count(theirs);
  visit_count(own & ~theirs);
  visit_count(theirs & ~own);
  visit_count(position.mover & frontier);
  visit_count(position.other & frontier);
  if (mode == Mode::fight) visit(shared_weights + Standing::of(position));
}

/// For each weight, its number among those that differ, since a mirrored reading is worth the same.
std::vector<int> distinct_weights(Mode mode);

}  // namespace reversi
