// Discs that can never flip again, which put a ceiling on what the other side can win.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// Of the side that is not to move. It may miss some, and never counts a wrong one.
Bits stable_discs(Mode mode, Position position);

/// The most that the end of the game could still be worth to the side to move, in discs.
int worth_ceiling(Mode mode, Position position);

/// Whether the ceiling is worth working out. It seldom comes down to `alpha` unless the other side
/// holds some more discs than that asks of it.
constexpr bool may_be_capped(Mode mode, Position position, int alpha, int empties) {
  return mode == Mode::fight || square_count - 2 * count(position.other) <= alpha - empties;
}

}  // namespace reversi
