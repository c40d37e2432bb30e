// Stand-ins for the player. They see what a player sees and give the same input.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/bedwars/rules/state.hpp"

namespace bedwars {

struct Bot {
  sim::Skill skill{};
  Leaning leaning;
  sim::Random random;
  /// The stick as it is held until the next look, which comes in `wait` ticks.
  Vec2 stick;
  int wait = 0;
  /// For how many ticks the alarm has rung, and these perk cards have been read.
  int alarmed = 0;
  int reading = 0;
  int offer_read = 0;
  /// Where a novice is running to, or nothing while he hesitates.
  std::optional<Footing> goal;
  /// The bed that an expert has turned back for, and whether he has gone to heal.
  std::optional<int> defending;
  bool resting = false;
  PENTACADE_FIELDS(Bot, skill, leaning, random, stick, wait, alarmed, reading, offer_read, goal,
                   defending, resting)
};

/// What the expert is heading for, and how far from it he would stand.
struct Aim {
  Footing at;
  float stand_off = 0;
  /// He must come to rest there.
  bool stops = false;
};

/// How long after a warning appears he can act on it.
inline constexpr int expert_reaction = sim::ticks(0.25);

// expert_aim.cpp, expert_stick.cpp and expert_choices.cpp
Aim expert_aim(Bot& bot, const State& state);
Vec2 expert_stick(const Bot& bot, const State& state, const Aim& aim);
Input expert_answer(Bot& bot, const State& state);
std::optional<Ware> expert_ware(const Bot& bot, const State& state);
/// A plot close by on which he would build now.
const Plot* expert_plot(const Bot& bot, const State& state);

}  // namespace bedwars
