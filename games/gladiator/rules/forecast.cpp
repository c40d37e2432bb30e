#include "games/gladiator/rules/forecast.hpp"

namespace gladiator {

Forecast forecast(const Build& build, const Fight& fight, const Order& order) {
  Fight trial = fight;
  Events events;
  Combat combat(build, trial, &events);
  Forecast seen;
  combat.play_order(order);
  seen.stamina = trial.stamina - fight.stamina;
  for (const Event& event : events) {
    if (event.who == hero) {
      if (event.what == EventKind::healed) seen.healed += event.amount;
      continue;
    }
    FoeForecast& foe = seen.foes[event.who];
    if (event.what == EventKind::damaged) foe.dealt += event.amount;
    foe.killed = foe.killed || event.what == EventKind::slain;
    foe.stunned = foe.stunned || event.what == EventKind::broke;
  }
  combat.play_replies();
  seen.cell = trial.cell;
  if (!is_lost(build, trial)) combat.end_round(nullptr);
  seen.fatal = is_lost(build, trial);
  for (const Event& event : events) {
    if (event.what != EventKind::damaged || event.blow == Blow::missed) continue;
    if (event.blow == Blow::friendly) seen.foes[event.who].from_friends += event.amount;
    if (event.who != hero) continue;
    seen.taken += event.amount;
    if (event.by != hero) seen.foes[event.by].blow = event.amount;
  }
  return seen;
}

}  // namespace gladiator
