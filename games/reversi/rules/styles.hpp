// The kinds of move that an opponent is fond of.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

PENTACADE_ENUM(Style, none, follows, grabs, edges, huddles, mirrors, diagonals, squeezes, tucks);

/// The legal squares that suit the style. `last` is the square that was played before, if any.
Bits liked_squares(Style style, Position position, Square last);

}  // namespace reversi
