#include "games/reversi/view/playout.hpp"

#include "engine/sim/lists.hpp"
#include "games/reversi/rules/levels.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/view/words.hpp"

namespace reversi {
namespace {

constexpr int ticks_between_replies = sim::ticks(1.1F);
/// A longer game is followed only for a few moves.
constexpr int most_played_out = 14;
constexpr int moves_of_a_glimpse = 3;

}  // namespace

Playout::Playout(const State& state, const Board& before, Move tried)
    : game_(state.game),
      nodes_(std::min(hint_nodes, state.most_nodes)),
      board_(after(before, tried)),
      last_(tried.square),
      moves_left_(count(board_.position().empty()) <= most_played_out ? most_played_out
                                                                      : moves_of_a_glimpse) {
  const std::vector<Move>& answers = game_.puzzle->answers;
  const bool right_square = sim::any(answers, [&](Move one) { return one.square == tried.square; });
  if (right_square && !sim::contains(answers, tried))
    verdict_ = "The right tile, but drag toward another marble. ";
  if (is_over(board_)) verdict_ += told_reply(game_, board_, {});
}

std::optional<Question> Playout::question() const {
  if (next_ || moves_left_ == 0 || is_over(board_)) return std::nullopt;
  return Question{.mode = game_.mode, .position = board_.position(), .manner = {.nodes = nodes_}};
}

void Playout::tell(const Answer& answer) {
  next_ = answer.move;
  if (!std::exchange(judged_, true)) verdict_ += told_reply(game_, board_, answer);
}

void Playout::tick(Table& table) {
  waited_ = std::min(waited_ + 1, ticks_between_replies);
  if (!next_ || waited_ < ticks_between_replies) return;
  const Side mover = board_.turn;
  table.play(mover, *next_, 0, false);
  board_ = after(board_, *next_);
  if (board_.turn == mover && !is_over(board_)) table.pass(rival_of(mover), mover == game_.side);
  last_ = next_->square;
  next_.reset();
  waited_ = 0;
  --moves_left_;
}

}  // namespace reversi
