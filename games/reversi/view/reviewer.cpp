#include "games/reversi/view/reviewer.hpp"

#include "games/reversi/rules/levels.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/view/words.hpp"

namespace reversi {
namespace {

/// The lead in discs at which a game is half won.
constexpr sim::Table<Mode, float> telling_lead{
    {Mode::fight, 6}, {Mode::brawl, 10}, {Mode::classic, 14}};

float discs_of(Score score) { return static_cast<float>(score) / disc; }

/// From -1 for lost to 1 for won.
float prospects(Mode mode, Score score) {
  return discs_of(score) / (std::abs(discs_of(score)) + telling_lead[mode]);
}

int sign_of(Score score) { return score > 0 ? 1 : score < 0 ? -1 : 0; }

}  // namespace

Verdict verdict_of(Mode mode, const Answer& answer) {
  const float lost = prospects(mode, answer.score) - prospects(mode, answer.played_score);
  const int results_lost = answer.exact ? sign_of(answer.score) - sign_of(answer.played_score) : 0;
  if (results_lost == 2 || lost >= 0.5F) return Verdict::blunder;
  if (results_lost == 1 || lost >= 0.3F) return Verdict::mistake;
  return lost >= 0.18F ? Verdict::slip : Verdict::sound;
}

Reviewer::Reviewer(const State& state)
    : mode_(state.game.mode),
      nodes_(std::min(review_nodes, state.most_nodes)),
      moves_(state.game.so_far().begin(), state.game.so_far().end()),
      boards_(1),
      better_(moves_.size()),
      weighed_from_(move_count()),
      review_{.at = move_count(),
              .weighed = moves_.empty(),
              .scale = 2.5F * telling_lead[mode_],
              .noticed = told_habits(state)} {
  for (const Move move : moves_) {
    const Side side = boards_.back().turn;
    boards_.push_back(after(boards_.back(), move));
    review_.moves.push_back({side, move_name(mode_, move), boards_.back().turn == side});
  }
}

std::optional<Question> Reviewer::question() const {
  if (weighed_from_ == 0) return std::nullopt;
  return Question{.mode = mode_,
                  .position = boards_[weighed_from_ - 1].position(),
                  .manner = {.nodes = nodes_},
                  .played = moves_[weighed_from_ - 1]};
}

void Reviewer::tell(const Answer& answer) {
  if (weighed_from_ == 0) return;
  ReviewedMove& move = review_.moves[--weighed_from_];
  review_.weighed = weighed_from_ == 0;
  move.lead = discs_of(move.side == Side::yellow ? answer.played_score : -answer.played_score);
  move.exact = answer.exact;
  move.verdict = verdict_of(mode_, answer);
  if (move.verdict == Verdict::sound) return;
  better_[weighed_from_] = answer.move;
  move.better = move_name(mode_, answer.move);
  move.cost = discs_of(answer.score - answer.played_score);
}

void Reviewer::go_to(int moves, Table& table) {
  const int from = std::exchange(review_.at, std::clamp(moves, 0, move_count()));
  const Board& board = boards_[review_.at];
  if (review_.at == from + 1) {
    table.play(boards_[from].turn, moves_[from], 0, false);
  } else {
    table.rearrange(board);
  }
  review_.retry.reset();
  if (!is_over(board)) review_.retry = moves_text(mode_, std::span(moves_).first(review_.at));
  review_.retry_side = board.turn;
}

Markers Reviewer::markers() const {
  const int at = review_.at;
  Markers markers{.side = boards_[at].turn, .last = at > 0 ? moves_[at - 1].square : no_square};
  if (at == move_count()) return markers;
  markers.played = moves_[at];
  markers.advice = better_[at];
  markers.erred = better_[at].square != no_square;
  return markers;
}

}  // namespace reversi
