// What a position is worth to the side to move.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// The final lead, in 64ths of a disc.
using Score = int;

inline constexpr Score disc = 64;
/// Beyond any lead.
inline constexpr Score boundless = 66 * disc;

constexpr int lead_of(Position position) { return count(position.mover) - count(position.other); }

/// In discs. Othello gives the empty squares to the winner, and the other rule sets to nobody.
constexpr int final_lead(Mode mode, Position position) {
  const int lead = lead_of(position);
  if (mode != Mode::classic || lead == 0) return lead;
  return lead > 0 ? lead + count(position.empty()) : lead - count(position.empty());
}

}  // namespace reversi
