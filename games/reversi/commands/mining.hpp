// Finds puzzles in games between the ladder's opponents.
#pragma once

#include "games/reversi/rules/puzzles.hpp"

namespace reversi {

/// The lines of a file of that many puzzles, easiest first. The solver proves of each that one move
/// wins on marbles, and that no other wins at all.
std::vector<std::string> mine_puzzles(Mode mode, int wanted);

}  // namespace reversi
