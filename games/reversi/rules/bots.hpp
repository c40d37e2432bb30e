// The computer, and the stand-ins that `sim` seats against it.
#pragma once

#include "games/reversi/rules/question.hpp"
#include "games/reversi/rules/state.hpp"

namespace reversi {

struct Bot {
  /// The computer has none: it plays at the game's rung.
  std::optional<sim::Skill> skill;
  /// What it has worked out, and for which step of the game.
  Answer answer;
  int answered = -1;
  PENTACADE_FIELDS(Bot, skill, answer, answered)
};

std::optional<Question> question_of(const Bot& bot, const State& state);
Input think(const Bot& bot, const State& state);

/// What the game's opponent asks itself, before it thinks of the player's habits.
Question opponents_question(const State& state);
Move novices_move(const State& state);

/// A question about the board with a plain budget, for a hint or the expert.
Question plain_question(const State& state, std::uint32_t nodes);

}  // namespace reversi
