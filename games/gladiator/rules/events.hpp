// What a tick of a run can tell the view.
#pragma once

#include "games/gladiator/rules/names.hpp"

namespace gladiator {

/// Stands for the gladiator where a foe's mark would be.
inline constexpr int hero = -1;

PENTACADE_ENUM(EventKind, entered, stepped, pressed, damaged, healed, slain, broke, summoned,
               enraged, new_phase, hexed, ovation, booed, relic_worked, picked_up, bought, equipped,
               took_relic, tipped);

/// How damage came about. A `blocked` blow met a shield, and a `stray` one is no weapon's own.
PENTACADE_ENUM(Blow, plain, timed, blocked, perfect, missed, stray, burn);

struct Event {
  EventKind what{};
  int who = hero;
  /// Health or gold. For `pressed`, 1 if it was well timed.
  int amount = 0;
  Blow blow{};
  Relic relic{};
};

using Events = std::vector<Event>;

}  // namespace gladiator
