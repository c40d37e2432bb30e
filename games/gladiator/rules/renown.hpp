// What carries over from run to run: renown, the gladiators that it opens, and the ranks above
// hard.
#pragma once

#include "games/gladiator/rules/effects.hpp"
#include "games/gladiator/rules/run.hpp"

namespace gladiator {

struct ChampionFacts {
  /// Its name, and the rule of its own.
  Trait trait;
  /// It starts with the first piece of each.
  Line weapon{};
  Line armour{};
  int purse = 0;
  int renown = 0;
};

const ChampionFacts& facts_of(Champion champion);

inline constexpr int highest_twist = 10;
/// What a rank, from 1, adds to those below it.
const Trait& twist_of(int rank);

/// What the run has earned so far.
int renown_of(const Run& run);

struct Unlock {
  int renown = 0;
  std::optional<Champion> champion;
  std::vector<Relic> relics;
  PENTACADE_FIELDS(Unlock, renown, champion, relics)
};

/// All of them, cheapest first.
std::vector<Unlock> unlocks();

}  // namespace gladiator
