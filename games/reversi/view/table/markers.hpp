// What the view asks the table to mark.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// What is marked on the board. Each mark eases in and out, and then stands perfectly still.
struct Markers {
  /// Whose ghosts and preview they are.
  Side side{};
  Bits legal = 0;
  /// The move that letting go would play, and the other discs that a drag could flip instead.
  Move preview;
  Bits other_flips = 0;
  /// The keyboard's square.
  Square cursor = no_square;
  Square last = no_square;
  /// A hint, or in a review the better move.
  Move advice;
  /// In a review, the move that was played next, and whether it erred.
  Move played;
  bool erred = false;
};

}  // namespace reversi
