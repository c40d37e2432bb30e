// The bots that `sim` seats. They think, walk and press at a person's pace.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/gladiator/rules/tactics.hpp"

namespace gladiator {

struct Bot {
  sim::Skill skill{};
  sim::Random random;
  Constraints constraints;
  /// The rest of an order whose step it has taken.
  std::optional<Order> order;
  /// The question that it is thinking over, and the ticks until it answers.
  int decision = -1;
  int wait = 0;
  /// How many ticks before the blow lands it will press, if it will.
  std::optional<int> lead;
  Vec2 wander{};
  PENTACADE_FIELDS(Bot, skill, random, constraints, order, decision, wait, lead, wander)
};

Bot stand_in(const Setup& setup, sim::Skill skill);
Input think(Bot& bot, const State& state);

}  // namespace gladiator
