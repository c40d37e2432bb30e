// The relics, in families that build on a status or on a way of fighting.
#pragma once

#include "games/gladiator/rules/effects.hpp"

namespace gladiator {

PENTACADE_ENUM(Family, blood, fire, iron, wind, wall, crowd);

struct RelicFacts {
  Family family{};
  Trait trait;
  /// What a player needs before it turns up.
  int renown = 0;
};

const RelicFacts& facts_of(Relic relic);

}  // namespace gladiator
