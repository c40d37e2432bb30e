// CPU fighters, and the bots that stand in for a player. All give the same `Input` as people.
#pragma once

#include "games/tubbyverse/rules/personality.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

/// What it means to do when it next meets its foe.
PENTACADE_ENUM(Plan, strike, smash, cast, guard);

/// What a bot has made of one foe.
struct Impression {
  /// The tick on which the last thing that it noticed began, and how it means to answer that.
  int noticed = 0;
  bool dodges = false;
  bool punishes = false;
  bool outwits = false;
  /// From 1 for a foe who only ever strikes quickly, to -1 for one who only charges.
  float lean = 0;
  int read_at = 0;
  PENTACADE_FIELDS(Impression, noticed, dodges, punishes, outwits, lean, read_at)
};

struct Bot {
  int seat = 0;
  /// `idle` and `random` use no personality.
  sim::Skill skill = sim::Skill::expert;
  Personality personality;
  sim::Random random;

  /// Ticks until it next attacks, until it thinks again about pickups, and until it lowers its
  /// guard.
  int resting = 0;
  int musing = 0;
  int guarding = 0;
  Vec2 stick;
  /// Which way it circles: 1 or -1.
  float orbit = 1;
  float misjudgement = 0;
  Plan plan{};
  bool wary = false;
  bool careful = false;
  bool flashy = false;
  /// It was reeling or floored when it last thought.
  bool shaken = false;
  std::optional<Vec2> errand;
  std::array<Impression, most_fighters> impressions{};
  PENTACADE_FIELDS(Bot, seat, skill, personality, random, resting, musing, guarding, stick, orbit,
                   misjudgement, plan, wary, careful, flashy, shaken, errand, impressions)
};

Bot cpu(const Setup& setup, int seat);
Bot stand_in(const Setup& setup, sim::Skill skill);
Input think(Bot& bot, const State& state);

}  // namespace tubbyverse
