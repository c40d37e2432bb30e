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

constexpr std::size_t most_blunders_kept = 3;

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
    : game_(state.game),
      mode_(state.game.mode),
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
  if (weighed_from_ == 0 && unlisted_.empty()) return std::nullopt;
  const int ply = weighed_from_ > 0 ? weighed_from_ - 1 : unlisted_.back();
  return Question{.mode = mode_,
                  .position = boards_[ply].position(),
                  .manner = {.nodes = nodes_},
                  .played = moves_[ply],
                  .lists = weighed_from_ == 0};
}

void Reviewer::tell(const Answer& answer) {
  if (weighed_from_ > 0) {
    weigh(answer);
  } else if (!unlisted_.empty()) {
    keep_blunder(answer);
  }
  if (weighed_from_ == 0 && unlisted_.empty()) review_.blunders = blunders_;
}

void Reviewer::keep_blunder(const Answer& answer) {
  const int ply = unlisted_.back();
  unlisted_.pop_back();
  Blunder blunder{mode_, moves_text(mode_, std::span(moves_).first(ply))};
  for (const Option& option : answer.options) {
    const Answer as_played{
        .score = answer.score, .played_score = option.score, .exact = answer.exact};
    if (verdict_of(mode_, as_played) != Verdict::sound) continue;
    // A second look has found nothing wrong with it.
    if (option.move == moves_[ply]) return;
    blunder.answers.push_back(move_name(mode_, option.move));
  }
  blunders_.push_back(std::move(blunder));
}

void Reviewer::weigh(const Answer& answer) {
  ReviewedMove& move = review_.moves[--weighed_from_];
  review_.weighed = weighed_from_ == 0;
  const Score yellows = move.side == Side::yellow ? answer.played_score : -answer.played_score;
  move.lead = discs_of(yellows);
  move.exact = answer.exact;
  move.margin = (std::abs(marbles_of(mode_, yellows)) + disc / 2) / disc;
  // Othello's score counts the empty squares too. Where the game's own end is a best one, the
  // marbles on that board are what the player saw.
  const Board& end = boards_.back();
  const Position ended = end.seen_by(Side::yellow);
  if (is_over(end) && yellows == final_worth(mode_, ended) * disc) {
    move.exact =
        move.exact || weighed_from_ + 1 == move_count() || ended.mover == 0 || ended.other == 0;
    move.margin = std::abs(lead_of(ended));
    if (!leader_of(game_, end)) move.lead = 0;
  }
  move.verdict = verdict_of(mode_, answer);
  if (move.verdict == Verdict::sound) return;
  better_[weighed_from_] = answer.move;
  move.better = move_name(mode_, answer.move);
  move.cost = discs_of(marbles_of(mode_, answer.score) - marbles_of(mode_, answer.played_score));
  // The last are the surest, as the search sees the end from them.
  const bool by_bot = game_.friends && game_.friends->played_by_bot[move.side];
  const bool own = !game_.two_players && game_.is_persons(move.side) && !by_bot;
  if (own && move.verdict == Verdict::blunder && unlisted_.size() < most_blunders_kept)
    unlisted_.push_back(weighed_from_);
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
