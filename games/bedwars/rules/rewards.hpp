// What a match is worth: stars, score, gold and what a win unlocks.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

struct Stars {
  bool won = false;
  bool bed_kept = false;
  /// Within par or, in a level of holding out, with no bed left red.
  bool thorough = false;

  int count() const { return int{won} + int{bed_kept} + int{thorough}; }
};

Stars stars_of(const State& state);
int score_of(const State& state);
int gold_carried_home(const State& state);
/// The hero whom this match has just unlocked.
std::optional<HeroKind> hero_won(const State& state);
bool opens_nightmare(const State& state);

}  // namespace bedwars
