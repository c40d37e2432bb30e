#include "games/reversi/rules/search/last_moves.hpp"
#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/stability.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {
namespace {

/// Up to this many empty squares, `solve_few` takes over.
constexpr int most_few = 5;

/// Rounds toward minus infinity.
constexpr int whole_discs(Score score) { return (score + 128 * disc) / disc - 128; }

/// Finds each move's replies, two moves at a time, and ranks first those that leave few.
[[gnu::always_inline]] inline void rank_by_replies(MoveList& moves, Position position, Bits odd) {
  const Bits alone = ~touching(position.empty());
  const auto rank = [&](MoveList::Entry& entry, Bits replies) __attribute__((always_inline)) {
    entry.replies = replies;
    entry.promise = tuned::square_promise[entry.square] +
                    (has(odd, entry.square) + has(alone, entry.square)) * tuned::parity_promise -
                    tuned::reply_cost * (count(replies) + count(replies & corners));
  };
  MoveList::Entry* const last = moves.end() - 1;
  for (MoveList::Entry* first = moves.begin(); first <= last; first += 2) {
    MoveList::Entry* const second = first + (first < last ? 1 : 0);
    const TwoBoards replies =
        flanking_squares(position.after(first->move()), position.after(second->move()));
    rank(*first, replies[0]);
    rank(*second, replies[1]);
  }
}

}  // namespace

template <Mode mode>
int Searcher::solve_shallow(Position position, Bits squares, int alpha, int empties, Bits odd) {
  ++nodes_;
  if (exhausted()) return alpha;
  if (squares == 0) {
    const Bits theirs = flanking_squares(position.passed());
    if (theirs == 0) return final_worth(mode, position);
    return -solve_shallow<mode>(position.passed(), theirs, -alpha - 1, empties, odd);
  }
  RecentSolutions::Entry& slot = recent_.slot_of(position);
  __builtin_prefetch(&slot);
  if (may_be_capped(mode, position, alpha, empties)) {
    if (const int ceiling = worth_ceiling(mode, position); ceiling <= alpha) return ceiling;
  }
  // Listing the moves first gives the slot time to arrive.
  MoveList moves(Flipping{mode}, position, squares);
  if (slot.position == position) {
    if (slot.least > alpha) return slot.least;
    if (slot.most <= alpha) return slot.most;
  }

  rank_by_replies(moves, position, odd);
  int best = below_any_worth;
  for (int left = moves.size(); left > 0 && best <= alpha; --left) {
    const MoveList::Entry& entry = moves.pick();
    const Position next = position.after(entry.move());
    const Bits next_odd = odd ^ quadrants[entry.square];
    const int reply =
        empties == most_few + 1
            ? solve_few<mode, most_few>(next, entry.replies, -alpha - 1, next_odd, nodes_)
            : solve_shallow<mode>(next, entry.replies, -alpha - 1, empties - 1, next_odd);
    best = std::max(best, -reply);
  }
  slot = {position, static_cast<std::int8_t>(best > alpha ? best : below_any_worth),
          static_cast<std::int8_t>(best > alpha ? -below_any_worth : best)};
  return best;
}

template <Mode mode>
int Searcher::solve(Position position, int alpha, int empties) {
  const Bits empty = position.empty();
  const Bits odd = odd_quadrants(empty);
  switch (empties) {
    case 0: ++nodes_; return final_worth(mode, position);
    case 1: ++nodes_; return solve_last<mode>(position, first_of(empty));
    case 2: return solve_two<mode>(position, empty, alpha, nodes_);
    case 3: return solve_few<mode, 3>(position, empty, alpha, odd, nodes_);
    case 4: return solve_few<mode, 4>(position, empty, alpha, odd, nodes_);
    case most_few: return solve_few<mode, most_few>(position, empty, alpha, odd, nodes_);
    default: break;
  }
  if (empties < tuned::least_remembered) {
    return solve_shallow<mode>(position, flanking_squares(position), alpha, empties, odd);
  }
  return solve_deep<mode>(position, alpha, empties);
}

template <Mode mode>
int Searcher::solve_deep(Position position, int alpha, int empties) {
  const std::uint64_t nodes_before = nodes_++;
  table_.prefetch(position);
  const Bits squares = flanking_squares(position);
  if (squares == 0) {
    if (flanking_squares(position.passed()) == 0) return final_worth(mode, position);
    return -solve<mode>(position.passed(), -alpha - 1, empties);
  }
  if (may_be_capped(mode, position, alpha, empties)) {
    if (const int ceiling = worth_ceiling(mode, position); ceiling <= alpha) return ceiling;
  }
  MoveList moves(Flipping{mode}, position, squares);
  const TableEntry* found = table_.find(position);
  const TableEntry known = found != nullptr ? *found : TableEntry{};
  if (known.depth == proven) {
    if (known.least > alpha * disc) return known.least / disc;
    if (known.most <= alpha * disc) return known.most / disc;
  }
  // A move to a position that is already solved may settle it with no search.
  const bool looks_ahead = empties > tuned::least_remembered;
  if (looks_ahead) {
    for (const MoveList::Entry& entry : moves) table_.prefetch(position.after(entry.move()));
  }
  rank_by_replies(moves, position, odd_quadrants(position.empty()));
  Move favourite;
  for (const MoveList::Entry& entry : moves) {
    const TableEntry* next = looks_ahead ? table_.find(position.after(entry.move())) : nullptr;
    if (next != nullptr && next->depth == proven && -next->most > alpha * disc) {
      return -next->most / disc;
    }
    if (known.depth >= empties && known.prefers(entry.move())) favourite = entry.move();
  }

  int best = below_any_worth;
  Move best_move;
  const auto cuts_off = [&](Move move) {
    const int score = -solve<mode>(position.after(move), -alpha - 1, empties - 1);
    if (score > best) {
      best = score;
      best_move = move;
    }
    return best > alpha || exhausted();
  };
  // The remembered move usually settles it, before the others are searched for their rank.
  bool settled = favourite.square != no_square && cuts_off(favourite);
  if (!settled && moves.size() > 1) rank_for_end(moves, position, alpha, empties);
  for (int left = moves.size(); left > 0 && !settled; --left) {
    const Move move = moves.pick().move();
    settled = move != favourite && cuts_off(move);
  }
  if (exhausted()) return alpha;
  table_.store(position, {proven, alpha * disc, (alpha + 1) * disc, best * disc, best_move,
                          nodes_ - nodes_before});
  return best;
}

Score Searcher::solve_window(Position position, Score guess, Score alpha, Score beta) {
  const int empties = count(position.empty());
  int least = -square_count - winners_bonus;
  int most = square_count + winners_bonus;
  // An even guess, since a full board's lead is even.
  int aim = whole_discs(guess / 2 + disc / 2) * 2;
  while (least < most && least * disc < beta && most * disc > alpha && !exhausted()) {
    const int lowest = std::max(least, whole_discs(alpha));
    const int highest = std::min(most - 1, whole_discs(beta - 1));
    const int floor = std::clamp(aim - 1, lowest, highest);
    aim = mode_ == Mode::fight   ? solve<Mode::fight>(position, floor, empties)
          : mode_ == Mode::brawl ? solve<Mode::brawl>(position, floor, empties)
                                 : solve<Mode::classic>(position, floor, empties);
    (aim > floor ? least : most) = aim;
  }
  return (least * disc >= beta ? least : most) * disc;
}

}  // namespace reversi
