// What a blow of either side may bring about: effects, statuses, wounds, deaths and moves.
#include <utility>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {

void Combat::fire(When when, int mark) {
  for (const auto& [effect, relic] : build_.on(when)) {
    if (is_lost(build_, fight_) || !applies(effect, build_, fight_, mark)) continue;
    if (relic) tell({.what = EventKind::relic_worked, .relic = *relic});
    if (effect.whom == Whom::self) {
      work(effect, hero);
    } else if (effect.whom == Whom::foe) {
      work(effect, mark);
    } else {
      for (int other = 0; other < most_foes; ++other) {
        if (effect.whom == Whom::all || other != mark) work(effect, other);
      }
    }
  }
}

void Combat::work(const Effect& effect, int mark) {
  const int amount = amount_of(effect, build_);
  switch (effect.does) {
    case Does::bleed: afflict(mark, Status::bleed, amount); break;
    case Does::burn: afflict(mark, Status::burn, amount); break;
    case Does::stun: afflict(mark, Status::stun, amount); break;
    case Does::expose: afflict(mark, Status::exposed, amount); break;
    case Does::weaken: afflict(mark, Status::weak, amount); break;
    case Does::harm: wound(mark, amount, Blow::stray); break;
    case Does::reflect: {
      const Foe& foe = fight_.foes[mark];
      const int whole = damage_shown(build_, fight_, foe) * facts_of(foe.move).hits;
      wound(mark, percent(whole, amount), Blow::stray);
      break;
    }
    case Does::enrage:
      fight_.foes[mark].brewing += amount;
      if (fight_.foes[mark].alive()) tell({EventKind::enraged, mark});
      break;
    case Does::riposte: fight_.riposte += amount; break;
    case Does::heal: heal(amount); break;
    case Does::stamina: gain_stamina(amount); break;
    case Does::prime: fight_.primed = std::min(most_primed, fight_.primed + amount); break;
    default: assert(!"It only holds, or changes a blow as that is reckoned.");
  }
}

void Combat::afflict(int who, Status status, int count) {
  if (who != hero && !fight_.foes[who].alive()) return;
  if (who != hero && status == Status::stun) {
    if (!fight_.foes[who].steady) stun(who);
    return;
  }
  int& held = who == hero ? status_of(fight_, status) : status_of(fight_.foes[who], status);
  // Bleed and Burn pile up. The rest last as long as the longest.
  const bool piles = sim::is_among(status, Status::bleed, Status::burn);
  held = piles ? std::min(greatest, held + count) : std::max(held, count);
  tell({.what = EventKind::afflicted, .who = who, .amount = count, .status = status});
}

void Combat::stun(int mark) {
  Foe& foe = fight_.foes[mark];
  if (!foe.alive() || foe.acted || foe.move == Move::stunned) return;
  // What it was warning of is lost too.
  if (facts_of(foe.move).warns) show_next_move(foe);
  foe.move = Move::stunned;
  foe.stunned = 1;
  foe.aim = 0;
  tell({EventKind::broke, mark});
  fire(When::stun, mark);
}

void Combat::wound(int mark, int damage, Blow blow, int by) {
  Foe& foe = fight_.foes[mark];
  if (!foe.alive()) return;
  if (is_faded(build_, foe) && !sim::is_among(blow, Blow::bleed, Blow::burn)) {
    tell({EventKind::damaged, mark, 0, Blow::missed, by});
    return;
  }
  foe.health = std::max(0, foe.health - damage);
  tell({EventKind::damaged, mark, damage, blow, by});
  if (!foe.alive()) {
    slay(mark);
    return;
  }
  if (!is_boss(foe.kind)) return;
  const int phases = phases_of(foe.kind);
  const int phase = std::min(phases - 1, (foe.most_health - foe.health) * phases / foe.most_health);
  if (phase <= foe.phase) return;
  foe.phase = phase;
  foe.beat = -1;
  // One that has had its turn opens the phase in the next round.
  if (!foe.acted) {
    show_next_move(foe);
    foe.aim = 0;
  }
  tell({EventKind::new_phase, mark});
}

void Combat::slay(int mark) {
  Foe& foe = fight_.foes[mark];
  foe.health = 0;
  const int share = percent(foe.elite ? elite_gold : 100, 100 + build_.always[Does::gold_gain]);
  tell({EventKind::slain, mark,
        percent(percent(facts_of(foe.kind).gold, build_.growth.gold), share)});
  fire(When::kill, mark);
  please(favour.kill);
  if (!is_boss(foe.kind)) return;
  for (int minion = 0; minion < most_foes; ++minion) {
    if (fight_.foes[minion].alive()) slay(minion);
  }
}

void Combat::hurt(int damage, Blow blow, int by) {
  fight_.wounds = std::min(build_.most_health, fight_.wounds + damage);
  tell({EventKind::damaged, hero, damage, blow, by});
  const int revival = build_.always[Does::revive];
  if (!is_lost(build_, fight_) || revival == 0 || fight_.feather_spent) return;
  fight_.feather_spent = true;
  fight_.bleeding = fight_.burning = 0;
  tell({.what = EventKind::relic_worked, .relic = Relic::phoenix_feather});
  heal(percent(build_.most_health, revival));
}

void Combat::heal(int amount) {
  const int healed = std::min(amount, fight_.wounds);
  fight_.wounds -= healed;
  if (healed > 0) tell({EventKind::healed, hero, healed});
}

void Combat::gain_stamina(int amount) {
  fight_.stamina = std::min(build_.most_stamina, fight_.stamina + amount);
}

void Combat::change_places(int mark, int other) {
  Foe& first = fight_.foes[mark];
  Foe& second = fight_.foes[other];
  std::swap(first.cell, second.cell);
  if (second.alive()) {
    tell({EventKind::moved, other, second.cell - first.cell});
    // Fire catches as they pass.
    const int gap = first.burning - second.burning;
    if (gap != 0) afflict(gap > 0 ? other : mark, Status::burn, std::abs(gap));
  }
  reopen_wound(mark);
  reopen_wound(other);
}

void Combat::reopen_wound(int who) {
  if (who == hero) {
    if (fight_.bleeding > 0) hurt(fight_.bleeding, Blow::bleed, hero);
  } else if (fight_.foes[who].bleeding > 0) {
    wound(who, toll_of(build_, fight_.foes[who], Status::bleed), Blow::bleed);
  }
}

}  // namespace gladiator
