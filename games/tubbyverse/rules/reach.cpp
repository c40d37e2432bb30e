// Whom swings, shots, traps and waves reach in a tick.

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

bool can_meet(const State& state, const Cause& cause, Seats met, int seat) {
  return state.foes(cause.by, seat) && (met & bit_of(seat)) == 0 &&
         !is_floored(state.fighters[seat]);
}

void swing(State& state, int seat, std::vector<Blow>& blows) {
  Fighter& fighter = state.fighters[seat];
  if (fighter.doing != Doing::attacking) return;
  const Move& move = move_of(state, seat);
  if (move.speed > 0 || move.ring > 0) return;
  if (fighter.since < move.wind_up || fighter.since >= move.wind_up + move.active) return;
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& foe = state.fighters[other];
    const Vec2 apart = foe.position - fighter.position;
    if (!can_meet(state, fighter.move, fighter.met, other) || sim::length(apart) > move.reach)
      continue;
    const float ahead = sim::dot(sim::direction(apart), sim::from_heading(fighter.heading));
    if (sim::length(apart) >= body_radius && ahead < move.arc - 1e-3F) continue;
    fighter.met |= bit_of(other);
    fighter.connected = fighter.connected || !is_dodging(foe);
    blows.push_back({fighter.move, other, fighter.position});
  }
}

void fly(State& state, Missile& shot, std::vector<Blow>& blows, Events& events) {
  if (++shot.age <= 0) return;
  const Move& move = move_of(state.setup, shot.cause);
  const Vec2 from = shot.position - sim::direction(shot.velocity);
  shot.position += shot.velocity * sim::tick_seconds;
  Seats guarding = 0;
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& foe = state.fighters[seat];
    if (!can_meet(state, shot.cause, shot.met, seat) ||
        !sim::within(foe.position, shot.position, move.girth + body_radius)) {
      continue;
    }
    shot.met |= bit_of(seat);
    const bool stopped = foe.doing == Doing::guard && is_blockable(shot.cause.attack, true);
    if (move.ring == 0 || stopped || is_dodging(foe))
      blows.push_back({shot.cause, seat, from, true});
    if (stopped) guarding |= bit_of(seat);
    if (is_dodging(foe) || move.pierces) continue;
    shot.lasts = shot.age;
    break;
  }
  if (shot.cause.by != nobody && sim::length(shot.position) > widest_ring) shot.lasts = shot.age;
  if (shot.age < shot.lasts) return;
  events.push_back({.what = EventKind::shot_ended, .cause = shot.cause, .place = shot.position});
  if (move.ring == 0) return;
  begin_wave(state, shot.cause, shot.position, events);
  state.waves.back().passed = guarding;
}

void lie_in_wait(State& state, Trap& trap, Events& events) {
  const bool live = ++trap.age >= arming_ticks && trap.cause.by != nobody;
  for (int seat = 0; live && seat < state.seats(); ++seat) {
    const Fighter& foe = state.fighters[seat];
    if (can_meet(state, trap.cause, 0, seat) && !is_dodging(foe) &&
        sim::within(foe.position, trap.position, mine_trigger)) {
      trap.lasts = trap.age;
    }
  }
  if (trap.age >= trap.lasts) begin_wave(state, trap.cause, trap.position, events);
}

void spread(const State& state, Wave& wave, std::vector<Blow>& blows) {
  const float radius =
      wave_reach(state.setup, wave.cause) * static_cast<float>(++wave.age) / wave_ticks;
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (!sim::within(state.fighters[seat].position, wave.centre, radius + body_radius / 2))
      continue;
    if (can_meet(state, wave.cause, wave.passed, seat))
      blows.push_back({wave.cause, seat, wave.centre});
    wave.passed |= bit_of(seat);
  }
}

}  // namespace

float wave_reach(const Setup& setup, const Cause& cause) {
  const float ring = move_of(setup, cause).ring;
  if (cause.attack != Attack::skill) return ring;
  return ring * elements[setup.entrants[cause.by].element].reach;
}

void begin_wave(State& state, const Cause& cause, Vec2 centre, Events& events) {
  state.waves.push_back({.cause = cause, .centre = centre});
  events.push_back({.what = EventKind::wave_began, .cause = cause, .place = centre});
}

std::vector<Blow> find_blows(State& state, Events& events) {
  std::vector<Blow> blows;
  for (int seat = 0; seat < state.seats(); ++seat) swing(state, seat, blows);
  for (Missile& shot : state.shots) fly(state, shot, blows, events);
  for (Trap& trap : state.traps) lie_in_wait(state, trap, events);
  for (Wave& wave : state.waves) spread(state, wave, blows);
  const auto is_spent = [](const auto& thing) { return thing.age >= thing.lasts; };
  std::erase_if(state.shots, is_spent);
  std::erase_if(state.traps, is_spent);
  std::erase_if(state.waves, [](const Wave& wave) { return wave.age >= wave_ticks; });
  return blows;
}

}  // namespace tubbyverse
