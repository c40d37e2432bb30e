// A fighter's side of an attack: its aim, its step forward, and what it lets go.

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

bool is_swing(const Move& move) { return move.speed == 0 && move.ring == 0; }

/// The foe that an attack toward `aim` is most likely meant for. A steered one spares those behind.
int assisted_target(const State& state, const Cause& cause, Vec2 aim, bool steered) {
  const Move& move = move_of(state.setup, cause);
  const float reach = is_swing(move) ? move.reach + assist_margin : 2 * arena_reach;
  int target = nobody;
  float best = 0;
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& foe = state.fighters[other];
    const Vec2 apart = foe.position - state.fighters[cause.by].position;
    const float distance = sim::length(apart);
    const float ahead = sim::dot(sim::direction(apart), aim);
    if (!state.foes(cause.by, other) || !foe.standing() || distance > reach) continue;
    if (is_swing(move) && (is_floored(foe) || (steered && ahead < 0))) continue;
    const float merit =
        30 - distance + ahead * (is_swing(move) ? 1 : 2.5F) - (is_floored(foe) ? 9 : 0);
    if (merit <= best) continue;
    best = merit;
    target = other;
  }
  return target;
}

/// How far ahead the attack's foe stands, within its reach.
float distance_to_aim(const State& state, const Cause& cause) {
  const Fighter& fighter = state.fighters[cause.by];
  const float reach = move_of(state.setup, cause).reach;
  const int target = assisted_target(state, cause, sim::from_heading(fighter.heading), false);
  if (target == nobody) return reach;
  return std::min(reach, sim::distance(state.fighters[target].position, fighter.position));
}

void shoot(State& state, const Cause& cause) {
  const Fighter& fighter = state.fighters[cause.by];
  const Move& move = move_of(state.setup, cause);
  // What makes a ring comes down where its foe stood, so that a near miss still counts.
  const float flight =
      move.ring > 0 ? std::min(move.reach, distance_to_aim(state, cause) + 1) : move.reach;
  state.shots.push_back({.cause = cause,
                         .position = fighter.position,
                         .velocity = sim::from_heading(fighter.heading) * move.speed,
                         .lasts = sim::ticks(flight / move.speed)});
}

void lay_mine(State& state, const Cause& cause) {
  const Fighter& fighter = state.fighters[cause.by];
  const Vec2 toss = sim::from_heading(fighter.heading) * distance_to_aim(state, cause);
  state.traps.push_back(
      {.cause = cause,
       .position = sim::limit(fighter.position + toss, arena_reach - body_radius),
       .lasts = cause.attack == Attack::finisher ? finisher_mine_ticks : mine_ticks});
}

void loose(State& state, int seat, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  const Cause cause = fighter.move;
  events.push_back({.what = EventKind::loosed, .seat = seat, .cause = cause});
  if (state.phase != Phase::fight) return;
  if (cause.attack == Attack::thrown) fighter.carrying.reset();
  if (cause.attack == Attack::skill) {
    gain_energy(state, seat, move_of(state, seat).energy + elements[entrant.element].extra_energy,
                events);
  }
  if (!is_cast(cause.attack)) {
    if (move_of(state, seat).speed > 0) shoot(state, cause);
    return;
  }
  switch (shape_of(entrant, cause.attack)) {
    case Shape::burst: return begin_wave(state, cause, fighter.position, events);
    case Shape::projectile: return shoot(state, cause);
    case Shape::trap: return lay_mine(state, cause);
    case Shape::rush: return;
  }
}

void rush_on(State& state, int seat, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const Move& move = move_of(state, seat);
  const int last = move.wind_up + move.active - 1;
  bool arrived = fighter.since == last;
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& foe = state.fighters[other];
    arrived = arrived || (state.foes(seat, other) && !is_floored(foe) && !is_dodging(foe) &&
                          sim::within(foe.position, fighter.position, rush_contact));
  }
  fighter.velocity = sim::from_heading(fighter.heading) * (arrived ? 2 : move.speed);
  if (!arrived) return;
  fighter.since = last;
  if (state.phase == Phase::fight) begin_wave(state, fighter.move, fighter.position, events);
}

}  // namespace

void begin_attack(State& state, const Cause& cause, Vec2 stick, Events& events) {
  Fighter& fighter = state.fighters[cause.by];
  const Move& move = move_of(state.setup, cause);
  // A combo that has connected stays on its foe, wherever the stick has strayed.
  const bool steered = stick != Vec2{} && !fighter.connected;
  const Vec2 aim = steered ? sim::direction(stick) : sim::from_heading(fighter.heading);
  const int target = assisted_target(state, cause, aim, steered);
  const float usual = families[state.setup.entrants[cause.by].family].lunge;
  const float most = usual * (fighter.connected || cause.attack == Attack::smash ? 1.8F : 1);
  float lunge = most * 0.4F;
  fighter.heading = sim::heading_of(aim);
  if (target != nobody) {
    const Fighter& foe = state.fighters[target];
    const float seconds = static_cast<float>(move.wind_up) * sim::tick_seconds;
    const Vec2 slide = fighter.connected ? foe.velocity * std::min(seconds, 0.13F) : Vec2{};
    const Vec2 apart = foe.position + slide - fighter.position;
    fighter.heading = sim::heading_of(apart);
    lunge = std::clamp((sim::length(apart) - move.reach * 0.76F) / seconds, 0.0F, most);
  }
  if (is_swing(move)) fighter.velocity = sim::from_heading(fighter.heading) * lunge;
  begin_doing(fighter, Doing::attacking);
  fighter.move = cause;
  events.push_back({.what = EventKind::move_began, .seat = cause.by, .cause = cause});
}

void carry_on_attack(State& state, int seat, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const Move& move = move_of(state, seat);
  const bool winding = fighter.since < move.wind_up;
  if (winding && !is_swing(move)) track_foe(state, fighter.move);
  // A strike that waits to learn whether it is held has taken its step already.
  if (!winding || !is_swing(move) || fighter.held > move.wind_up) fighter.velocity *= 1 - grip;
  if (fighter.since == move.wind_up) loose(state, seat, events);
  if (is_casting(fighter) && !winding && fighter.since < move.wind_up + move.active &&
      shape_of(state.setup.entrants[seat], fighter.move.attack) == Shape::rush) {
    rush_on(state, seat, events);
  }
}

void track_foe(State& state, const Cause& cause) {
  Fighter& fighter = state.fighters[cause.by];
  const int target = assisted_target(state, cause, sim::from_heading(fighter.heading), false);
  const Vec2 way =
      target != nobody ? state.fighters[target].position - fighter.position : fighter.velocity;
  if (sim::length_squared(way) < 0.01F) return;
  fighter.heading = sim::turn_toward(fighter.heading, sim::heading_of(way), tracking);
}

float range_of(const Setup& setup, const Cause& cause) {
  const Move& move = move_of(setup, cause);
  if (!is_swing(move)) return move.reach + wave_reach(setup, cause) * (move.reach > 0 ? 0.3F : 1);
  const float lunge = families[setup.entrants[cause.by].family].lunge;
  return move.reach + 0.75F * lunge * static_cast<float>(move.wind_up) * sim::tick_seconds;
}

}  // namespace tubbyverse
