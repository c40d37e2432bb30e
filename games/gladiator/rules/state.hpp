// A run being played: the saved part, the clock of what is happening, and the player's input.
#pragma once

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

struct Setup {
  Run run;
  /// For `sim`: a deed that the bot does without, a shorter campaign, and a bot with timing off.
  std::optional<Deed> without;
  int acts = sim::count_of<Act>;
  bool timing_off = false;
  PENTACADE_FIELDS(Setup, run, without, acts, timing_off)
};

PENTACADE_ENUM(Press, none, early, good);

struct State {
  Run run;
  int acts = sim::count_of<Act>;
  /// Names the question now being asked. It changes when one is answered.
  int decision = 0;
  /// Ticks since the scene began, a blow landed or gear was bought.
  int since = 0;
  Press press{};
  Vec2 velocity{};
  /// The player's settings, as the last input gave them.
  bool timing_off = false;
  bool fast = false;
  PENTACADE_FIELDS(State, run, acts, decision, since, press, velocity, timing_off, fast)
};

struct Input {
  /// Along x and z.
  Vec2 walk{};
  /// A press for a critical hit or a parry.
  bool press = false;
  bool timing_off = false;
  bool fast = false;

  /// The rest count only if this is the state's.
  int decision = -1;
  std::optional<bool> near;
  std::optional<Deed> deed;
  int target = 0;
  /// A fork's path or a relic, by its place among those offered.
  std::optional<int> pick;
  std::optional<Line> buy;
  std::optional<Line> equip;
  /// Goes back into the Armory, or leaves it.
  std::optional<bool> armory;
  PENTACADE_FIELDS(Input, walk, press, timing_off, fast, decision, near, deed, target, pick, buy,
                   equip, armory)
};

}  // namespace gladiator
