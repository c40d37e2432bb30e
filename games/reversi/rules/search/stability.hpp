// Discs that can never flip again, which put a ceiling on what the other side can win.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// Of the side that is not to move. It may miss some, and never counts a wrong one.
Bits stable_discs(Mode mode, Position position);

/// The most discs by which the side to move could still lead at the end.
int lead_ceiling(Mode mode, Position position);

}  // namespace reversi
