// The search's thresholds, tuned on `./arcade bench reversi`. Sizes are in empty squares.
#pragma once

#include "games/reversi/rules/search/score.hpp"

namespace reversi::tuned {

/// Up to here moves are tried in the order of parity, with no list.
inline constexpr int most_by_parity = 5;
/// From here the table is used, each move's position is looked up before any is searched, and
/// moves are ranked by the evaluation.
inline constexpr int least_remembered = 8;
inline constexpr int least_looked_ahead = 12;
inline constexpr int least_evaluated = 12;
/// Up to here a search that reaches the end leaves nothing out.
inline constexpr int most_always_proven = 12;

/// In ranking a move for the end, what each reply that it leaves costs.
inline constexpr Score reply_cost = 3 * disc;

struct Pruning {
  /// A shallow search must miss the window by this much, and this much more for each ply skipped.
  Score margin = 0;
  Score margin_a_ply = 0;
  /// Deepening goes straight to the end from this many plies short of it.
  int leap = 0;
};

inline constexpr sim::Table<Mode, Pruning> pruning{
    {Mode::fight, {.margin = disc, .margin_a_ply = disc / 5, .leap = 6}},
    {Mode::brawl, {.margin = disc * 3 / 2, .margin_a_ply = disc / 6, .leap = 8}},
    {Mode::classic, {.margin = disc * 5 / 2, .margin_a_ply = disc / 4, .leap = 10}},
};

}  // namespace reversi::tuned
