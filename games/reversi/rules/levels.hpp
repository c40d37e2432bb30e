// How strongly the computer plays at each level. Budgets are nodes, never time.
#pragma once

#include "games/reversi/rules/question.hpp"

namespace reversi {

/// By rule set, then level. A fight's leads are small, so its margins are too.
inline constexpr sim::Table<Mode, sim::Table<Level, Strategy>> manners{
    {Mode::fight,
     {
         {Level::beginner,
          {.nodes = 300, .looseness = 10 * disc, .generosity = 0.6F, .guile = disc}},
         {Level::intermediate, {.nodes = 200, .looseness = disc * 7 / 2, .guile = 2 * disc}},
         {Level::advanced, {.nodes = 4'000'000, .guile = disc / 4}},
     }},
    {Mode::brawl,
     {
         {Level::beginner,
          {.nodes = 30, .looseness = 8 * disc, .generosity = 0.3F, .guile = 3 * disc}},
         {Level::intermediate, {.nodes = 120, .looseness = 5 * disc, .guile = 3 * disc}},
         {Level::advanced, {.nodes = 4'000'000, .guile = disc}},
     }},
    {Mode::classic,
     {
         {Level::beginner,
          {.nodes = 30, .looseness = 14 * disc, .generosity = 0.3F, .guile = 4 * disc}},
         {Level::intermediate, {.nodes = 120, .looseness = 9 * disc, .guile = 4 * disc}},
         {Level::advanced, {.nodes = 4'000'000, .guile = disc}},
     }},
};

/// The first moves are quick, and loose enough that no two games need begin alike.
inline constexpr int loose_plies = 8;
inline constexpr sim::Table<Mode, Score> opening_looseness{
    {Mode::fight, disc / 3}, {Mode::brawl, disc}, {Mode::classic, disc * 3 / 2}};

/// For `sim`'s expert, a hint, and each move of a review.
inline constexpr std::uint32_t expert_nodes = 50'000;
inline constexpr std::uint32_t hint_nodes = 1'500'000;
inline constexpr std::uint32_t review_nodes = 500'000;

constexpr Strategy manner_of(Mode mode, Level level, Position position) {
  Strategy manner = manners[mode][level];
  if (count(~position.empty()) < 4 + loose_plies) {
    manner.nodes = std::min<std::uint32_t>(manner.nodes, 500'000);
    manner.looseness = std::max(manner.looseness, opening_looseness[mode]);
  }
  return manner;
}

}  // namespace reversi
