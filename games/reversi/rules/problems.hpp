// Endgame problems: positions as lines of text, and their exact solutions.
#pragma once

#include <string>

#include "engine/sim/result.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

/// Each two more take about five times as long, and this many can take hours.
inline constexpr int most_solvable_empties = 32;

/// A line holds 64 squares from a1 to h8 and the side to move. What follows `;` is passed over.
sim::Result<std::vector<Position>> read_problems(std::string_view text);

struct Solution {
  /// The final lead of the side to move, in discs.
  int score = 0;
  /// In a fight it plays for control too. "pass" for a side with no move, and null when the game is
  /// over.
  std::optional<std::string> move;
  std::uint64_t nodes = 0;
  PENTACADE_FIELDS(Solution, score, move, nodes)
};

Solution solve(Mode mode, Position position);

}  // namespace reversi
