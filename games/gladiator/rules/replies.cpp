// The foes' turn, and the end of a round.
#include <utility>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

bool has_boss(const Fight& fight) {
  return sim::any(fight.foes, [](const Foe& foe) { return foe.alive() && is_boss(foe.kind); });
}

}  // namespace

void Combat::reply(int mark, bool timed) {
  Foe& foe = fight_.foes[mark];
  const Move move = foe.move;
  foe.acted = true;
  if (facts_of(move).reach == Reach::none) {
    gesture(mark);
  } else {
    assail(mark, timed);
  }
  if (foe.alive() && foe.move == move) sidle(mark);
}

void Combat::assail(int mark, bool timed) {
  Foe& foe = fight_.foes[mark];
  const MoveFacts& move = facts_of(foe.move);
  const bool explodes = foe.move == Move::blast;
  const bool lands = reaches(fight_, foe);
  foe.eager = !lands || (foe.eager && !lunges(foe));
  // His own blow is reckoned first, so that nothing in between changes what was shown.
  const Foe striker = foe;
  if (lands) {
    suffer(mark, timed);
  } else {
    tell({EventKind::damaged, hero, 0, Blow::missed, mark});
    fire(When::dodge, mark);
    please(favour.dodge);
  }
  if (is_lost(build_, fight_)) return;
  if (explodes && foe.alive()) slay(mark);
  strike_friends(striker, mark);
  if (move.reach != Reach::shot && fight_.riposte > 0 && foe.alive()) {
    wound(mark, std::exchange(fight_.riposte, 0), Blow::riposte);
  }
}

void Combat::suffer(int mark, bool timed) {
  const Foe foe = fight_.foes[mark];
  const MoveFacts& move = facts_of(foe.move);
  const bool defending = fight_.defending;
  int damage = damage_shown(build_, fight_, foe) * move.hits;
  if (defending) damage = through_defence(build_, damage);
  if (timed) damage = percent(damage, defending ? perfect_share : parried_share);
  hurt(damage,
       defending ? (timed ? Blow::perfect : Blow::blocked) : (timed ? Blow::timed : Blow::plain),
       mark);
  if (is_lost(build_, fight_)) return;
  if (foe.move == Move::drain) mend(mark, damage);
  if (!defending) {
    if (move.inflicts) afflict(hero, *move.inflicts, count_inflicted(foe));
    const int cell = std::clamp(fight_.cell + move.drags, far_cell, near_cell);
    if (cell != fight_.cell && build_.always[Does::footing] == 0) {
      tell({EventKind::pushed, hero, cell - std::exchange(fight_.cell, cell), {}, mark});
      reopen_wound(hero);
    }
  }
  if (is_lost(build_, fight_)) return;
  fire(defending ? When::block : When::wound, mark);
  please(timed ? favour.timing : build_.untimed ? favour.untimed : 0);
}

void Combat::strike_friends(const Foe& striker, int mark) {
  const MoveFacts& move = facts_of(striker.move);
  if (move.reach == Reach::counter) return;
  for (int other = 0; other < most_foes; ++other) {
    const Foe& struck = fight_.foes[other];
    if (other == mark || !struck.alive() || !covers(striker.aim, struck.cell)) continue;
    wound(other, damage_to_friend(build_, striker, struck), Blow::friendly, mark);
    if (move.inflicts) afflict(other, *move.inflicts, count_inflicted(striker));
    please(favour.treachery);
  }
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
    ally.brewing = std::max(ally.brewing, howl_fury);
    tell({EventKind::enraged, other});
  }
  if (foe.move == Move::mend) mend(worst, percent(fight_.foes[worst].most_health, mend_share));
}

void Combat::summon(int mark) {
  const Kind minion = facts_of(fight_.foes[mark].kind).minion;
  for (int cell = front_cell; cell < cell_count; ++cell) {
    const int empty = mark_at(fight_, cell);
    if (fight_.foes[empty].alive()) continue;
    fight_.foes[empty] = make_foe(minion, cell, false, build_.growth);
    tell({EventKind::summoned, empty});
    return;
  }
}

void Combat::mend(int mark, int amount) {
  Foe& foe = fight_.foes[mark];
  const int mended = foe.burning > 0 ? 0 : std::min(amount, foe.most_health - foe.health);
  foe.health += mended;
  if (mended > 0) tell({EventKind::healed, mark, mended});
}

void Combat::sidle(int mark) {
  const Foe& foe = fight_.foes[mark];
  const int way = facts_of(foe.move).sidles;
  const int other = way == 0 || is_boss(foe.kind) ? -1 : next_foe(fight_, foe.cell, way);
  if (other < 0 || is_boss(fight_.foes[other].kind)) return;
  tell({EventKind::moved, mark, fight_.foes[other].cell - foe.cell});
  change_places(mark, other);
}

void Combat::pay_tolls() {
  for (const Status status : {Status::bleed, Status::burn}) {
    const Blow blow = status == Status::bleed ? Blow::bleed : Blow::burn;
    for (int mark = 0; mark < most_foes; ++mark) {
      const int toll = toll_of(build_, fight_.foes[mark], status);
      if (toll > 0) wound(mark, toll, blow);
    }
  }
  for (const Status status : {Status::bleed, Status::burn}) {
    const int toll =
        is_won(fight_) || is_lost(build_, fight_) ? 0 : toll_of(build_, fight_, status);
    if (toll > 0) hurt(toll, status == Status::bleed ? Blow::bleed : Blow::burn, hero);
  }
}

void Combat::close_ranks() {
  if (has_boss(fight_)) return;
  for (int cell = front_cell; cell < cell_count; ++cell) {
    const int mark = next_foe(fight_, cell - 1);
    if (mark < 0 || fight_.foes[mark].cell == cell) continue;
    tell({EventKind::moved, mark, cell - fight_.foes[mark].cell});
    std::swap(fight_.foes[mark].cell, fight_.foes[mark_at(fight_, cell)].cell);
  }
}

void Combat::end_round(sim::Random* dice) {
  for (Foe& foe : fight_.foes) foe.acted = true;
  pay_tolls();
  if (is_won(fight_) || is_lost(build_, fight_)) return;
  close_ranks();
  wear_off(fight_, {Status::bleed, Status::burn});
  fight_.open = fight_.exposed > 0;
  fight_.round = std::min(greatest, fight_.round + 1);
  fight_.steps = fight_.riposte = 0;
  fight_.defending = false;
  fight_.flask_wait = std::max(0, fight_.flask_wait - 1);
  const int patience = has_boss(fight_) ? boss_patient_rounds : patient_rounds;
  const bool impatient = fight_.round >= patience + build_.always[Does::patience];
  for (int mark = 0; mark < most_foes; ++mark) {
    Foe& foe = fight_.foes[mark];
    if (!foe.alive()) continue;
    const int fury = std::exchange(foe.brewing, 0) + (impatient ? impatience : 0);
    foe.fury = std::min(greatest, foe.fury + fury);
    if (impatient) tell({EventKind::enraged, mark});
    foe.steady = foe.stunned > 0;
    wear_off(foe, {Status::bleed, Status::burn, Status::stun, Status::exposed, Status::weak});
    const bool warned = facts_of(foe.move).warns || foe.beat < 0;
    show_next_move(foe);
    const bool skips = dice != nullptr && dice->below(100) < guile;
    if (skips && !warned && !facts_of(foe.move).warns) show_next_move(foe);
    take_aim(foe, fight_.cell);
    foe.acted = false;
  }
}

}  // namespace gladiator
