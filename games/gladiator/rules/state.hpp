// A run being played: the saved part, the clock of what is happening, and the player's input.
#pragma once

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// The deeds, in their order, and stepping.
PENTACADE_ENUM(Omission, attack, heavy, defend, heal, step);
PENTACADE_ENUM(Elites, seek, avoid);

/// What `sim` holds a bot to.
struct Constraints {
  std::optional<Omission> without;
  std::optional<Line> weapon;
  std::optional<Line> armour;
  std::optional<Elites> elites;
  bool timing_off = false;

  bool allows(Deed deed) const { return without != static_cast<Omission>(deed); }
  PENTACADE_FIELDS(Constraints, without, weapon, armour, elites, timing_off)
};

struct Setup {
  Run run;
  Constraints constraints;
  /// For `sim`: a shorter campaign.
  int acts = sim::count_of<Act>;
  PENTACADE_FIELDS(Setup, run, constraints, acts)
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
  /// The player's setting, as the last input gave it.
  bool fast = false;
  PENTACADE_FIELDS(State, run, acts, decision, since, press, velocity, fast)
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
  /// -1 steps back, and 1 steps in. From the near cell, that shoves the front foe.
  int step = 0;
  std::optional<Deed> deed;
  int target = 0;
  /// A fork's lane, or a relic or a stop's option by its place among those offered.
  std::optional<int> pick;
  std::optional<Line> buy;
  std::optional<Line> equip;
  /// Goes back into the Armory, or leaves it.
  std::optional<bool> armory;
  PENTACADE_FIELDS(Input, walk, press, timing_off, fast, decision, step, deed, target, pick, buy,
                   equip, armory)
};

}  // namespace gladiator
