// The game in sentences, for the status line, a screen reader, the result and the review.
#pragma once

#include "games/reversi/rules/question.hpp"
#include "games/reversi/rules/state.hpp"
#include "games/reversi/view/hand.hpp"

namespace reversi {

/// "You", the opponent, or the colour between two players.
std::string name_of(const Game& game, Side side);

/// `state` is after the move.
std::string told_move(const State& state, Side side, Move move);
std::string told_pass(const State& state, Side side);
std::string told_refusal(const Board& board, Square square);
std::string told_hint(Move move);
std::string told_standing(const State& state);
/// Empty where nothing would be played.
std::string told_preview(const State& state, const Hand& hand);
std::string told_ending(const State& state);
/// How two friends' match stands after this game of it.
std::string told_match(const State& state);
std::vector<std::string> told_habits(const State& state);

std::string puzzle_title(const Puzzle& puzzle);
std::string told_task(const Game& game);
/// After a puzzle's move has led to `board`: the `best` that can be done there, and how that ends.
std::string told_reply(const Game& game, const Board& board, const Answer& best);

}  // namespace reversi
