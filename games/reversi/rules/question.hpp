// The slow part of choosing, hinting and reviewing a move, in a form that can go to a worker.
#pragma once

#include "engine/sim/data_file.hpp"
#include "games/reversi/rules/habits.hpp"
#include "games/reversi/rules/search/score.hpp"
#include "games/reversi/rules/styles.hpp"

namespace reversi {

/// How a move is chosen.
struct Strategy {
  std::uint32_t nodes = 0;
  /// It misjudges each move by up to this much.
  Score looseness = 0;
  /// A move of its style seems better to it by `fondness`.
  Style style{};
  Score fondness = 0;
  /// It gives up less than this for a move that one of the other side's habits will answer badly.
  Score guile = 0;
  PENTACADE_FIELDS(Strategy, nodes, looseness, style, fondness, guile)
};

struct Question {
  Mode mode{};
  Position position;
  Strategy manner;
  std::uint32_t seed = 0;
  Expectation expectation;
  /// In a review, the move that was played.
  Move played;
  /// The square of the move before.
  Square last = no_square;
  /// The answer is to give every move's score.
  bool lists = false;
  PENTACADE_FIELDS(Question, mode, position, manner, seed, expectation, played, last, lists)
};

struct Option {
  Move move;
  Score score = 0;
  PENTACADE_FIELDS(Option, move, score)
};

struct Answer {
  Move move;
  /// Of the best move, and of the question's `played`.
  Score score = 0;
  Score played_score = 0;
  bool exact = false;
  /// The habit that made it choose this move over another.
  std::optional<Habit> aimed_at;
  std::vector<Option> options;
  PENTACADE_FIELDS(Answer, move, score, played_score, exact, aimed_at, options)
};

/// The file that `ponder` reads.
const sim::DataFile& data_for(const Question& question);
/// Without a legal move, the answer has none.
Answer ponder(const Question& question);

}  // namespace reversi
