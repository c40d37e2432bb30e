// How sharply a bot fights.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

/// The first three are ticks, and the rest are chances unless they say otherwise.
struct Personality {
  /// How long something must have been showing before it is answered.
  float reaction = 0;
  /// How long it braces before a strike. People give no warning.
  float warning = 0;
  /// The pause between its attacks, on average.
  float rest = 0;
  float dodge = 0;
  /// Of waiting behind a guard for a foe who comes near.
  float guard = 0;
  /// Of striking at a foe who has missed, recoiled or begun to charge.
  float punish = 0;
  /// Of charging when it meets a guard.
  float cunning = 0;
  /// How much likelier it is to have the answer for a foe who always does the same thing.
  float reading = 0;
  /// Of keeping clear of mines and hazards.
  float care = 0;
  /// Of going on with a combo that has landed, and with one that has missed.
  float combo = 0;
  float flail = 0;
  /// Of cutting a combo short with the skill, and of an archer's rolling out of reach.
  float flair = 0;
  /// Of going for a pickup that it could reach first, and of racing a foe to one.
  float greed = 0;
  float contest = 0;
  float skill = 0;
  /// How far it may misjudge its reach, in metres.
  float slop = 0;
  PENTACADE_FIELDS(Personality, reaction, warning, rest, dodge, guard, punish, cunning, reading,
                   care, combo, flail, flair, greed, contest, skill, slop)
};

/// By the level, the rung, and how many others it has to watch.
Personality cpu_personality(const Setup& setup);
Personality player_personality(sim::Skill skill);

}  // namespace tubbyverse
