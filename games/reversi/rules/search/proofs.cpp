// Ranks an endgame's moves by how small a proof each is likely to need. Where many moves win, the
// best is seldom the quickest to prove.
#include "games/reversi/rules/search/searcher.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {
namespace {

/// Larger than any guessed size.
constexpr std::int64_t unprovable = std::int64_t{1} << 48;

/// About 4096 at no margin, and half as much for each `halving` more.
constexpr std::int64_t decayed(Score margin, Score halving) {
  const int sixteenths = std::clamp(8 * 16 - margin * 16 / halving, 0, 20 * 16);
  return std::int64_t{16 + sixteenths % 16} << sixteenths / 16;
}

}  // namespace

/// The prover needs one move and must answer all of the other side's, so sizes combine as in
/// proof-number search: the least on its turn, and the sum on the other's. It stops at `enough`.
std::int64_t Searcher::proof_size(const Reading& reading, int depth, Score aim, bool proving,
                                  std::int64_t enough) {
  ++nodes_;
  const Position position = reading.position;
  const TwoBoards squares = flanking_squares(position, position.passed());
  if (squares[0] == 0) {
    if (squares[1] != 0) return proof_size(reading.passed(), depth, aim, !proving, enough);
    return final_worth(mode_, position) * (proving ? disc : -disc) >= aim ? 0 : unprovable;
  }
  if (depth == 0) {
    const Score score = evaluation_.of(reading, squares[0], squares[1]);
    const Score margin = (proving ? score : -score) - aim;
    // A wide margin makes a proof a little smaller, and a narrow one may well not hold.
    const std::int64_t size = decayed(margin, 8 * disc) + decayed(margin - 3 * disc, disc * 5 / 2);
    const int breadth = 1 + count(proving ? squares[1] : squares[0]);
    return proving ? size * breadth : size * breadth * breadth;
  }
  std::int64_t size = proving ? enough : 0;
  MoveList moves(flipping_, position, squares[0]);
  for (const MoveList::Entry& entry : moves) {
    const Reading next = reading.after(entry.move());
    if (proving) {
      size = std::min(size, proof_size(next, depth - 1, aim, false, size));
    } else {
      size += proof_size(next, depth - 1, aim, true, enough - size);
      if (size >= enough) break;
    }
  }
  return size;
}

void Searcher::rank_for_end(MoveList& moves, Position position, int alpha, int empties) {
  const Reading reading = Reading::of(position);
  if (empties < tuned::least_sized) {
    for (MoveList::Entry& entry : moves) entry.promise -= glance_after(reading, entry.move()).score;
    return;
  }
  // With the likeliest first, most of the others are given up early.
  std::stable_sort(
      moves.begin(), moves.end(),
      [](const MoveList::Entry& a, const MoveList::Entry& b) { return a.promise > b.promise; });
  const int depth = std::min(tuned::deepest_sizing, 1 + (empties - tuned::least_sized) / 3);
  std::int64_t enough = unprovable;
  for (MoveList::Entry& entry : moves) {
    const std::int64_t size =
        proof_size(reading.after(entry.move()), depth, (alpha + 1) * disc, false, enough);
    entry.promise = -std::min(size, enough);
    enough = std::min(enough, size * 2);
  }
}

}  // namespace reversi
