#include "games/gladiator/rules/combat.hpp"

#include <functional>
#include <utility>

#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

bool echoes(const Build& build, const Fight& fight, Deed deed) {
  return deed == Deed::attack && build.has(Relic::echo_blade) &&
         (fight.attacks + 1) % relic_numbers.echo_every == 0;
}

/// The percentage of his weapon's damage that he puts into a blow.
int force_of(const Build& build, const Fight& fight, Deed deed) {
  int share = percent(deed == Deed::heavy ? heavy_share : 100, 100 + fight.primed);
  if (!fight.near)
    share = percent(share, build.weapon == Line::spear ? spear_far_share : far_share);
  if (fight.weakened > 0) share = percent(share, hexed_share);
  if (echoes(build, fight, deed)) share *= 2;
  if (build.has(Relic::berserker_mask) && fight.wounds * 2 > build.most_health) {
    share = percent(share, 100 + relic_numbers.berserk_gain);
  }
  return share;
}

bool slips_heavy(const Foe& foe) { return facts_of(foe.kind).nimble && foe.move != Move::howl; }

bool is_faded(const Build& build, const Foe& foe) {
  return foe.move == Move::fade && !build.enchanted;
}

/// The percentage of a blow that gets through to a foe.
int weakness_of(const Build& build, const Foe& foe, Deed deed) {
  const KindFacts& kind = facts_of(foe.kind);
  const bool heavy = deed == Deed::heavy;
  const bool mace = build.weapon == Line::mace;
  if ((heavy && slips_heavy(foe)) || is_faded(build, foe)) return 0;
  int share = 100;
  if (kind.hide == BodyType::bones && mace) share = crushed_share;
  if (kind.hide == BodyType::armoured && !mace && !heavy) share = armoured_share;
  if (kind.hide == BodyType::spirit && !build.enchanted) share = spirit_share;
  return facts_of(foe.move).shields && !heavy ? percent(share, shielded_share) : share;
}

}  // namespace

int damage_dealt(const Build& build, const Fight& fight, Deed deed, int mark) {
  const int weakness = weakness_of(build, fight.foes[mark], deed);
  if (weakness == 0) return 0;
  return std::max(1, percent(build.damage, percent(force_of(build, fight, deed), weakness)));
}

bool would_break(const Foe& foe) { return facts_of(foe.move).breakable && !slips_heavy(foe); }

int damage_shown(const Build& build, const Foe& foe) {
  const int share = percent(facts_of(foe.move).share, 100 + foe.fury);
  return share == 0 ? 0 : std::max(1, percent(foe.power, percent(share, 100 - build.plating)));
}

bool reaches(const Fight& fight, const Foe& foe) {
  const Reach reach = facts_of(foe.move).reach;
  if (reach == Reach::close) return fight.near || foe.eager;
  return reach == Reach::counter ? foe.provoked : reach != Reach::none;
}

int healing_of(const Build& build, const Fight& fight) {
  return std::min(fight.wounds, percent(build.most_health, heal_share));
}

bool can_do(const Fight& fight, Deed deed) {
  if (deed == Deed::heavy) return fight.stamina >= heavy_stamina;
  return deed != Deed::heal || (fight.flask_wait == 0 && fight.wounds > 0);
}

bool can_step(const Build& build, const Fight& fight) {
  return !fight.stepped && fight.stamina >= build.step_stamina;
}

bool is_won(const Fight& fight) { return !sim::any(fight.foes, std::mem_fn(&Foe::alive)); }

bool takes_turn(const Foe& foe) {
  if (foe.move == Move::riposte) return foe.alive() && foe.provoked;
  return foe.alive() && foe.move != Move::guard && foe.move != Move::fade &&
         foe.move != Move::stunned;
}

void Combat::begin(std::vector<Foe> foes) {
  fight_ = {.wounds = std::min(fight_.wounds, build_.most_health - 1),
            .stamina = build_.first_stamina,
            .flask_wait = fight_.flask_wait,
            .favour = fight_.favour,
            .feather_spent = fight_.feather_spent,
            .foes = std::move(foes)};
}

void Combat::step(int mark) {
  fight_.near = !fight_.near;
  fight_.stepped = true;
  fight_.stamina -= build_.step_stamina;
  tell({EventKind::stepped});
  if (!fight_.near && uses(Relic::throwing_knives)) {
    wound(mark, percent(build_.damage, relic_numbers.knife_damage), Blow::stray);
  }
  if (fight_.near && uses(Relic::bull_horns)) fight_.primed += relic_numbers.horns_gain;
}

void Combat::perform(Deed deed, int mark, bool timed) {
  if (deed == Deed::attack || deed == Deed::heavy) {
    strike(deed, mark, timed);
    return;
  }
  // A charge that ends in no blow is wasted.
  if (fight_.stepped && fight_.near && build_.has(Relic::bull_horns)) {
    fight_.primed = std::max(0, fight_.primed - relic_numbers.horns_gain);
  }
  if (deed == Deed::defend) {
    fight_.defending = true;
    gain_stamina(stamina_regained);
    if (uses(Relic::grudge_stone)) fight_.primed = relic_numbers.grudge_gain;
  } else {
    heal(healing_of(build_, fight_));
    // This round's end takes one off.
    fight_.flask_wait = flask_rounds + 1;
    if (uses(Relic::hourglass)) fight_.flask_wait -= relic_numbers.hourglass_rounds;
    if (uses(Relic::bitter_flask)) {
      wound_all(hero, percent(build_.damage, relic_numbers.flask_damage));
    }
  }
  please(favour.dullness);
}

void Combat::strike(Deed deed, int mark, bool timed) {
  Foe& foe = fight_.foes[mark];
  const bool heavy = deed == Deed::heavy;
  int damage = damage_dealt(build_, fight_, deed, mark);
  if (echoes(build_, fight_, deed)) uses(Relic::echo_blade);
  fight_.primed = 0;
  fight_.attacks = std::min(greatest, fight_.attacks + (heavy ? 0 : 1));
  gain_stamina(heavy ? -heavy_stamina : stamina_regained);
  if (damage == 0) {
    tell({EventKind::damaged, mark, 0, Blow::missed});
    return;
  }
  const bool blocked = !heavy && facts_of(foe.move).shields;
  const bool breaks = heavy && would_break(foe);
  if (timed) damage = percent(damage, critical_share);
  const int left = foe.health - damage;
  if (left > 0 && left * 100 < foe.most_health * relic_numbers.hood_below &&
      uses(Relic::headsman_hood)) {
    damage = foe.health;
  }
  if (breaks) {
    // What it was aiming is lost too.
    if (foe.move == Move::aim) show_next_move(foe);
    foe.move = Move::stunned;
  }
  foe.provoked = foe.move == Move::riposte && fight_.near;
  if (!heavy && uses(Relic::ember_oil)) foe.burning = relic_numbers.burn_rounds;
  wound(mark, damage, timed ? Blow::timed : blocked ? Blow::blocked : Blow::plain);
  if (breaks && foe.alive()) tell({EventKind::broke, mark});
  if (heavy && uses(Relic::quake_ring)) {
    wound_all(mark, percent(build_.damage, relic_numbers.quake_damage));
  }
  please((timed ? favour.timing : 0) + (breaks ? favour.breaking : 0));
}

void Combat::wound(int mark, int damage, Blow blow) {
  Foe& foe = fight_.foes[mark];
  if (!foe.alive()) return;
  if (is_faded(build_, foe)) {
    tell({EventKind::damaged, mark, 0, Blow::missed});
    return;
  }
  foe.health = std::max(0, foe.health - damage);
  tell({EventKind::damaged, mark, damage, blow});
  if (!foe.alive()) {
    slay(mark);
    return;
  }
  const int phases = phases_of(foe.kind);
  const int phase = std::min(phases - 1, (foe.most_health - foe.health) * phases / foe.most_health);
  if (phase <= foe.phase) return;
  foe.phase = phase;
  foe.beat = -1;
  show_next_move(foe);
  tell({EventKind::new_phase, mark});
}

void Combat::wound_all(int spared, int damage) {
  for (int mark = 0; mark < most_foes; ++mark) {
    if (mark != spared) wound(mark, damage, Blow::stray);
  }
}

void Combat::slay(int mark) {
  Foe& foe = fight_.foes[mark];
  foe.health = 0;
  int gold =
      percent(percent(facts_of(foe.kind).gold, build_.growth.gold), foe.elite ? elite_gold : 100);
  if (build_.has(Relic::golden_purse)) gold = percent(gold, 100 + relic_numbers.purse_gain);
  tell({EventKind::slain, mark, gold});
  if (!is_lost(build_, fight_) && fight_.wounds > 0 && uses(Relic::vampire_fang)) {
    heal(percent(build_.most_health, relic_numbers.fang_healing));
  }
  please(favour.kill);
  if (!is_boss(foe.kind)) return;
  for (int minion = 0; minion < most_foes; ++minion) {
    if (fight_.foes[minion].alive()) slay(minion);
  }
}

void Combat::reply(int mark, bool timed) {
  if (facts_of(fight_.foes[mark].move).reach == Reach::none) {
    gesture(mark);
  } else {
    suffer(mark, timed);
  }
}

void Combat::suffer(int mark, bool timed) {
  Foe& foe = fight_.foes[mark];
  const MoveFacts& move = facts_of(foe.move);
  if (!reaches(fight_, foe)) {
    foe.eager = true;
    tell({EventKind::damaged, hero, 0, Blow::missed});
    if (uses(Relic::winged_sandals)) gain_stamina(1);
    please(favour.dodge);
    return;
  }
  if (move.reach == Reach::close) foe.eager = false;
  const int full = damage_shown(build_, foe) * move.hits;
  const bool defending = fight_.defending;
  const int share =
      defending ? (timed ? perfect_share : defended_share) : (timed ? parried_share : 100);
  const int damage = percent(full, share);
  fight_.wounds = std::min(build_.most_health, fight_.wounds + damage);
  const Blow blow =
      defending ? (timed ? Blow::perfect : Blow::blocked) : (timed ? Blow::timed : Blow::plain);
  tell({EventKind::damaged, hero, damage, blow});
  if (is_lost(build_, fight_)) {
    if (fight_.feather_spent || !uses(Relic::phoenix_feather)) return;
    fight_.feather_spent = true;
    heal(percent(build_.most_health, relic_numbers.feather_health));
  }
  if (foe.move == Move::drain) mend(mark, damage);
  if (foe.move == Move::hex && !defending) {
    fight_.weakened = hex_rounds + 1;
    tell({EventKind::hexed});
  }
  if (foe.move == Move::blast) {
    slay(mark);
    wound_all(mark, full);
  } else if (defending && move.reach == Reach::shot) {
    if (uses(Relic::mirror_shield)) wound(mark, full / 2, Blow::stray);
  } else if (defending && uses(Relic::spiked_shield)) {
    wound(mark, percent(build_.damage, relic_numbers.spike_damage), Blow::stray);
  }
  if (timed) please(favour.timing);
}

void Combat::gesture(int mark) {
  const Foe& foe = fight_.foes[mark];
  if (foe.move == Move::summon) summon(mark);
  if (foe.move == Move::regrow) mend(mark, percent(foe.most_health, regrow_share));
  int worst = mark;
  const auto hurt_of = [](const Foe& one) { return one.most_health - one.health; };
  for (int other = 0; other < most_foes; ++other) {
    Foe& ally = fight_.foes[other];
    if (!ally.alive()) continue;
    if (hurt_of(ally) > hurt_of(fight_.foes[worst])) worst = other;
    if (foe.move != Move::howl) continue;
    // It tells from the next round, so that no blow is harder than was shown.
    ally.roused = true;
    tell({EventKind::enraged, other});
  }
  if (foe.move == Move::mend) mend(worst, percent(fight_.foes[worst].most_health, mend_share));
}

void Combat::summon(int mark) {
  const Kind minion = facts_of(fight_.foes[mark].kind).minion;
  for (int empty = 0; empty < most_foes; ++empty) {
    if (fight_.foes[empty].alive()) continue;
    fight_.foes[empty] = make_foe(minion, false, build_.growth);
    tell({EventKind::summoned, empty});
    return;
  }
}

void Combat::end_round(sim::Random* dice) {
  fight_.round = std::min(greatest, fight_.round + 1);
  fight_.stepped = fight_.defending = false;
  fight_.flask_wait = std::max(0, fight_.flask_wait - 1);
  fight_.weakened = std::max(0, fight_.weakened - 1);
  const bool boss = sim::any(fight_.foes, [](const Foe& foe) { return is_boss(foe.kind); });
  const bool impatient = fight_.round >= (boss ? boss_patient_rounds : patient_rounds);
  for (int mark = 0; mark < most_foes; ++mark) {
    Foe& foe = fight_.foes[mark];
    if (!foe.alive()) continue;
    const int fury =
        (std::exchange(foe.roused, false) ? howl_fury : 0) + (impatient ? impatience : 0);
    foe.fury = std::min(greatest, foe.fury + fury);
    if (impatient) tell({EventKind::enraged, mark});
    const bool warned = facts_of(foe.move).warns || foe.beat < 0;
    show_next_move(foe);
    const bool skips = dice != nullptr && dice->below(100) < guile;
    if (skips && !warned && !facts_of(foe.move).warns) show_next_move(foe);
    if (foe.burning == 0) continue;
    --foe.burning;
    wound(mark, percent(build_.damage, relic_numbers.burn_damage), Blow::burn);
  }
}

bool Combat::uses(Relic relic) const {
  if (build_.has(relic)) tell({.what = EventKind::relic_worked, .relic = relic});
  return build_.has(relic);
}

void Combat::mend(int mark, int amount) {
  Foe& foe = fight_.foes[mark];
  const int mended = std::min(amount, foe.most_health - foe.health);
  foe.health += mended;
  if (mended > 0) tell({EventKind::healed, mark, mended});
}

void Combat::heal(int amount) {
  const int healed = std::min(amount, fight_.wounds);
  fight_.wounds -= healed;
  tell({EventKind::healed, hero, healed});
}

void Combat::gain_stamina(int amount) {
  fight_.stamina = std::min(build_.most_stamina, fight_.stamina + amount);
}

void Combat::please(int amount) {
  if (amount < 0 && fight_.favour + amount < 0) tell({EventKind::booed});
  const int gain = amount > 0 && build_.has(Relic::laurel) ? amount * 2 : amount;
  fight_.favour = std::max(0, fight_.favour + gain);
  if (fight_.favour < favour.full) return;
  fight_.favour = favour.after_ovation;
  fight_.stamina = build_.most_stamina;
  tell({EventKind::ovation, hero, percent(favour.ovation_gold, build_.growth.gold)});
}

}  // namespace gladiator
