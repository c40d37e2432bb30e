// Solves the last few empty squares, where most of a solver's nodes are and nothing is remembered.
// A wrongly guessed branch costs more here than a move's flips do, so these do extra work to have
// fewer. Scores are whole discs, and only tell whether the worth can pass `alpha`.
#pragma once

#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/search/score.hpp"
#include "games/reversi/rules/search/stability.hpp"

namespace reversi {

inline constexpr int below_any_worth = -boundless / disc;

inline constexpr auto quadrants = [] {
  std::array<Bits, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    all[square] = Bits{0x0F0F0F0F} << (square & 36);
  }
  return all;
}();

/// The quadrants with an odd number of empty squares, where the mover may get the last word.
inline Bits odd_quadrants(Bits empty) {
  Bits odd = 0;
  for (const Square corner : {0, 7, 56, 63}) {
    odd |= quadrants[corner] * (count(empty & quadrants[corner]) & 1);
  }
  return odd;
}

/// By the mover's discs on a line that is otherwise full: how many a move flips.
template <Mode mode>
inline constexpr LineTable last_flips = line_table([](int mover, int place, int way) {
  for (int at = place + way, run = 0; at >= 0 && at < 8; ++run, at += way) {
    if ((mover >> at) % 2 == 1) return mode == Mode::classic || run == 0 ? run : 1;
  }
  return 0;
});

/// The exact worth with only `square` empty.
template <Mode mode>
[[gnu::always_inline]] inline int solve_last(Position position, Square square) {
  const int lead = 2 * count(position.mover) - 63;
  if constexpr (mode == Mode::fight) {
    constexpr Flipping flipping(mode);
    const auto best_for = [&](Position side, Bits flips) {
      // Only control can depend on the choice, and a flip on the rim is never the worse for it.
      if ((flips & rim) != 0) flips &= rim;
      return -final_worth(mode, side.after({square, flipping.take(flips)}));
    };
    if (const Bits own = flipping.candidates(position, square)) return best_for(position, own);
    const Bits theirs = flipping.candidates(position.passed(), square);
    return theirs != 0 ? -best_for(position.passed(), theirs) : final_worth(mode, position);
  } else {
    const unsigned column = square & 7;
    const auto flips_of = [&](Bits discs) __attribute__((always_inline)) {
      const auto& along = last_flips<mode>[column];
      return along[static_cast<std::uint8_t>(discs >> (square & 56))] +
             along[diagonal_line(discs, diagonals[square][0])] +
             along[diagonal_line(discs, diagonals[square][1])] +
             last_flips<mode>[square >> 3][column_line(discs, column)];
    };
    const int own = flips_of(position.mover);
    const int theirs = flips_of(position.other);
    const int unplayed = mode == Mode::classic ? lead + (lead >> 31 | 1) : lead;
    return either(own != 0, lead + 1 + 2 * own,
                  either(theirs != 0, lead - 1 - 2 * theirs, unplayed));
  }
}

/// `below_any_worth` where the side to move can play neither square.
template <Mode mode>
[[gnu::always_inline]] inline int best_of_two(Position position, Square first, Square second,
                                              int alpha, int& nodes) {
  constexpr Flipping flipping(mode);
  const auto worth_of = [&](Square square, Square last) __attribute__((always_inline)) {
    Bits flips = flipping.candidates(position, square);
    if constexpr (mode != Mode::fight) {
      nodes += flips != 0 ? 1 : 0;
      const int reply = solve_last<mode>(position.after({square, flips}), last);
      return either(flips != 0, -reply, below_any_worth);
    }
    int best = below_any_worth;
    for (; flips != 0 && best <= alpha; ++nodes) {
      best =
          std::max(best, -solve_last<mode>(position.after({square, flipping.take(flips)}), last));
    }
    return best;
  };
  const int best = worth_of(first, second);
  return best > alpha ? best : std::max(best, worth_of(second, first));
}

/// The side to move can play neither of the last two squares.
template <Mode mode>
[[gnu::noinline]] int pass_with_two(Position position, Square first, Square second, int alpha,
                                    std::uint64_t& all_nodes) {
  int nodes = 0;
  const int theirs = best_of_two<mode>(position.passed(), first, second, -alpha - 1, nodes);
  all_nodes += nodes;
  return theirs != below_any_worth ? -theirs : final_worth(mode, position);
}

template <Mode mode>
[[gnu::always_inline]] inline int solve_two(Position position, Bits empty, int alpha,
                                            std::uint64_t& all_nodes) {
  const Square first = first_of(empty);
  const Square second = first_of(empty & (empty - 1));
  int nodes = 1;
  const int best = best_of_two<mode>(position, first, second, alpha, nodes);
  all_nodes += nodes;
  return best != below_any_worth ? best
                                 : pass_with_two<mode>(position, first, second, alpha, all_nodes);
}

/// The legal squares and a few more, for much less work.
constexpr Bits near_other(Position position) { return position.empty() & around(position.other); }

/// `squares` include every legal one, and `odd` is `odd_quadrants`. Squares that stand alone are
/// tried first, and then the odd ones.
template <Mode mode, int empties>
[[gnu::noinline]] int solve_few(Position position, Bits squares, int alpha, Bits odd,
                                std::uint64_t& nodes, bool passed = false) {
  constexpr Flipping flipping(mode);
  ++nodes;
  if (empties > 3 && may_be_capped(mode, position, alpha, empties)) {
    if (const int ceiling = worth_ceiling(mode, position); ceiling <= alpha) return ceiling;
  }
  const Bits empty = position.empty();
  const Bits alone = ~touching(empty);
  int best = below_any_worth;
  for (Bits left = squares; left != 0;) {
    const Square square = first_of(narrowed(narrowed(left, odd), alone));
    left ^= bit(square);
    for (Bits flips = flipping.candidates(position, square); flips != 0;) {
      const Position next = position.after({square, flipping.take(flips)});
      if constexpr (empties == 3) {
        best = std::max(best, -solve_two<mode>(next, empty ^ bit(square), -alpha - 1, nodes));
      } else {
        const Bits next_odd = odd ^ quadrants[square];
        best = std::max(best, -solve_few<mode, empties - 1>(next, near_other(next), -alpha - 1,
                                                            next_odd, nodes));
      }
      if (best > alpha) return best;
    }
  }
  if (best != below_any_worth) return best;
  if (passed) return final_worth(mode, position);
  const Position next = position.passed();
  return -solve_few<mode, empties>(next, near_other(next), -alpha - 1, odd, nodes, true);
}

}  // namespace reversi
