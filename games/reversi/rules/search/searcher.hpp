// The tree search below the root: by estimate in midgame.cpp, and to the end in endgame.cpp.
// Both fail soft: a score outside the window is a bound on the true one.
#pragma once

#include "games/reversi/rules/search/evaluation.hpp"
#include "games/reversi/rules/search/transpositions.hpp"

namespace reversi {

/// A position's moves, handed out from the most promising.
class MoveList {
 public:
  /// Left unset until it is added, as the search makes millions of lists.
  struct Entry {
    Bits flips;
    Square square;
    int promise;

    Move move() const { return {square, flips}; }
  };

  MoveList(const Flipping& flipping, Position position, Bits squares) {
    while (squares != 0) {
      const Square square = pop(squares);
      for (Bits left = flipping.candidates(position, square); left != 0;) {
        entries_[size_++] = {flipping.take(left), square, 0};
      }
    }
  }

  int size() const { return size_; }
  Entry* begin() { return entries_; }
  Entry* end() { return entries_ + size_; }

  /// Call it with 0, 1, 2 and so on. Most lists are left after one move, so none is sorted.
  Move pick(int turn) {
    int best = turn;
    for (int at = turn + 1; at < size_; ++at) {
      if (entries_[at].promise > entries_[best].promise) best = at;
    }
    std::swap(entries_[turn], entries_[best]);
    return entries_[turn].move();
  }

 private:
  /// A fight move is a pair of touching squares, and the board has this many.
  Entry entries_[210];
  int size_ = 0;
};

class Searcher {
 public:
  Searcher(const Evaluation& evaluation, int table_bits)
      : evaluation_(evaluation), mode_(evaluation.mode()), flipping_(mode_), table_(table_bits) {}

  /// Principal-variation search, which leaves out lines that a shallower search makes unlikely.
  /// A depth of the empty squares or more reaches the end, and `proven` leaves nothing out.
  Score search(const Reading& reading, int depth, Score alpha, Score beta);

  /// Every position visited, the leaves included.
  std::uint64_t nodes() const { return nodes_; }
  void limit_nodes(std::uint64_t most) { most_nodes_ = most; }
  /// From then on, scores mean nothing.
  bool exhausted() const { return nodes_ > most_nodes_; }

 private:
  static constexpr int first_of_all = 1 << 28;

  Score estimate(const Reading& reading);
  Score search_one_ply(const Reading& reading, Bits squares, Score beta);
  std::optional<Score> likely_bound(const Reading& reading, int depth, Score alpha);
  void rank_for_depth(MoveList& moves, const Reading& reading, int depth, Score alpha);

  // These count whole discs, and ask only whether the lead can pass `alpha`.
  int solve(Position position, int alpha, int empties);
  int solve_by_parity(Position position, int alpha, int empties, Bits odd);
  int solve_two(Position position, int alpha);
  int solve_one(Position position, Square square, int alpha);
  void rank_for_end(MoveList& moves, Position position, int alpha, int empties);
  /// Closes in on the exact score from a guess.
  Score solve_window(Position position, Score guess, Score alpha, Score beta);

  const Evaluation& evaluation_;
  Mode mode_;
  Flipping flipping_;
  Transpositions table_;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = ~std::uint64_t{0};
};

}  // namespace reversi
