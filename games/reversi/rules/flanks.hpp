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

inline constexpr Bits beside_corners = 0x42C300000000C342;
inline constexpr Bits inner_columns = 0x7E7E7E7E7E7E7E7E;

/// The squares, and those that touch them.
constexpr Bits around(Bits squares) {
  const Bits wide =
      squares | ((squares & 0x7F7F7F7F7F7F7F7F) << 1) | ((squares & 0xFEFEFEFEFEFEFEFE) >> 1);
  return wide | (wide << 8) | (wide >> 8);
}

/// The squares that touch any of these.
constexpr Bits touching(Bits squares) {
  const Bits beside = ((squares & 0x7F7F7F7F7F7F7F7F) << 1) | ((squares & 0xFEFEFEFEFEFEFEFE) >> 1);
  return beside | ((beside | squares) << 8) | ((beside | squares) >> 8);
}

inline constexpr auto neighbours = [] {
  std::array<Bits, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    all[square] = touching(bit(square));
  }
  return all;
}();

/// `chosen ? first : second` by masks, which no compiler turns into a branch.
template <class Number>
constexpr Number either(bool chosen, Number first, Number second) {
  return second ^ ((first ^ second) & -static_cast<Number>(chosen));
}

/// Those of the squares that lie in `part`, or all of them if none does.
constexpr Bits narrowed(Bits squares, Bits part) {
  return either((squares & part) != 0, squares & part, squares);
}

/// Two boards in one vector register.
using TwoBoards = Bits __attribute__((vector_size(16)));

/// The squares just past each run of `other` that starts at a disc of `mover`, toward h8.
template <int step, class Boards>
[[gnu::always_inline]] inline Boards run_ends_onward(Boards mover, Boards other) {
  // Along a row, a carry runs to the end.
  if constexpr (step == 1) return other + (other & (mover << 1));
  const Boards pairs = other & (other << step);
  Boards run = other & (mover << step);
  run |= other & (run << step);
  run |= pairs & (run << 2 * step);
  run |= pairs & (run << 2 * step);
  return run << step;
}

/// The same both ways along a line. It may add squares of `other`.
template <int step, class Boards>
[[gnu::always_inline]] inline Boards run_ends(Boards mover, Boards other) {
  const Boards pairs = (other & (other << step)) >> step;
  Boards run = other & (mover >> step);
  run |= other & (run >> step);
  run |= pairs & (run >> 2 * step);
  run |= pairs & (run >> 2 * step);
  return run_ends_onward<step>(mover, other) | run >> step;
}

/// `Boards` is `Bits` or `TwoBoards`, which takes little longer.
template <class Boards>
[[gnu::always_inline]] inline Boards flanking_squares(Boards mover, Boards other) {
  const Boards inner = other & inner_columns;
  return (run_ends<1>(mover, inner) | run_ends<8>(mover, other) | run_ends<9>(mover, inner) |
          run_ends<7>(mover, inner)) &
         ~(mover | other);
}

[[gnu::always_inline]] inline Bits flanking_squares(Position position) {
  return flanking_squares(position.mover, position.other);
}

[[gnu::always_inline]] inline TwoBoards flanking_squares(Position first, Position second) {
  return flanking_squares(TwoBoards{first.mover, second.mover},
                          TwoBoards{first.other, second.other});
}

/// A line of the board is looked up as a byte, by the place on it of the square that is played.
using LineTable = std::array<std::array<std::uint8_t, 256>, 8>;

/// `half(line, place, way)` gives what lies to one side of the place, and the two are added.
constexpr LineTable line_table(int (*half)(int line, int place, int way)) {
  LineTable table{};
  for (int place = 0; place < 8; ++place) {
    auto* const row = table[place].data();
    for (int line = 0; line < 256; ++line) row[line] = half(line, place, -1) + half(line, place, 1);
  }
  return table;
}

/// By the other side's discs: the places just past their runs.
inline constexpr LineTable run_stops = line_table([](int other, int place, int way) {
  int at = place + way;
  while (at >= 0 && at < 8 && (other >> at) % 2 == 1) at += way;
  return at >= 0 && at < 8 ? 1 << at : 0;
});

/// By the mover's discs: the places before the nearest of them.
inline constexpr LineTable runs_before = line_table([](int mover, int place, int way) {
  for (int at = place + way, run = 0; at >= 0 && at < 8; run |= 1 << at, at += way) {
    if ((mover >> at) % 2 == 1) return run;
  }
  return 0;
});

inline constexpr Bits first_column = 0x0101010101010101;

inline constexpr auto diagonals = [] {
  std::array<std::array<Bits, 2>, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    for (int way = 2; way < 4; ++way) {
      all[square][way - 2] = rays[square].onward[way] | rays[square].backward[way];
    }
  }
  return all;
}();

// Multiplying gathers a line's discs in the top byte, where no two partial products meet.
constexpr std::uint8_t column_line(Bits discs, unsigned column) {
  return ((discs >> column) & first_column) * 0x0102040810204080 >> 56U;
}
constexpr std::uint8_t diagonal_line(Bits discs, Bits diagonal) {
  return (discs & diagonal) * first_column >> 56U;
}

/// Every disc that Othello would flip. `square` is empty.
[[gnu::always_inline]] inline Bits flanked_discs(Position position, Square square) {
  const unsigned column = square & 7;
  const unsigned row_start = square & 56;
  const auto flanked = [](unsigned place, std::uint8_t mover, std::uint8_t other) -> Bits {
    return runs_before[place][run_stops[place][other] & mover];
  };
  const auto along = [&](Bits diagonal) __attribute__((always_inline)) {
    const Bits line = flanked(column, diagonal_line(position.mover, diagonal),
                              diagonal_line(position.other, diagonal));
    return line * first_column & diagonal;
  };
  const Bits across = flanked(column, position.mover >> row_start, position.other >> row_start);
  const Bits down = flanked(row_start / 8, column_line(position.mover, column),
                            column_line(position.other, column));
  return across << row_start | (down * 0x0002040810204081 & first_column) << column |
         along(diagonals[square][0]) | along(diagonals[square][1]);
}

/// A rule set as two masks, so that one search serves all three without a branch.
class Flipping {
 public:
  explicit constexpr Flipping(Mode mode)
      : past_neighbours_(mode == Mode::classic ? ~Bits{0} : 0),
        past_one_(mode == Mode::fight ? 0 : ~Bits{0}) {}

  /// Every disc that some move on an empty square flips.
  [[gnu::always_inline]] Bits candidates(Position position, Square square) const {
    return flanked_discs(position, square) & (neighbours[square] | past_neighbours_);
  }

  /// Removes one move's flips from `candidates` and returns them.
  constexpr Bits take(Bits& candidates) const {
    const Bits flips = candidates & (-candidates | past_one_);
    candidates ^= flips;
    return flips;
  }

 private:
  Bits past_neighbours_;
  Bits past_one_;
};

}  // namespace reversi
