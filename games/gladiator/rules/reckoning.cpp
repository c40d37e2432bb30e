#include "games/gladiator/rules/reckoning.hpp"

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// With timing off, a share for a well timed press comes to this.
constexpr int untimed(int share) { return 100 + (share - 100) * untimed_share / 100; }

int total_of(When when, const Build& build, const Fight& fight, int mark,
             std::optional<Deed> deed = {}) {
  int total = 0;
  for (const Trigger& trigger : build.on(when)) {
    if (applies(trigger.effect, build, fight, mark, deed)) total += trigger.effect.amount;
  }
  return total;
}

/// The percentage of his weapon's damage that he puts into a hit.
int force_of(const Build& build, const Fight& fight, Deed deed, int mark) {
  const Handling& handling = build.handling;
  const int cell = fight.foes[mark].cell;
  const int cover =
      sim::count_if(fight.foes, [cell](const Foe& foe) { return foe.alive() && foe.cell < cell; });
  const int loss = handling.step_loss * (near_cell - fight.cell) + handling.cover_loss * cover;
  const int gain = fight.primed + total_of(When::striking, build, fight, mark, deed);
  int share = percent(deed == Deed::heavy ? handling.heavy_share : 100, 100 - loss);
  share = percent(share, 100 + gain);
  if (fight.weakened > 0) share = percent(share, weakened_share);
  return build.untimed ? percent(share, untimed(critical_share)) : share;
}

bool slips_heavy(const Foe& foe) {
  return facts_of(foe.kind).nimble && !sim::is_among(foe.move, Move::howl, Move::stunned);
}

int exposure_of(const Foe& foe) { return foe.exposed > 0 ? exposed_share : 100; }

/// The percentage of a hit that gets through to a foe.
int weakness_of(const Build& build, const Foe& foe, Deed deed) {
  const BodyType hide = facts_of(foe.kind).hide;
  const bool heavy = deed == Deed::heavy;
  const bool crushes = build.handling.crushes;
  if ((heavy && slips_heavy(foe)) || is_faded(build, foe)) return 0;
  int share = 100;
  if (hide == BodyType::bones && crushes) share = crushed_share;
  if (hide == BodyType::armoured && !crushes && !heavy) share = armoured_share;
  if (hide == BodyType::spirit && !build.enchanted) share = spirit_share;
  if (facts_of(foe.move).shields && !heavy) share = percent(share, shielded_share);
  return percent(share, exposure_of(foe));
}

/// The percentage of its power that a foe puts into each hit.
int effort_of(const Foe& foe) {
  const int share = percent(facts_of(foe.move).share, 100 + foe.fury);
  return foe.weakened > 0 ? percent(share, weakened_share) : share;
}

}  // namespace

bool applies(const Effect& effect, const Build& build, const Fight& fight, int mark,
             std::optional<Deed> deed) {
  if (effect.every > 1 && (fight.attacks + 1) % effect.every != 0) return false;
  const auto foe = [&] { return mark >= 0 ? fight.foes[mark] : Foe{}; };
  switch (effect.need) {
    case Need::bleeding: return foe().bleeding > 0;
    case Need::burning: return foe().burning > 0;
    case Need::exposed: return foe().exposed > 0;
    case Need::shot: return facts_of(foe().move).reach == Reach::shot;
    case Need::close: return facts_of(foe().move).reach != Reach::shot;
    case Need::hurt: return fight.wounds * 2 > build.most_health;
    case Need::far: return fight.cell == far_cell;
    case Need::still: return fight.steps == 0;
    case Need::attack: return deed == Deed::attack;
    case Need::nothing: break;
  }
  return true;
}

int damage_dealt(const Build& build, const Fight& fight, Deed deed, int mark) {
  const int weakness = weakness_of(build, fight.foes[mark], deed);
  if (weakness == 0) return 0;
  return std::max(1, percent(build.damage, percent(force_of(build, fight, deed, mark), weakness)));
}

bool would_break(const Foe& foe) { return facts_of(foe.move).breakable && !slips_heavy(foe); }

bool is_faded(const Build& build, const Foe& foe) {
  return foe.move == Move::fade && !build.enchanted;
}

int damage_shown(const Build& build, const Fight& fight, const Foe& foe) {
  int share = effort_of(foe);
  if (share == 0) return 0;
  share = percent(share, 100 - total_of(When::struck, build, fight, mark_at(fight, foe.cell)));
  if (fight.open) share = percent(share, exposed_share);
  if (build.untimed) share = percent(share, untimed(parried_share));
  return std::max(1, percent(foe.power, share));
}

int through_defence(const Build& build, int damage) {
  // A parry behind the shield is worth more than the plain one that `damage` allows for.
  const int knack = build.untimed ? untimed(perfect_share) * 100 / untimed(parried_share) : 100;
  return percent(damage, percent(build.defended_share, knack));
}

int damage_to_friend(const Build& build, const Foe& foe, const Foe& other) {
  const int share = percent(friendly_share, 100 + build.always[Does::treachery]);
  const int whole = percent(foe.power, effort_of(foe)) * facts_of(foe.move).hits;
  return percent(whole, percent(share, exposure_of(other)));
}

int count_inflicted(const Foe& foe) {
  const MoveFacts& move = facts_of(foe.move);
  return move.inflicts == Status::bleed ? std::max(1, percent(foe.power, move.count) / 2 + 1)
                                        : move.count;
}

bool reaches(const Fight& fight, const Foe& foe) {
  return covers(foe.aim, fight.cell) && (foe.move != Move::riposte || foe.provoked);
}

bool takes_turn(const Fight& fight, const Foe& foe) {
  if (!foe.alive()) return false;
  if (foe.move == Move::riposte) return foe.provoked;
  if (foe.move == Move::guard) return !is_boss(foe.kind) && next_foe(fight, foe.cell, -1) >= 0;
  return !sim::is_among(foe.move, Move::fade, Move::stunned);
}

int toll_of(const Build& build, const Foe& foe, Status status) {
  if (status == Status::bleed) return percent(foe.bleeding, exposure_of(foe));
  if (status != Status::burn || foe.burning == 0) return 0;
  const int share = percent(burn_share, 100 + build.always[Does::burn_gain]);
  return percent(build.damage, percent(share, exposure_of(foe)));
}

int toll_of(const Build& build, const Fight& fight, Status status) {
  if (status == Status::bleed) return fight.bleeding;
  return status == Status::burn && fight.burning > 0 ? percent(build.most_health, scorch_share) : 0;
}

int healing_of(const Build& build, const Fight& fight) {
  return std::min(fight.wounds, percent(build.most_health, heal_share));
}

bool can_do(const Fight& fight, Deed deed) {
  if (deed == Deed::heavy) return fight.stamina >= heavy_stamina;
  return deed != Deed::heal || (fight.flask_wait == 0 && fight.wounds > 0);
}

int stamina_for_step(const Build& build, const Fight& fight, int way) {
  return is_shove(fight, way) ? build.shove_stamina : build.step_stamina;
}

bool can_step(const Build& build, const Fight& fight, int way) {
  if (fight.steps >= build.steps || fight.stunned > 0 || is_won(fight)) return false;
  if (fight.stamina < stamina_for_step(build, fight, way)) return false;
  if (!is_shove(fight, way)) return fight.cell + way >= far_cell;
  // No boss is moved, and the back cell has nothing behind it.
  const Foe& front = fight.foes[next_foe(fight, near_cell)];
  if (is_boss(front.kind) || front.cell == cell_count - 1) return false;
  const Foe& behind = fight.foes[mark_at(fight, front.cell + 1)];
  return !behind.alive() || !is_boss(behind.kind);
}

int mark_at(const Fight& fight, int cell) {
  int mark = most_foes - 1;
  while (mark > 0 && fight.foes[mark].cell != cell) --mark;
  return mark;
}

int next_foe(const Fight& fight, int cell, int way) {
  int next = -1;
  for (int mark = 0; mark < static_cast<int>(fight.foes.size()); ++mark) {
    const Foe& foe = fight.foes[mark];
    if (!foe.alive() || (foe.cell - cell) * way <= 0) continue;
    if (next < 0 || (foe.cell - fight.foes[next].cell) * way < 0) next = mark;
  }
  return next;
}

int next_to_reply(const Fight& fight) {
  for (int cell = front_cell; cell < cell_count; ++cell) {
    const int mark = mark_at(fight, cell);
    if (!fight.foes[mark].acted && takes_turn(fight, fight.foes[mark])) return mark;
  }
  return -1;
}

}  // namespace gladiator
