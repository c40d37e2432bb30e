// A position's moves, handed out from the most promising.
#pragma once

#include <limits>

#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/search/score.hpp"

namespace reversi {

/// What is seen of a position without a search: its legal squares and its estimate.
struct Glance {
  Bits squares = 0;
  Score score = 0;
};

class MoveList {
 public:
  /// Left unset until it is added or ranked, as the search makes millions of lists.
  struct Entry {
    Bits flips;
    std::int64_t promise;
    /// Of the position that it leads to.
    Bits replies;
    Score estimate;
    Square square;

    Move move() const { return {square, flips}; }
    Glance glance() const { return {replies, estimate}; }
  };

  /// Below any promise.
  static constexpr std::int64_t picked = -(std::int64_t{1} << 54);

  /// `squares` are all legal.
  [[gnu::always_inline]] MoveList(const Flipping& flipping, Position position, Bits squares) {
    while (squares != 0) {
      const Square square = pop(squares);
      Bits left = flipping.candidates(position, square);
      do {
        entries_[size_].flips = flipping.take(left);
        entries_[size_++].square = square;
      } while (left != 0);
    }
  }

  int size() const { return size_; }
  Entry* begin() { return entries_; }
  Entry* end() { return entries_ + size_; }

  /// The most promising of those not yet picked. Most lists are left after one, so none is sorted.
  [[gnu::always_inline]] const Entry& pick() {
    // With its place in the low byte, the best is a plain maximum, which takes no branch.
    std::int64_t best = std::numeric_limits<std::int64_t>::min();
    for (int at = 0; at < size_; ++at) best = std::max(best, entries_[at].promise * 256 + 255 - at);
    Entry& entry = entries_[255 - (best & 255)];
    entry.promise = picked;
    return entry;
  }

 private:
  /// A fight move is a pair of touching squares, and the board has this many.
  Entry entries_[210];
  int size_ = 0;
};

}  // namespace reversi
