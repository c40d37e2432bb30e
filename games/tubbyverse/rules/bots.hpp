// CPU fighters, and the bots that stand in for a player. All give the same `Input` as people.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

/// Times are ticks, and the rest are chances.
struct Personality {
  /// How long something must have been showing before it is answered.
  int reaction = 15;
  /// How long it braces before a strike. People give no warning.
  int warning = 0;
  /// The pause between its attacks, on average.
  int rest = 30;
  float dodge = 0;
  /// Of waiting out a foe's swing, and of striking back while they recover.
  float punish = 0;
  /// Of going on with a combo that has landed, and with one that has missed.
  float combo = 1;
  float flail = 0;
  /// Of going for a pickup that it could reach first, and of racing a foe to one.
  float greed = 0.5F;
  float contest = 0;
  float skill = 0.5F;
  /// How far it may misjudge its reach, in metres.
  float slop = 0;
  PENTACADE_FIELDS(Personality, reaction, warning, rest, dodge, punish, combo, flail, greed,
                   contest, skill, slop)
};

struct Bot {
  int seat = 0;
  /// `idle` and `random` use no temper.
  sim::Skill skill = sim::Skill::expert;
  Personality personality;
  sim::Random random;

  /// Ticks until it next attacks, and until it thinks again about pickups.
  int resting = 0;
  int musing = 0;
  Vec2 stick;
  /// Which way it circles: 1 or -1.
  float orbit = 1;
  float misjudgement = 0;
  bool wants_skill = false;
  bool wary = false;
  std::optional<Vec2> errand;
  /// For each foe, the tick on which the last thing that it answered began, and its answer.
  std::array<int, most_fighters> noticed{};
  Seats dodging = 0;
  Seats punishing = 0;
  PENTACADE_FIELDS(Bot, seat, skill, personality, random, resting, musing, stick, orbit,
                   misjudgement, wants_skill, wary, errand, noticed, dodging, punishing)
};

Bot cpu(const Setup& setup, int seat);
Bot stand_in(const Setup& setup, sim::Skill skill);
Input think(Bot& bot, const State& state);

}  // namespace tubbyverse
