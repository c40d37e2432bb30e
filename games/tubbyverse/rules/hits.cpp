#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

struct Blow {
  int by = 0;
  int seat = 0;
  Doing move{};
  Vec2 from;
};

void find_strikes(State& state, int seat, std::vector<Blow>& blows) {
  Fighter& fighter = state.fighters[seat];
  if (!is_strike(fighter.doing)) return;
  const Move& move = move_of(fighter.doing);
  if (fighter.since < move.wind_up || fighter.since >= move.wind_up + move.active) return;
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& foe = state.fighters[other];
    const Vec2 apart = foe.position - fighter.position;
    if (!state.foes(seat, other) || (fighter.met & bit_of(other)) != 0 || is_floored(foe)) continue;
    const bool in_arc =
        sim::length(apart) < body_radius ||
        sim::dot(sim::direction(apart), sim::from_heading(fighter.heading)) >= strike_arc;
    if (!in_arc || sim::length(apart) > strike_reach) continue;
    fighter.met |= bit_of(other);
    fighter.connected = fighter.connected || !is_dodging(foe);
    blows.push_back({seat, other, fighter.doing, fighter.position});
  }
}

void spread_wave(const State& state, Wave& wave, std::vector<Blow>& blows) {
  const float radius =
      wave_reach(state, wave.owner, wave.move) * static_cast<float>(++wave.age) / wave_ticks;
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& foe = state.fighters[seat];
    if (!state.foes(wave.owner, seat) || (wave.passed & bit_of(seat)) != 0) continue;
    if (!sim::within(foe.position, wave.centre, radius + body_radius / 2)) continue;
    wave.passed |= bit_of(seat);
    if (!is_floored(foe)) blows.push_back({wave.owner, seat, wave.move, wave.centre});
  }
}

float damage_of(const State& state, const Blow& blow) {
  const Entrant& entrant = state.setup.entrants[blow.by];
  const Fighter& victim = state.fighters[blow.seat];
  const auto attack = static_cast<float>(state.fighters[blow.by].bonus[Stat::attack]);
  const auto defense = static_cast<float>(victim.bonus[Stat::defense]);
  float damage = move_of(blow.move).damage * physiques[entrant.look.build].power;
  if (blow.move == Doing::skill) damage *= elements[entrant.element].damage;
  if (victim.status[Status::guarded] > 0) damage *= guarded_damage_share;
  return damage * (1 + attack * bonuses[Stat::attack].worth) *
         (1 - defense * bonuses[Stat::defense].worth);
}

void knock_back(State& state, const Blow& blow) {
  Fighter& victim = state.fighters[blow.seat];
  const Move& move = move_of(blow.move);
  const Power plain;
  const Power& power =
      blow.move == Doing::skill ? elements[state.setup.entrants[blow.by].element] : plain;
  const bool out = victim.health <= 0;
  // A finisher cannot be interrupted, only dodged.
  if (!out && victim.doing == Doing::finisher && victim.since < move_of(victim.doing).wind_up)
    return;

  const bool launches =
      out || move.stun == 0 || power.launches || ++victim.flurry >= longest_flurry;
  const float growth = 1 + knockback_growth * (1 - victim.health / full_health);
  const float push =
      launches ? std::max(move.knockback * power.push, 5.0F) : move.knockback * power.push;
  Vec2 away = sim::direction(victim.position - blow.from);
  if (away == Vec2{}) away = -sim::from_heading(victim.heading);
  const float weight = physiques[state.setup.entrants[blow.seat].look.build].weight;
  victim.velocity = away * (push < 0 ? push : push * growth / weight);
  victim.heading = sim::heading_of(-away);
  if (launches) {
    begin_doing(victim, out ? Doing::out : Doing::flying);
    victim.climb = launch_climb * (out ? 1.45F : blow.move == Doing::finisher ? 1.3F : 1);
  } else {
    begin_doing(victim, power.daze > 0 ? Doing::dazed : Doing::stunned);
    victim.lasts = std::max(power.daze, move.stun);
  }
}

void work_element(State& state, const Blow& blow, Events& events) {
  const Power& power = elements[state.setup.entrants[blow.by].element];
  Fighter& victim = state.fighters[blow.seat];
  if (power.on_foe) victim.status[*power.on_foe] = status_ticks[*power.on_foe];
  if (power.on_self) state.fighters[blow.by].status[*power.on_self] = status_ticks[*power.on_self];
  const int stolen = std::min(victim.energy, power.energy_theft);
  victim.energy -= stolen;
  gain_energy(state, blow.by, stolen, events);
  if (power.drain > 0) heal(state, blow.by, power.drain, events);
}

void deal(State& state, const Blow& blow, Events& events) {
  Fighter& victim = state.fighters[blow.seat];
  Fighter& attacker = state.fighters[blow.by];
  if (!victim.standing()) return;
  if (is_dodging(victim)) {
    events.push_back(
        {.what = EventKind::dodged, .seat = blow.seat, .by = blow.by, .move = blow.move});
    ++victim.dodges;
    return gain_energy(state, blow.seat, dodge_energy, events);
  }
  const float damage = damage_of(state, blow);
  attacker.damage_dealt += std::min(damage, victim.health);
  victim.health = std::max(0.0F, victim.health - damage);
  victim.last_hurt_by = blow.by;
  events.push_back({EventKind::hit, blow.seat, blow.by, blow.move, damage});
  knock_back(state, blow);
  gain_energy(state, blow.seat, static_cast<int>(damage * energy_for_health_lost), events);
  if (is_strike(blow.move)) {
    gain_energy(state, blow.by, move_of(blow.move).energy, events);
  } else {
    work_element(state, blow, events);
  }
  if (victim.standing()) return;
  victim.out_at = state.clock;
  victim.status = {};
  ++attacker.knockouts;
  events.push_back({EventKind::knocked_out, blow.seat, blow.by, blow.move});
}

}  // namespace

float wave_reach(const State& state, int owner, Doing move) {
  return move == Doing::finisher ? finisher_reach
                                 : elements[state.setup.entrants[owner].element].reach;
}

void trade_blows(State& state, Events& events) {
  std::vector<Blow> blows;
  for (int seat = 0; seat < state.seats(); ++seat) find_strikes(state, seat, blows);
  for (Wave& wave : state.waves) spread_wave(state, wave, blows);
  std::erase_if(state.waves, [](const Wave& wave) { return wave.age >= wave_ticks; });
  for (const Blow& blow : blows) deal(state, blow, events);
}

void wear_statuses(State& state, Events& events) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    Fighter& fighter = state.fighters[seat];
    const auto smarts = [&](Status status, int period) {
      return fighter.status[status] % period == 1;
    };
    if ((smarts(Status::burning, burn_period) || smarts(Status::poisoned, poison_period)) &&
        fighter.health > 1) {
      fighter.health -= 1;
      if (fighter.last_hurt_by != nobody) state.fighters[fighter.last_hurt_by].damage_dealt += 1;
      events.push_back({.what = EventKind::smarted, .seat = seat, .amount = 1});
    }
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
