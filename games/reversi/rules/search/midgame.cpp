#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {

Score Searcher::estimate(const Reading& reading) {
  ++nodes_;
  const Bits own = flanking_squares(reading.position);
  const Bits theirs = flanking_squares(reading.position.passed());
  if (own != 0) return evaluation_.of(reading, own, theirs);
  if (theirs != 0) return -evaluation_.of(reading.passed(), theirs, own);
  return final_worth(mode_, reading.position) * disc;
}

Score Searcher::search_one_ply(const Reading& reading, Bits squares, Score beta) {
  constexpr Bits beside_corners = 0x42C300000000C342;
  Score best = -boundless;
  for (const Bits kind : {corners, ~(corners | beside_corners), beside_corners}) {
    for (Bits left = squares & kind; left != 0;) {
      const Square square = pop(left);
      for (Bits flips = flipping_.candidates(reading.position, square); flips != 0;) {
        best = std::max(best, -estimate(reading.after({square, flipping_.take(flips)})));
        if (best >= beta) return best;
      }
    }
  }
  return best;
}

/// ProbCut, for a null window: a much shallower search that lands far outside it is believed.
std::optional<Score> Searcher::likely_bound(const Reading& reading, int depth, Score alpha) {
  const int shallow = depth / 4 * 2 - depth % 2 + (depth < 4 ? 2 : 0);
  const tuned::Pruning& pruning = tuned::pruning[mode_];
  const Score margin = pruning.margin + pruning.margin_a_ply * (depth - shallow);
  const Score glance = estimate(reading);
  if (const Score high = alpha + margin; glance > alpha && high < 63 * disc) {
    if (search(reading, shallow, high, high + 1) > high) return alpha + 1;
  }
  if (const Score low = alpha - margin; glance <= alpha && low > -63 * disc) {
    if (search(reading, shallow, low, low + 1) <= low) return alpha;
  }
  return std::nullopt;
}

void Searcher::rank_for_depth(MoveList& moves, const Reading& reading, int depth, Score alpha) {
  const int shallow = std::clamp((depth - 6) / 3, 0, 4);
  const Score hopeless = std::max(-boundless, alpha - 8 * disc);
  for (MoveList::Entry& entry : moves) {
    const Reading next = reading.after(entry.move());
    entry.promise = -search(next, shallow, -boundless, -hopeless);
    // A move that leaves few replies has a small tree.
    const int replies = count(flanking_squares(next.position));
    entry.promise -= replies * tuned::pruning[mode_].margin_a_ply * 2;
  }
}

Score Searcher::search(const Reading& reading, int depth, Score alpha, Score beta) {
  if (depth <= 0) return estimate(reading);
  const Position position = reading.position;
  const int empties = count(position.empty());
  if (depth == proven || (depth >= empties && empties <= tuned::most_always_proven)) {
    Score guess = alpha;
    if (beta > alpha + 1) {
      const TableEntry* known = table_.find(position);
      guess = known != nullptr && known->least == known->most ? known->least : estimate(reading);
    }
    return solve_window(position, guess, alpha, beta);
  }

  const std::uint64_t nodes_before = nodes_++;
  const Bits squares = flanking_squares(position);
  if (squares == 0) {
    if (flanking_squares(position.passed()) == 0) return final_worth(mode_, position) * disc;
    return -search(reading.passed(), depth, -beta, -alpha);
  }
  if (depth == 1) return search_one_ply(reading, squares, beta);

  const TableEntry* found = table_.find(position);
  const TableEntry known = found != nullptr ? *found : TableEntry{};
  if (known.depth >= depth) {
    if (known.least >= beta || known.least == known.most) return known.least;
    if (known.most <= alpha) return known.most;
  }
  if (depth >= 3 && beta == alpha + 1) {
    if (const auto bound = likely_bound(reading, depth, alpha)) return *bound;
  }

  SearchResult best{.depth = depth, .alpha = alpha, .beta = beta, .score = -boundless};
  const auto cuts_off = [&](Move move) {
    const Reading next = reading.after(move);
    const Score floor = std::max(alpha, best.score);
    const bool first = best.score == -boundless;
    Score score = -search(next, depth - 1, first ? -beta : -floor - 1, -floor);
    if (!first && score > floor && score < beta) score = -search(next, depth - 1, -beta, -floor);
    if (score > best.score) {
      best.score = score;
      best.move = move;
    }
    return score >= beta || exhausted();
  };

  // The remembered move usually settles it, before the others are even ranked.
  MoveList moves(flipping_, position, squares);
  bool settled = false;
  for (const MoveList::Entry& entry : moves) {
    if (known.prefers(entry.move())) settled = cuts_off(entry.move());
  }
  if (!settled && moves.size() > 1) rank_for_depth(moves, reading, depth, alpha);
  for (int turn = 0; turn < moves.size() && !settled; ++turn) {
    const Move move = moves.pick(turn);
    settled = !known.prefers(move) && cuts_off(move);
  }
  if (exhausted()) return alpha;
  best.nodes = nodes_ - nodes_before;
  table_.store(position, best);
  return best.score;
}

}  // namespace reversi
