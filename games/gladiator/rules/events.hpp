// What a tick of a run can tell the view.
#pragma once

#include "games/gladiator/rules/names.hpp"

namespace gladiator {

/// Stands for the gladiator where a foe's mark would be.
inline constexpr int hero = -1;

/// He has `stepped` by his own will, and is `pushed` by a blow. A foe is `shoved` by him, and has
/// `moved` when it changes its cell in any other way.
PENTACADE_ENUM(EventKind, entered, stepped, pushed, shoved, moved, pressed, damaged, afflicted,
               healed, slain, broke, summoned, enraged, new_phase, ovation, booed, relic_worked,
               picked_up, paid, bought, equipped, honed, took_relic, tipped);

/// How damage came about. A `blocked` blow met a shield, a `stray` one is no weapon's own, and a
/// `friendly` one is a foe's on a foe.
PENTACADE_ENUM(Blow, plain, timed, blocked, perfect, missed, stray, burn, bleed, friendly, riposte,
               toll);

struct Event {
  EventKind what{};
  int who = hero;
  /// Health, gold or a status's count. For `pressed`, 1 if it was well timed; for a move, its
  /// cells.
  int amount = 0;
  Blow blow{};
  /// Who dealt it.
  int by = hero;
  Status status{};
  Relic relic{};
};

using Events = std::vector<Event>;

}  // namespace gladiator
