// Stand-ins for the player. They see what a player sees and give the same input.
#pragma once

#include "engine/sim/random.hpp"
#include "engine/sim/rules.hpp"
#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {

struct Bot {
  sim::Skill skill{};
  sim::Random random;
  /// The stick as it is held until the next decision, which comes in `wait` ticks.
  Vec2 stick;
  int wait = 0;
  /// Where a novice is running to, or nothing while he hesitates.
  std::optional<Footing> goal;
  /// For how many ticks the alarm has rung, and the perk cards have been read.
  int alarmed = 0;
  int reading = 0;
  bool resting = false;
  PENTACADE_FIELDS(Bot, skill, random, stick, wait, goal, alarmed, reading, resting)
};

}  // namespace bedwars
