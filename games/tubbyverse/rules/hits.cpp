// What a blow does to the one whom it reaches.

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// The element shapes a skill's blow, and no other.
Power power_of(const State& state, const Cause& cause) {
  return cause.attack == Attack::skill ? elements[state.setup.entrants[cause.by].element] : Power{};
}

bool breaks_guard(const State& state, const Blow& blow) {
  return blow.cause.attack == Attack::smash && state.fighters[blow.seat].doing == Doing::guard;
}

float damage_of(const State& state, const Blow& blow) {
  const Fighter& victim = state.fighters[blow.seat];
  const auto points = [](const Fighter& fighter, Stat stat) {
    return static_cast<float>(fighter.bonus[stat]) * bonuses[stat].worth;
  };
  float damage = move_of(state.setup, blow.cause).damage * power_of(state, blow.cause).damage;
  if (const int by = blow.cause.by; by != nobody) {
    damage *= physiques[state.setup.entrants[by].look.build].power;
    damage *= 1 + points(state.fighters[by], Stat::attack);
  }
  if (victim.status[Status::guarded] > 0) damage *= guarded_damage_share;
  if (victim.doing == Doing::charging) damage *= interrupt_damage;
  if (breaks_guard(state, blow)) damage *= broken_guard_damage;
  return damage * (1 - points(victim, Stat::defense)) / state.setup.entrants[blow.seat].grit;
}

/// A finisher cannot be interrupted, only dodged.
bool shrugs_off(const State& state, const Blow& blow) {
  const Fighter& victim = state.fighters[blow.seat];
  if (victim.doing != Doing::attacking) return false;
  const Move& move = move_of(state, blow.seat);
  if (victim.since >= move.wind_up + move.active) return false;
  return victim.move.attack == Attack::finisher ||
         (move.steady && victim.held == 0 && blow.cause.attack == Attack::strike);
}

void reel(Fighter& fighter, Doing doing, int ticks, Vec2 velocity) {
  begin_doing(fighter, doing);
  fighter.lasts = ticks;
  fighter.velocity = velocity;
}

Vec2 away_from(const Blow& blow, const Fighter& victim) {
  const Vec2 away = sim::direction(victim.position - blow.from);
  return away == Vec2{} ? -sim::from_heading(victim.heading) : away;
}

void knock_back(State& state, const Blow& blow) {
  Fighter& victim = state.fighters[blow.seat];
  const Move& move = move_of(state.setup, blow.cause);
  const Power power = power_of(state, blow.cause);
  const bool out = victim.health <= 0;
  if (!out && shrugs_off(state, blow)) return;
  const Vec2 away = away_from(blow, victim);
  victim.heading = sim::heading_of(-away);
  if (!out && breaks_guard(state, blow))
    return reel(victim, Doing::dazed, broken_guard_ticks, away * 2.0F);

  const bool launches =
      out || move.launches() || power.launches || ++victim.flurry >= longest_flurry;
  const float growth = 1 + knockback_growth * (1 - victim.health / full_health);
  const float push =
      launches ? std::max(move.knockback * power.push, 5.0F) : move.knockback * power.push;
  const float weight = physiques[state.setup.entrants[blow.seat].look.build].weight;
  const Vec2 velocity = away * (push < 0 ? push : push * growth / weight);
  if (!launches) {
    const bool dazes = power.daze > 0 || blow.cause.attack == Attack::thrown;
    return reel(victim, dazes ? Doing::dazed : Doing::stunned, std::max(power.daze, move.stun),
                velocity);
  }
  reel(victim, out ? Doing::out : Doing::flying, 0, velocity);
  victim.climb = launch_climb * (out ? 1.45F : blow.cause.attack == Attack::finisher ? 1.3F : 1);
  if (victim.carrying) state.props.push_back({*victim.carrying, victim.position});
  victim.carrying.reset();
}

void work_element(State& state, const Blow& blow, Events& events) {
  const int by = blow.cause.by;
  const Power& power = elements[state.setup.entrants[by].element];
  Fighter& victim = state.fighters[blow.seat];
  if (power.on_foe) victim.status[*power.on_foe] = status_ticks[*power.on_foe];
  if (power.on_self) state.fighters[by].status[*power.on_self] = status_ticks[*power.on_self];
  const int stolen = std::min(victim.energy, power.energy_theft);
  victim.energy -= stolen;
  gain_energy(state, by, stolen, events);
  if (power.drain > 0) heal(state, by, power.drain, events);
}

/// Whether a dash or a guard saved its victim.
bool is_foiled(State& state, const Blow& blow, Events& events) {
  Fighter& victim = state.fighters[blow.seat];
  const bool blocks = victim.doing == Doing::guard && is_blockable(blow.cause.attack, blow.shot);
  if (!blocks && !is_dodging(victim)) return false;
  events.push_back({blocks ? EventKind::blocked : EventKind::dodged, blow.seat, blow.cause});
  ++victim.dodges;
  gain_energy(state, blow.seat, blocks ? block_energy : dodge_energy, events);
  if (!blocks || !is_quick(blow.cause.attack)) return true;
  Fighter& striker = state.fighters[blow.cause.by];
  if (striker.doing == Doing::attacking &&
      (!blow.shot || sim::within(striker.position, victim.position, rebound_reach))) {
    reel(striker, Doing::dazed, recoil_ticks, -away_from(blow, victim));
  }
  return true;
}

void reward(State& state, const Blow& blow, float dealt, Events& events) {
  const int by = blow.cause.by;
  state.fighters[by].damage_dealt += dealt;
  state.fighters[blow.seat].last_hurt_by = by;
  if (is_cast(blow.cause.attack)) {
    work_element(state, blow, events);
  } else {
    gain_energy(state, by, move_of(state.setup, blow.cause).energy, events);
  }
  const float feed = ring_radius(state) ? late_feed : state.seats() > 2 ? crowd_feed : 0;
  heal(state, by, dealt * feed, events);
}

void knock_out(State& state, const Blow& blow, Events& events) {
  Fighter& victim = state.fighters[blow.seat];
  victim.out_at = state.clock;
  victim.status = {};
  events.push_back({EventKind::knocked_out, blow.seat, blow.cause});
  if (blow.cause.by == nobody) return;
  ++state.fighters[blow.cause.by].knockouts;
  if (nearest_foe(state, blow.cause.by) != nobody)
    heal(state, blow.cause.by, knockout_feed, events);
}

}  // namespace

void deal(State& state, const Blow& blow, Events& events) {
  Fighter& victim = state.fighters[blow.seat];
  if (!victim.standing() || is_foiled(state, blow, events)) return;
  const float damage = damage_of(state, blow);
  const float dealt = std::min(damage, victim.health);
  victim.health -= dealt;
  if (state.setup.sparring && victim.health <= 0) victim.health = full_health;
  events.push_back({EventKind::hit, blow.seat, blow.cause, damage});
  if (breaks_guard(state, blow)) events.push_back({EventKind::guard_broken, blow.seat, blow.cause});
  if (victim.doing == Doing::charging)
    events.push_back({EventKind::interrupted, blow.seat, blow.cause});
  knock_back(state, blow);
  gain_energy(state, blow.seat, static_cast<int>(damage * energy_for_health_lost), events);
  if (const auto status = move_of(state.setup, blow.cause).inflicts)
    victim.status[*status] = status_ticks[*status];
  if (blow.cause.by != nobody) reward(state, blow, dealt, events);
  if (!victim.standing()) knock_out(state, blow, events);
}

void smart(State& state, int seat, Events& events) {
  if (state.fighters[seat].health <= 1) return;
  state.fighters[seat].health -= 1;
  events.push_back({.what = EventKind::smarted, .seat = seat, .amount = 1});
}

void wear_statuses(State& state, Events& events) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    Fighter& fighter = state.fighters[seat];
    const auto smarts = [&](Status status, int period) {
      return fighter.status[status] % period == 1;
    };
    const float before = fighter.health;
    if (smarts(Status::burning, burn_period) || smarts(Status::poisoned, poison_period))
      smart(state, seat, events);
    if (fighter.last_hurt_by != nobody)
      state.fighters[fighter.last_hurt_by].damage_dealt += before - fighter.health;
    for (int& left : fighter.status.rows) left = std::max(0, left - 1);
  }
}

void gain_energy(State& state, int seat, int energy, Events& events) {
  Fighter& fighter = state.fighters[seat];
  if (is_charged(fighter) || !fighter.standing()) return;
  fighter.energy = std::min(full_energy, fighter.energy + energy);
  if (is_charged(fighter)) events.push_back({.what = EventKind::charged, .seat = seat});
}

void heal(State& state, int seat, float health, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const float gained = std::min(health, full_health - fighter.health);
  if (!fighter.standing() || gained <= 0) return;
  fighter.health = std::min(full_health, fighter.health + health);
  events.push_back({.what = EventKind::healed, .seat = seat, .amount = gained});
}

}  // namespace tubbyverse
