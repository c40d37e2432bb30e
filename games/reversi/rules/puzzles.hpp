// Puzzles: the end of a game, in which one move wins.
#pragma once

#include <span>
#include <string>

#include "engine/sim/data_file.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

/// A line of a file in games/reversi/puzzles, with its fields between semicolons.
struct Mined {
  /// The game so far, as `moves_text` writes it. This names the puzzle in a save.
  std::string_view moves;
  std::string_view answer;
  int rating = 0;
  /// With best play, the other side must pass after this many of the winner's moves, or else 0.
  int pass_in = 0;
};

std::string line_of(const Mined& puzzle);
const sim::DataFile& puzzles_data(Mode mode);
/// Easiest first. `puzzles_data` must be here.
std::span<const Mined> mined_puzzles(Mode mode);
inline constexpr int lessons_a_kind = 2;
inline constexpr int longest_squeeze = 3;
inline constexpr int course_length = lessons_a_kind * longest_squeeze;
/// The fight's course: the easiest puzzles that force a pass in one move, then two, then three.
std::span<const Mined> course();

/// What a game needs to be a puzzle.
struct Puzzle {
  /// The moves of the game before the one that is to be found.
  int from = 0;
  std::vector<Move> answers;
  /// Null for one of the player's own blunders.
  std::optional<int> rating;
  /// Its place in the course, from 1, or else 0.
  int lesson = 0;
  int pass_in = 0;
  /// A first try outside the course, which moves the player's rating.
  bool rated = false;
  PENTACADE_FIELDS(Puzzle, from, answers, rating, lesson, pass_in, rated)
};

}  // namespace reversi
