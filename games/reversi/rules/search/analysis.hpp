// Weighs a position's moves, deeper and deeper until a budget of nodes is spent or the end is seen.
// It is a pure function, so a move is the same on every machine.
#pragma once

#include "games/reversi/rules/search/evaluation.hpp"

namespace reversi {

inline constexpr std::uint64_t unlimited = ~std::uint64_t{0};

struct SearchRequest {
  Position position;
  /// The first ply is always searched whole.
  std::uint64_t nodes = unlimited;
  /// Moves that are less than this much worse than the best get their scores too.
  Score margin = 0;
  /// So does this one, however bad.
  Move also;
  /// Decides between equal moves.
  std::uint32_t seed = 0;
};

struct ScoredMove {
  Move move;
  Score score = 0;
};

struct Analysis {
  /// Best first. Empty when the side to move has no move.
  std::vector<ScoredMove> moves;
  Score score = 0;
  bool exact = false;
  std::uint64_t nodes = 0;

  /// The best score, for a move that has none of its own.
  Score score_of(Move move) const {
    const auto is_it = [&](const ScoredMove& one) { return one.move == move; };
    const auto found = std::find_if(moves.begin(), moves.end(), is_it);
    return found != moves.end() ? found->score : score;
  }
};

Analysis analyse(const Evaluation& evaluation, const SearchRequest& inquiry);

}  // namespace reversi
