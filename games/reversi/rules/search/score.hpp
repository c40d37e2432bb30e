// What a position is worth to the side to move.
#pragma once

#include <algorithm>

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// The final lead and, in a fight, the winner's bonus, in 64ths of a disc. Its sign is the result.
using Score = int;

inline constexpr Score disc = 64;
/// In discs. Whoever wins a fight gets it, on marbles or on control, so that a win on control lies
/// between a draw and the least lead. It is as much as one move gains.
inline constexpr int winners_bonus = 3;
/// Beyond any score.
inline constexpr Score boundless = (square_count + winners_bonus + 2) * disc;

constexpr int lead_of(Position position) { return count(position.mover) - count(position.other); }

/// In discs. Othello gives the empty squares to the winner, and the other rule sets to nobody.
constexpr int final_lead(Mode mode, Position position) {
  const int lead = lead_of(position);
  if (mode != Mode::classic || lead == 0) return lead;
  return lead > 0 ? lead + count(position.empty()) : lead - count(position.empty());
}

/// What a finished game is worth, in discs.
constexpr int final_worth(Mode mode, Position position) {
  const int lead = final_lead(mode, position);
  if (mode != Mode::fight) return lead;
  return lead + winners_bonus * std::clamp(lead != 0 ? lead : control_of(position), -1, 1);
}

/// The lead in marbles that a score stands for, still in 64ths. A win on control has none.
constexpr Score marbles_of(Mode mode, Score score) {
  const Score bonus = mode == Mode::fight ? winners_bonus * disc : 0;
  return score - std::clamp(score, -bonus, bonus);
}

}  // namespace reversi
