// The search's thresholds, tuned on `./arcade bench reversi`. Sizes are in empty squares.
#pragma once

#include "games/reversi/rules/search/score.hpp"

namespace reversi {

/// The budget of the strongest opponent's move. Most moves are settled well within it.
inline constexpr std::uint32_t strongest_nodes = 4'000'000;

}  // namespace reversi

namespace reversi::tuned {

/// The weaker opponents' ratings rest on budgets up to this. A larger one is spent more boldly: it
/// prunes on estimates alone, and stops sooner once so many passes have agreed on the move.
inline constexpr std::uint64_t most_plain_nodes = 50'000;
inline constexpr int steady_passes = 3;
/// Up to this many nodes, a search goes on to another pass however little of its budget is left.
inline constexpr std::uint64_t always_spent = 1000;

/// From here the solver uses the large table, and ranks moves by the evaluation too.
inline constexpr int least_remembered = 12;
/// From here it ranks them by the size of their proofs, looking a ply further for each three more.
inline constexpr int least_sized = 15;
inline constexpr int deepest_sizing = 5;
/// Up to here a search that reaches the end leaves nothing out.
inline constexpr int most_always_proven = 12;

/// In ranking a move for the end: the cost of each reply that it leaves, twice for a corner.
inline constexpr Score reply_cost = 3 * disc;
/// For a square in an odd quadrant, and again for one that touches no empty square.
inline constexpr Score parity_promise = disc;
inline constexpr auto square_promise = [] {
  std::array<std::uint8_t, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    all[square] = has(corners, square) ? 2 * disc : has(rim, square) ? disc * 3 / 4 : 0;
  }
  return all;
}();

struct Pruning {
  /// A shallow search must miss the window by this much, and this much more for each ply skipped.
  Score margin = 0;
  Score margin_a_ply = 0;
  /// Deepening goes straight to the end from this many plies short of it.
  int leap = 0;

  constexpr Score for_skipping(int plies) const { return margin + margin_a_ply * plies; }
  /// What an estimate alone must miss it by, to stand for a search of that depth.
  constexpr Score for_glance(int depth) const { return margin * (6 + depth) / 5; }
};

inline constexpr sim::Table<Mode, Pruning> pruning{
    {Mode::fight, {.margin = disc * 3 / 2, .margin_a_ply = disc / 4, .leap = 6}},
    {Mode::brawl, {.margin = disc * 3 / 2, .margin_a_ply = disc / 6, .leap = 8}},
    {Mode::classic, {.margin = disc * 5 / 2, .margin_a_ply = disc / 4, .leap = 8}},
};

}  // namespace reversi::tuned
