#include "games/reversi/rules/search/analysis.hpp"

#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {
namespace {

/// An entry for every sixteen nodes that it may search, fewer near the end, and 48 MB at most.
int table_bits_for(const SearchRequest& inquiry) {
  const int affordable = 60 - __builtin_clzll(inquiry.nodes | 1);
  return std::clamp(std::min(affordable, count(inquiry.position.empty()) - 4), 6, 21);
}

int next_depth(Mode mode, int depth, int empties) {
  if (depth >= empties) return proven;
  if (depth + tuned::pruning[mode].leap < empties) return depth + (depth < 8 ? 1 : 2);
  return empties > tuned::most_always_proven + 2 ? empties : proven;
}

/// With no limit, the passes only prepare a solution, and careful ones prepare it better.
bool is_bold(std::uint64_t budget) {
  return budget > tuned::most_plain_nodes && budget != unlimited;
}

/// After how many nodes no further pass is begun, when `steady` passes running have kept the best
/// move. A pass takes about as long as all before it, so one begun late would be thrown away.
std::uint64_t last_start(std::uint64_t budget, int steady) {
  const bool settled = is_bold(budget) && steady >= tuned::steady_passes;
  return std::max(budget / (settled ? 6 : 2), tuned::always_spent);
}

void sort_best_first(std::vector<ScoredMove>& moves) {
  std::stable_sort(moves.begin(), moves.end(),
                   [](const ScoredMove& a, const ScoredMove& b) { return a.score > b.score; });
}

class Root {
 public:
  Root(const Evaluation& evaluation, const SearchRequest& inquiry)
      : inquiry_(inquiry),
        reading_(Reading::of(inquiry.position)),
        searcher_(evaluation, table_bits_for(inquiry), is_bold(inquiry.nodes)) {}

  Searcher& searcher() { return searcher_; }

  /// Those of `moves` that are worth a score, as far as it gets before the nodes run out.
  std::vector<ScoredMove> weigh(const std::vector<Move>& moves, int depth, Score expected) {
    std::vector<ScoredMove> weighed;
    Score best = -boundless;
    for (const Move move : moves) {
      const bool wanted = weighed.empty() || move == inquiry_.also || depth == 1;
      const Score floor = wanted ? -boundless : std::max(-boundless, best - inquiry_.margin);
      const Score score =
          weighed.empty() ? score_near(move, depth, expected) : score_above(move, depth, floor);
      if (searcher_.exhausted()) break;
      if (score > floor) weighed.push_back({move, score});
      best = std::max(best, score);
    }
    sort_best_first(weighed);
    return weighed;
  }

 private:
  Score score_within(Move move, int depth, Score alpha, Score beta) {
    return searcher_.score_of(reading_, move, depth, alpha, beta);
  }

  /// A narrow window is tried first, as it is much cheaper when it holds.
  Score score_near(Move move, int depth, Score expected) {
    if (depth < 6 || depth == proven) return score_within(move, depth, -boundless, boundless);
    for (Score reach = 2 * disc;; reach *= 2) {
      const Score alpha = std::max(-boundless, expected - reach);
      const Score beta = std::min(boundless, expected + reach);
      expected = score_within(move, depth, alpha, beta);
      if ((expected > alpha && expected < beta) || searcher_.exhausted()) return expected;
    }
  }

  Score score_above(Move move, int depth, Score floor) {
    if (floor > -boundless && score_within(move, depth, floor, floor + 1) <= floor) return floor;
    return score_within(move, depth, floor, boundless);
  }

  const SearchRequest& inquiry_;
  Reading reading_;
  Searcher searcher_;
};

Analysis analyse_pass(const Evaluation& evaluation, SearchRequest inquiry) {
  if (legal_squares(inquiry.position.passed()) == 0) {
    return {.score = final_worth(evaluation.mode(), inquiry.position) * disc, .exact = true};
  }
  inquiry.position = inquiry.position.passed();
  Analysis analysis = analyse(evaluation, inquiry);
  analysis.moves.clear();
  analysis.score = -analysis.score;
  return analysis;
}

}  // namespace

Analysis analyse(const Evaluation& evaluation, const SearchRequest& inquiry) {
  std::vector<Move> order = all_moves(evaluation.mode(), inquiry.position);
  if (order.empty()) return analyse_pass(evaluation, inquiry);
  sim::Random{inquiry.seed}.shuffle(order);
  const int empties = count(inquiry.position.empty());
  // Half a pass can show that another move is better, but cannot be compared with an earlier pass.
  const bool best_alone = inquiry.margin == 0 && inquiry.also.square == no_square;

  Root root(evaluation, inquiry);
  Analysis analysis;
  int steady = 0;
  for (int depth = 1; !analysis.exact; depth = next_depth(evaluation.mode(), depth, empties)) {
    std::vector<ScoredMove> weighed = root.weigh(order, depth, analysis.score);
    const bool whole = !root.searcher().exhausted();
    if (whole || (best_alone && !weighed.empty())) {
      const Score score = weighed.front().score;
      analysis = {std::move(weighed), score, whole && depth == proven};
    }
    steady = analysis.moves.front().move == order.front() ? steady + 1 : 0;
    if (!whole || root.searcher().nodes() > last_start(inquiry.nodes, steady)) break;
    auto next = order.begin();
    for (const ScoredMove& one : analysis.moves) {
      const auto at = std::find(next, order.end(), one.move);
      std::rotate(next++, at, at + 1);
    }
    root.searcher().limit_nodes(inquiry.nodes);
  }
  const auto stray = [&](const ScoredMove& one) {
    return one.score <= analysis.score - inquiry.margin && one.move != inquiry.also;
  };
  analysis.moves.erase(std::remove_if(analysis.moves.begin() + 1, analysis.moves.end(), stray),
                       analysis.moves.end());
  analysis.nodes = root.searcher().nodes();
  return analysis;
}

}  // namespace reversi
