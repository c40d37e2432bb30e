// The slow part of choosing, hinting and reviewing a move, in a form that can go to a worker.
#pragma once

#include "games/reversi/rules/habits.hpp"
#include "games/reversi/rules/search/score.hpp"

namespace reversi {

/// How a move is chosen.
struct Strategy {
  std::uint32_t nodes = 0;
  /// It picks at random among the moves that are less than this much worse than the best.
  Score looseness = 0;
  /// The chance that it plays the move that best suits the other side.
  float generosity = 0;
  /// It gives up less than this for a move that one of the other side's habits will answer badly.
  Score guile = 0;
  PENTACADE_FIELDS(Strategy, nodes, looseness, generosity, guile)
};

struct Question {
  Mode mode{};
  Position position;
  Strategy manner;
  std::uint32_t seed = 0;
  Expectation expectation;
  /// In a review, the move that was played.
  Move played;
  PENTACADE_FIELDS(Question, mode, position, manner, seed, expectation, played)
};

struct Answer {
  Move move;
  /// Of the best move, and of the question's `played`.
  Score score = 0;
  Score played_score = 0;
  bool exact = false;
  /// The habit that made it choose this move over another.
  std::optional<Habit> aimed_at;
  PENTACADE_FIELDS(Answer, move, score, played_score, exact, aimed_at)
};

/// Without a legal move, the answer has none.
Answer ponder(const Question& question);

}  // namespace reversi
