#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {

Score Searcher::estimate_pass(Position position, Bits theirs) const {
  if (theirs == 0) return final_worth(mode_, position) * disc;
  return -evaluation_.of(Reading::of(position.passed()), theirs, 0);
}

Glance Searcher::glance_after(const Reading& reading, Move move) {
  ++nodes_;
  // Inlined, it works out only the half of the reading that an estimate needs.
  const Reading next = reading.after(move);
  const TwoBoards squares = flanking_squares(next.position, next.position.passed());
  if (squares[0] == 0) return {0, estimate_pass(next.position, squares[1])};
  return {squares[0], evaluation_.of(next, squares[0], squares[1])};
}

Score Searcher::search_one_ply(const Reading& reading, Bits squares, Score beta) {
  Score best = -boundless;
  while (squares != 0) {
    const Square square = first_of(narrowed(narrowed(squares, corners), ~beside_corners));
    squares ^= bit(square);
    for (Bits flips = flipping_.candidates(reading.position, square); flips != 0;) {
      best = std::max(best, -glance_after(reading, {square, flipping_.take(flips)}).score);
      if (best >= beta) return best;
    }
  }
  return best;
}

/// ProbCut, for a null window: a much shallower search that lands far outside it is believed.
std::optional<Score> Searcher::likely_bound(const Reading& reading, Glance glance, int depth,
                                            Score alpha) {
  const int shallow = depth / 4 * 2 - depth % 2 + (depth < 4 ? 2 : 0);
  const Score margin = tuned::pruning[mode_].for_skipping(depth - shallow);
  const bool hopeful = glance.score > alpha;
  const Score far = hopeful ? alpha + margin : alpha - margin;
  if (std::abs(far) >= 63 * disc) return std::nullopt;
  if ((search(reading, glance, shallow, far, far + 1) > far) != hopeful) return std::nullopt;
  return hopeful ? alpha + 1 : alpha;
}

Glance Searcher::look_ahead(const Reading& reading, Move move, int depth) {
  if (depth > 2) table_.prefetch(reading.position.after(move));
  return glance_after(reading, move);
}

void Searcher::rank_for_depth(MoveList::Entry& entry, const Reading& reading, int depth,
                              Score alpha) {
  const int shallow = std::clamp((depth - 6) / 3, 0, 4);
  const Score hopeless = std::max(-boundless, alpha - 8 * disc);
  const Score score = shallow == 0 ? entry.estimate
                                   : search(reading.after(entry.move()), entry.glance(), shallow,
                                            -boundless, -hopeless);
  // A move that leaves few replies has a small tree.
  entry.promise = -score - count(entry.replies) * tuned::pruning[mode_].margin_a_ply * 2;
}

SearchResult Searcher::search_moves(const Reading& reading, MoveList& moves,
                                    const TableEntry& known, SearchResult best) {
  const int depth = best.depth;
  const Score beta = best.beta;
  const auto cuts_off = [&](Move move, Glance glance) {
    const Reading next = reading.after(move);
    const Score floor = std::max(best.alpha, best.score);
    const bool first = best.score == -boundless;
    Score score = -search(next, glance, depth - 1, first ? -beta : -floor - 1, -floor);
    if (!first && score > floor && score < beta)
      score = -search(next, glance, depth - 1, -beta, -floor);
    if (score > best.score) {
      best.score = score;
      best.move = move;
    }
    return score >= beta || exhausted();
  };

  // The remembered move usually settles it, before the others are even ranked.
  for (const MoveList::Entry& entry : moves) {
    const Move move = entry.move();
    if (known.prefers(move) && cuts_off(move, look_ahead(reading, move, depth))) return best;
  }
  // So does one that is plainly good enough.
  const Score plenty = bold_ ? beta + tuned::pruning[mode_].for_glance(depth - 1) : boundless;
  int left = 0;
  for (MoveList::Entry& entry : moves) {
    entry.promise = MoveList::picked;
    if (known.prefers(entry.move())) continue;
    const Glance glance = look_ahead(reading, entry.move(), depth);
    if (-glance.score >= plenty) {
      if (cuts_off(entry.move(), glance)) return best;
      continue;
    }
    entry.replies = glance.squares;
    entry.estimate = glance.score;
    rank_for_depth(entry, reading, depth, best.alpha);
    ++left;
  }
  for (; left > 0; --left) {
    const MoveList::Entry& entry = moves.pick();
    if (cuts_off(entry.move(), entry.glance())) break;
  }
  return best;
}

Score Searcher::search(const Reading& reading, Glance glance, int depth, Score alpha, Score beta) {
  if (depth <= 0) return glance.score;
  const Position position = reading.position;
  const int empties = count(position.empty());
  const bool null_window = beta == alpha + 1;
  if (depth == proven || (depth >= empties && empties <= tuned::most_always_proven)) {
    const TableEntry* known = null_window ? nullptr : table_.find(position);
    const bool exact = known != nullptr && known->least == known->most;
    return solve_window(position, exact ? known->least : glance.score, alpha, beta);
  }

  const std::uint64_t nodes_before = nodes_++;
  if (glance.squares == 0) {
    const Bits theirs = flanking_squares(position.passed());
    if (theirs == 0) return glance.score;
    return -search(reading.passed(), {theirs, -glance.score}, depth, -beta, -alpha);
  }
  if (bold_ && null_window) {
    const Score margin = tuned::pruning[mode_].for_glance(depth);
    if (glance.score - margin >= beta) return glance.score - margin;
    if (glance.score + margin <= alpha) return glance.score + margin;
  }
  if (depth == 1) return search_one_ply(reading, glance.squares, beta);

  MoveList moves(flipping_, position, glance.squares);
  const TableEntry* found = table_.find(position);
  const TableEntry known = found != nullptr ? *found : TableEntry{};
  if (known.depth >= depth) {
    if (known.least >= beta || known.least == known.most) return known.least;
    if (known.most <= alpha) return known.most;
  }
  if (depth >= 3 && null_window) {
    if (const auto bound = likely_bound(reading, glance, depth, alpha)) return *bound;
  }
  SearchResult best = search_moves(
      reading, moves, known, {.depth = depth, .alpha = alpha, .beta = beta, .score = -boundless});
  if (exhausted()) return alpha;
  best.nodes = nodes_ - nodes_before;
  table_.store(position, best);
  return best.score;
}

Score Searcher::score_of(const Reading& reading, Move move, int depth, Score alpha, Score beta) {
  const int further = depth == proven ? depth : depth - 1;
  const Glance glance = glance_after(reading, move);
  // It is one visit, which the search will count. Twice would tell on the smallest budgets.
  if (further > 0) --nodes_;
  return -search(reading.after(move), glance, further, -beta, -alpha);
}

}  // namespace reversi
