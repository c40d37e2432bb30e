// The bit arithmetic that finds flanked lines, inline for the search.
#pragma once

#include <array>

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// From a square to the edge: four ways toward h8, and their opposites.
struct Rays {
  std::array<Bits, 4> onward{};
  std::array<Bits, 4> backward{};
};

constexpr Bits ray_from(Square square, int right, int down) {
  Bits ray = 0;
  for (int column = column_of(square) + right, row = row_of(square) + down;
       column >= 0 && column < 8 && row >= 0 && row < 8; column += right, row += down) {
    ray |= bit(square_at(column, row));
  }
  return ray;
}

alignas(64) inline constexpr auto rays = [] {
  constexpr std::array<std::array<int, 2>, 4> ways{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  std::array<Rays, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    for (int way = 0; way < 4; ++way) {
      all[square].onward[way] = ray_from(square, ways[way][0], ways[way][1]);
      all[square].backward[way] = ray_from(square, -ways[way][0], -ways[way][1]);
    }
  }
  return all;
}();

inline constexpr Bits inner_columns = 0x7E7E7E7E7E7E7E7E;

/// The squares, and those that touch them.
constexpr Bits around(Bits squares) {
  const Bits wide =
      squares | ((squares & 0x7F7F7F7F7F7F7F7F) << 1) | ((squares & 0xFEFEFEFEFEFEFEFE) >> 1);
  return wide | (wide << 8) | (wide >> 8);
}

inline constexpr auto neighbours = [] {
  std::array<Bits, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    all[square] = around(bit(square)) ^ bit(square);
  }
  return all;
}();

/// The squares just past each run of `other` that starts at a disc of `mover`, both ways along a
/// line. `Lanes` is one board, or a vector of them with a step each.
template <class Lanes, class Step>
[[gnu::always_inline]] inline void add_run_ends(Lanes& ends, const Lanes& mover, const Lanes& other,
                                                const Step& step) {
  Lanes onward = other & (mover << step);
  Lanes backward = other & (mover >> step);
  onward |= other & (onward << step);
  backward |= other & (backward >> step);
  const Lanes pairs_onward = other & (other << step);
  const Lanes pairs_backward = pairs_onward >> step;
  for (int twice = 0; twice < 2; ++twice) {
    onward |= pairs_onward & (onward << (step + step));
    backward |= pairs_backward & (backward >> (step + step));
  }
  ends |= (onward << step) | (backward >> step);
}

inline Bits flanking_squares_plainly(Position position) {
  const Bits inner = position.other & inner_columns;
  Bits ends = 0;
  add_run_ends(ends, position.mover, inner, 1);
  add_run_ends(ends, position.mover, position.other, 8);
  add_run_ends(ends, position.mover, inner, 9);
  add_run_ends(ends, position.mover, inner, 7);
  return ends & position.empty();
}

inline Bits flanked_discs_plainly(Position position, Square square) {
  Bits flanked = 0;
  for (int way = 0; way < 4; ++way) {
    // A run stops at the nearest square that is not the other side's.
    const Bits onward = rays[square].onward[way];
    const Bits stops = onward & ~position.other;
    const Bits anchor = stops & -stops & position.mover;
    flanked |= (anchor - (anchor != 0 ? 1 : 0)) & onward;

    const Bits backward = rays[square].backward[way];
    const Bits nearest = bit(63) >> __builtin_clzll((backward & ~position.other) | 1);
    flanked |= -((nearest & backward & position.mover) * 2) & backward;
  }
  return flanked;
}

#if defined(__x86_64__)
/// The same, four lines at a time, for a processor that `has_wide_lanes`.
extern const bool has_wide_lanes;
Bits flanking_squares_widely(Position position);
Bits flanked_discs_widely(Position position, Square square);
#endif

inline Bits flanking_squares(Position position) {
#if defined(__x86_64__)
  if (has_wide_lanes) return flanking_squares_widely(position);
#endif
  return flanking_squares_plainly(position);
}

/// Every disc that Othello would flip. `square` is empty.
inline Bits flanked_discs(Position position, Square square) {
#if defined(__x86_64__)
  if (has_wide_lanes) return flanked_discs_widely(position, square);
#endif
  return flanked_discs_plainly(position, square);
}

/// A rule set as two masks, so that one search serves all three without a branch.
class Flipping {
 public:
  explicit constexpr Flipping(Mode mode)
      : past_neighbours_(mode == Mode::classic ? ~Bits{0} : 0),
        past_one_(mode == Mode::fight ? 0 : ~Bits{0}) {}

  /// Every disc that some move on an empty square flips.
  Bits candidates(Position position, Square square) const {
    return flanked_discs(position, square) & (neighbours[square] | past_neighbours_);
  }

  /// Removes one move's flips from `candidates` and returns them.
  Bits take(Bits& candidates) const {
    const Bits flips = candidates & (-candidates | past_one_);
    candidates ^= flips;
    return flips;
  }

 private:
  Bits past_neighbours_;
  Bits past_one_;
};

}  // namespace reversi
