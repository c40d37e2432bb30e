// His turn: steps, shoves and deeds, and what the crowd makes of them.
#include "games/gladiator/rules/combat.hpp"

#include <utility>

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {

int living_target(const Fight& fight, int wanted) {
  const int marks = static_cast<int>(fight.foes.size());
  if (wanted >= 0 && wanted < marks && fight.foes[wanted].alive()) return wanted;
  return std::max(0, next_foe(fight, near_cell));
}

void Combat::begin(std::vector<Foe> foes) {
  fight_ = {.wounds = std::min(fight_.wounds, build_.most_health - 1),
            .stamina = build_.first_stamina,
            .flask_wait = fight_.flask_wait,
            .favour = fight_.favour,
            .feather_spent = fight_.feather_spent,
            .foes = std::move(foes)};
  for (Foe& foe : fight_.foes) take_aim(foe, fight_.cell);
  fire(When::fight_begins, -1);
  fight_.open = fight_.exposed > 0;
}

void Combat::step(int way, int mark) {
  fight_.stamina -= stamina_for_step(build_, fight_, way);
  if (is_shove(fight_, way)) {
    shove();
  } else {
    fight_.cell += way;
    tell({EventKind::stepped, hero, way});
    fire(way < 0 ? When::step_back : When::step_in, mark);
  }
  ++fight_.steps;
}

void Combat::shove() {
  const int front = next_foe(fight_, near_cell);
  const int behind = mark_at(fight_, fight_.foes[front].cell + 1);
  // Neither meant to move, so their blows fall a cell from where they were aimed.
  Cells& aim = fight_.foes[front].aim;
  aim = (aim * 2) & cells_between(0, cell_count);
  fight_.foes[behind].aim /= 2;
  tell({EventKind::shoved, front, 1});
  change_places(front, behind);
  fire(When::shove, front);
}

void Combat::perform(Deed deed, int mark, bool timed) {
  if (is_blow(deed)) {
    strike(deed, mark, timed);
  } else if (deed == Deed::defend) {
    fight_.defending = true;
    fire(When::defend, mark);
  } else {
    fight_.bleeding = fight_.burning = 0;
    heal(healing_of(build_, fight_));
    // This round's end takes one off.
    fight_.flask_wait = build_.flask_rounds + 1;
    fire(When::heal, mark);
  }
  if (!is_blow(deed)) please(favour.dullness);
  // These count his turns, so what a foe inflicts next lasts for as many as it says.
  wear_off(fight_, {Status::stun, Status::exposed, Status::weak});
}

void Combat::strike(Deed deed, int mark, bool timed) {
  const bool heavy = deed == Deed::heavy;
  const bool breaks = heavy && would_break(fight_.foes[mark]);
  const int behind = next_foe(fight_, fight_.foes[mark].cell);
  gain_stamina(heavy ? -heavy_stamina : stamina_regained);
  for (const Trigger& trigger : build_.on(When::striking)) {
    if (trigger.relic && applies(trigger.effect, build_, fight_, mark, deed)) {
      tell({.what = EventKind::relic_worked, .relic = *trigger.relic});
    }
  }
  // The thrust passes through before the foe in front has fallen out of the way.
  if (heavy && build_.handling.pierces && behind >= 0) hit(deed, behind, timed);
  const int phase = fight_.foes[mark].phase;
  const bool landed = hit(deed, mark, timed);
  for (int more = heavy ? build_.handling.heavy_hits - 1 : 0; landed && more > 0; --more) {
    if (!is_won(fight_)) hit(deed, living_target(fight_, mark), timed);
  }
  fight_.primed = 0;
  if (landed) {
    if (breaks && fight_.foes[mark].phase == phase) stun(mark);
    fire(heavy ? When::heavy : When::attack, mark);
    const int knack = timed ? favour.timing : build_.untimed ? favour.untimed : 0;
    please(knack + (breaks ? favour.breaking : 0));
  }
  if (!heavy) fight_.attacks = std::min(greatest, fight_.attacks + 1);
}

bool Combat::hit(Deed deed, int mark, bool timed) {
  Foe& foe = fight_.foes[mark];
  if (!foe.alive()) return true;
  int damage = damage_dealt(build_, fight_, deed, mark);
  if (damage == 0) {
    tell({EventKind::damaged, mark, 0, Blow::missed});
    return false;
  }
  if (timed) damage = percent(damage, critical_share);
  const int left = foe.health - damage;
  if (left > 0 && left * 100 < foe.most_health * build_.always[Does::execute]) damage = foe.health;
  const bool blocked = deed == Deed::attack && facts_of(foe.move).shields;
  foe.provoked = foe.move == Move::riposte && covers(foe.aim, fight_.cell);
  wound(mark, damage, timed ? Blow::timed : blocked ? Blow::blocked : Blow::plain);
  fire(When::hit, mark);
  return true;
}

void Combat::please(int amount) {
  if (amount < 0 && fight_.favour + amount < 0) tell({EventKind::booed});
  const int gain = amount > 0 ? percent(amount, 100 + build_.always[Does::favour_gain]) : amount;
  fight_.favour = std::max(0, fight_.favour + gain);
  if (fight_.favour < favour.full) return;
  fight_.favour = favour.after_ovation;
  fight_.stamina = build_.most_stamina;
  tell({EventKind::ovation, hero, percent(favour.ovation_gold, build_.growth.gold)});
  fire(When::ovation, -1);
}

void Combat::play_order(const Order& order) {
  const int way = order.steps < 0 ? -1 : 1;
  for (int left = std::abs(order.steps); left > 0 && can_step(build_, fight_, way); --left) {
    step(way, living_target(fight_, order.target));
  }
  if (order.deed && !is_won(fight_) && can_do(fight_, *order.deed)) {
    perform(*order.deed, living_target(fight_, order.target), false);
  }
}

void Combat::play_replies() {
  for (int mark = 0; !is_lost(build_, fight_) && (mark = next_to_reply(fight_)) >= 0;) {
    reply(mark, false);
  }
}

}  // namespace gladiator
