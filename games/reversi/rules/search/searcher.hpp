// The tree search below the root: by estimate in midgame.cpp, and to the end in endgame.cpp.
// Both fail soft: a score outside the window is a bound on the true one.
#pragma once

#include "games/reversi/rules/search/evaluation.hpp"
#include "games/reversi/rules/search/move_list.hpp"
#include "games/reversi/rules/search/transpositions.hpp"

namespace reversi {

class Searcher {
 public:
  /// A `bold` one believes an estimate that lies far outside the window, with no search at all.
  Searcher(const Evaluation& evaluation, int table_bits, bool bold)
      : evaluation_(evaluation),
        mode_(evaluation.mode()),
        flipping_(mode_),
        table_(table_bits),
        recent_(table_bits),
        bold_(bold) {}

  /// Principal-variation search, which leaves out lines that a shallower search makes unlikely.
  /// A depth of the empty squares or more reaches the end, and `proven` leaves nothing out.
  Score score_of(const Reading& reading, Move move, int depth, Score alpha, Score beta);

  /// Each time that a position is estimated or searched, the leaves included.
  std::uint64_t nodes() const { return nodes_; }
  void limit_nodes(std::uint64_t most) { most_nodes_ = most; }
  /// From then on, scores mean nothing.
  bool exhausted() const { return nodes_ > most_nodes_; }

 private:
  [[gnu::noinline]] Glance glance_after(const Reading& reading, Move move);
  /// The same, for a position that is about to be searched.
  Glance look_ahead(const Reading& reading, Move move, int depth);
  /// For a side with no move. `theirs` are the other side's legal squares.
  Score estimate_pass(Position position, Bits theirs) const;
  Score search(const Reading& reading, Glance glance, int depth, Score alpha, Score beta);
  /// `best` comes with the depth and the window, and is returned with the score and the move.
  SearchResult search_moves(const Reading& reading, MoveList& moves, const TableEntry& known,
                            SearchResult best);
  Score search_one_ply(const Reading& reading, Bits squares, Score beta);
  std::optional<Score> likely_bound(const Reading& reading, Glance glance, int depth, Score alpha);
  void rank_for_depth(MoveList::Entry& entry, const Reading& reading, int depth, Score alpha);

  /// Closes in on the exact score from a guess.
  Score solve_window(Position position, Score guess, Score alpha, Score beta);
  // These count whole discs, and ask only whether the worth can pass `alpha`.
  template <Mode mode>
  int solve(Position position, int alpha, int empties);
  template <Mode mode>
  int solve_deep(Position position, int alpha, int empties);
  /// `squares` are the legal ones, and `odd` is `odd_quadrants`.
  template <Mode mode>
  int solve_shallow(Position position, Bits squares, int alpha, int empties, Bits odd);

  // In proofs.cpp. The moves come ranked by their replies.
  void rank_for_end(MoveList& moves, Position position, int alpha, int empties);
  std::int64_t proof_size(const Reading& reading, int depth, Score aim, bool proving,
                          std::int64_t enough);

  const Evaluation& evaluation_;
  Mode mode_;
  Flipping flipping_;
  Transpositions table_;
  RecentSolutions recent_;
  bool bold_;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = ~std::uint64_t{0};
};

}  // namespace reversi
