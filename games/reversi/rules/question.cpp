#include "games/reversi/rules/question.hpp"

#include "engine/sim/lists.hpp"
#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/search/analysis.hpp"

namespace reversi {
namespace {

/// How many of the good moves are tried as bait.
constexpr std::size_t most_baits = 4;

/// What is at stake in a reply made from habit, and which habit it is.
struct Bait {
  Score gain = 0;
  std::optional<Habit> habit;
};

Bait bait_in(const Evaluation& evaluation, const Question& question, Move move) {
  const Position next = question.position.after(move);
  const Foreseen foreseen = foresee(question.mode, question.expectation, next);
  if (!foreseen.habit) return {};
  // A player with several such replies is granted the best of them.
  const std::uint64_t nodes = question.manner.nodes / 32;
  Score least_loss = boundless;
  for (const Move reply : foreseen.replies) {
    const Analysis analysis =
        analyse(evaluation, {next, nodes / foreseen.replies.size(), 0, reply, question.seed});
    least_loss = std::min(least_loss, analysis.score - analysis.score_of(reply));
  }
  // A well-worn line in which the player makes no mistake is worth leaving.
  if (foreseen.habit == Habit::opening) least_loss -= question.manner.guile;
  return {least_loss / 2, foreseen.habit};
}

/// Keeps to `usual` unless a habit makes another move more promising.
Answer against_habits(const Evaluation& evaluation, const Question& question,
                      const Analysis& analysis, const ScoredMove& usual) {
  const Bait usual_bait = bait_in(evaluation, question, usual.move);
  Answer answer{.move = usual.move};
  Score most = usual_bait.gain;
  for (std::size_t at = 0; at < std::min(analysis.moves.size(), most_baits); ++at) {
    const ScoredMove& other = analysis.moves[at];
    // Bait is no way for a weak opponent to find a much better move.
    const Score gap = std::abs(usual.score - other.score);
    if (other.move == usual.move || gap > 2 * question.manner.guile) continue;
    const Bait bait = bait_in(evaluation, question, other.move);
    const Score worth = bait.gain - std::max(0, usual.score - other.score);
    if (worth <= most) continue;
    most = worth;
    answer = {.move = other.move, .aimed_at = bait.gain > 0 ? bait.habit : usual_bait.habit};
  }
  return answer;
}

/// The move that looks best through its errors of judgement and its tastes.
const ScoredMove& fancied(const Question& question, const Analysis& analysis) {
  const Strategy& manner = question.manner;
  const Bits liked = liked_squares(manner.style, question.position, question.last);
  sim::Random random{question.seed};
  // A square is misjudged as a whole, or those with a choice of flips would get several chances.
  std::array<Score, square_count> errors{};
  for (Score& error : errors) error = random.below(manner.looseness + 1);
  return *sim::least_by(analysis.moves, [&](const ScoredMove& one) {
    const Square square = one.move.square;
    return -(one.score + errors[square] + (has(liked, square) ? manner.fondness : 0));
  });
}

}  // namespace

const sim::DataFile& data_for(const Question& question) { return weights_data(question.mode); }

Answer ponder(const Question& question) {
  const Evaluation& evaluation = Evaluation::fitted(question.mode);
  const Strategy& manner = question.manner;
  const Score guile = question.expectation.any() ? manner.guile : 0;
  const Score reach = std::max(manner.looseness + manner.fondness, guile);
  const Score margin = question.lists ? 2 * boundless : std::min(reach, 2 * boundless);
  const Analysis analysis = analyse(
      evaluation, {question.position, manner.nodes, margin, question.played, question.seed});
  if (analysis.moves.empty()) return {.score = analysis.score, .exact = analysis.exact};

  const ScoredMove& usual = fancied(question, analysis);
  Answer answer{.move = usual.move};
  if (guile > 0 && analysis.moves.size() > 1)
    answer = against_habits(evaluation, question, analysis, usual);
  if (question.lists) {
    for (const ScoredMove& one : analysis.moves) answer.options.push_back({one.move, one.score});
  }
  answer.score = analysis.score;
  answer.played_score = analysis.score_of(question.played);
  answer.exact = analysis.exact;
  return answer;
}

}  // namespace reversi
