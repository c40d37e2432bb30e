#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/stability.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {
namespace {

constexpr int below_any_lead = -boundless / disc;

constexpr std::array<Bits, 4> quadrants{0x000000000F0F0F0F, 0x00000000F0F0F0F0, 0x0F0F0F0F00000000,
                                        0xF0F0F0F000000000};

constexpr Bits quadrant_of(Square square) { return quadrants[square / 32 * 2 + square / 4 % 2]; }

/// The quadrants with an odd number of empty squares, where the mover may get the last word.
Bits odd_quadrants(Bits empty) {
  Bits odd = 0;
  for (const Bits quadrant : quadrants) odd |= count(empty & quadrant) % 2 == 1 ? quadrant : 0;
  return odd;
}

/// Rounds toward minus infinity.
constexpr int whole_discs(Score score) { return (score + 128 * disc) / disc - 128; }

}  // namespace

inline int Searcher::solve_one(Position position, Square square, int alpha) {
  ++nodes_;
  if (mode_ == Mode::fight) {
    // The choice of flip can decide control.
    const auto best_for = [&](Position side) {
      int best = below_any_lead;
      for (Bits flips = flipping_.candidates(side, square); flips != 0;) {
        best = std::max(best, -final_worth(mode_, side.after({square, flipping_.take(flips)})));
      }
      return best;
    };
    if (const int own = best_for(position); own != below_any_lead) return own;
    const int theirs = best_for(position.passed());
    return theirs != below_any_lead ? -theirs : final_worth(mode_, position);
  }
  const int lead = 2 * count(position.mover) - 63;
  const auto gain = [&](Bits flips) { return 1 + 2 * count(flipping_.take(flips)); };
  if (const Bits flips = flipping_.candidates(position, square)) return lead + gain(flips);
  const int unplayed = final_worth(mode_, position);
  if (unplayed <= alpha) return unplayed;
  const Bits flips = flipping_.candidates(position.passed(), square);
  return flips != 0 ? lead - gain(flips) : unplayed;
}

int Searcher::solve_two(Position position, int alpha) {
  ++nodes_;
  const Bits empty = position.empty();
  const auto best_for = [&](Position side, int floor) {
    int best = below_any_lead;
    for (Bits left = empty; left != 0;) {
      const Square square = pop(left);
      if ((neighbours[square] & side.other) == 0) continue;
      for (Bits flips = flipping_.candidates(side, square); flips != 0;) {
        const Position next = side.after({square, flipping_.take(flips)});
        best = std::max(best, -solve_one(next, first_of(empty ^ bit(square)), -floor - 1));
        if (best > floor) return best;
      }
    }
    return best;
  };
  if (const int own = best_for(position, alpha); own != below_any_lead) return own;
  const int theirs = best_for(position.passed(), -alpha - 1);
  return theirs != below_any_lead ? -theirs : final_worth(mode_, position);
}

int Searcher::solve_by_parity(Position position, int alpha, int empties, Bits odd) {
  ++nodes_;
  int best = below_any_lead;
  const Bits squares = position.empty() & around(position.other);
  for (Bits left : {squares & odd, squares & ~odd}) {
    while (left != 0) {
      const Square square = pop(left);
      for (Bits flips = flipping_.candidates(position, square); flips != 0;) {
        const Position next = position.after({square, flipping_.take(flips)});
        const int reply = empties == 3 ? solve_two(next, -alpha - 1)
                                       : solve_by_parity(next, -alpha - 1, empties - 1,
                                                         odd ^ quadrant_of(square));
        best = std::max(best, -reply);
        if (best > alpha) return best;
      }
    }
  }
  if (best != below_any_lead) return best;
  if (flanking_squares(position.passed()) == 0) return final_worth(mode_, position);
  return -solve_by_parity(position.passed(), -alpha - 1, empties, odd);
}

void Searcher::rank_for_end(MoveList& moves, Position position, int alpha, int empties) {
  const Bits odd = odd_quadrants(position.empty());
  for (MoveList::Entry& entry : moves) {
    const Position next = position.after(entry.move());
    const Bits replies = flanking_squares(next);
    const int exposed = count(around(next.other) & next.empty());
    entry.promise = -tuned::reply_cost * (count(replies) + count(replies & corners)) -
                    exposed * disc / 4 + (has(odd, entry.square) ? disc : 0) +
                    (has(corners, entry.square) ? 2 * disc : 0);
  }
  if (empties < tuned::least_evaluated) return;
  const Reading reading = Reading::of(position);
  const int depth = std::max(0, (empties - 13) / 2);
  const Score hopeless = std::max(-boundless, (alpha - 10) * disc);
  for (MoveList::Entry& entry : moves) {
    entry.promise -= search(reading.after(entry.move()), depth, -boundless, -hopeless);
  }
}

int Searcher::solve(Position position, int alpha, int empties) {
  // Only a side that holds more discs than the window asks of it can have enough stable ones.
  if (square_count - 2 * count(position.other) <= alpha - empties || mode_ == Mode::fight) {
    if (const int ceiling = worth_ceiling(mode_, position); ceiling <= alpha) {
      ++nodes_;
      return ceiling;
    }
  }
  if (empties <= tuned::most_by_parity) {
    if (empties > 2) {
      return solve_by_parity(position, alpha, empties, odd_quadrants(position.empty()));
    }
    if (empties == 2) return solve_two(position, alpha);
    return empties == 1 ? solve_one(position, first_of(position.empty()), alpha)
                        : final_worth(mode_, position);
  }

  const std::uint64_t nodes_before = nodes_++;
  const bool remembers = empties >= tuned::least_remembered;
  if (remembers) table_.prefetch(position);
  const Bits squares = flanking_squares(position);
  if (squares == 0) {
    if (flanking_squares(position.passed()) == 0) return final_worth(mode_, position);
    return -solve(position.passed(), -alpha - 1, empties);
  }
  MoveList moves(flipping_, position, squares);

  const TableEntry* found = remembers ? table_.find(position) : nullptr;
  const TableEntry known = found != nullptr ? *found : TableEntry{};
  if (known.depth == proven) {
    if (known.least > alpha * disc) return known.least / disc;
    if (known.most <= alpha * disc) return known.most / disc;
  }
  if (empties >= tuned::least_looked_ahead) {
    for (const MoveList::Entry& entry : moves) table_.prefetch(position.after(entry.move()));
    for (const MoveList::Entry& entry : moves) {
      const TableEntry* next = table_.find(position.after(entry.move()));
      if (next != nullptr && next->depth == proven && -next->most > alpha * disc) {
        return -next->most / disc;
      }
    }
  }

  if (moves.size() > 1) rank_for_end(moves, position, alpha, empties);
  if (known.depth >= empties) {
    for (MoveList::Entry& entry : moves) {
      if (known.prefers(entry.move())) entry.promise = first_of_all;
    }
  }
  int best = below_any_lead;
  Move best_move;
  for (int turn = 0; turn < moves.size() && best <= alpha; ++turn) {
    const Move move = moves.pick(turn);
    const int score = -solve(position.after(move), -alpha - 1, empties - 1);
    if (exhausted()) return alpha;
    if (score > best) {
      best = score;
      best_move = move;
    }
  }
  if (remembers) {
    table_.store(position, {proven, alpha * disc, (alpha + 1) * disc, best * disc, best_move,
                            nodes_ - nodes_before});
  }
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
    aim = solve(position, floor, empties);
    (aim > floor ? least : most) = aim;
  }
  return (least * disc >= beta ? least : most) * disc;
}

}  // namespace reversi
