// The parts of a tick, and what bots and the view need to know of a fighter.
#pragma once

#include <span>

#include "engine/sim/rules.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {

State start(const Setup& setup);
void step(State& state, std::span<const Input> inputs, Events& events);
std::optional<sim::Outcome> outcome_of(const State& state, int seat);

/// Something has reached `seat`, who may yet dodge it or stop it with a guard.
struct Blow {
  Cause cause;
  int seat = 0;
  Vec2 from;
  /// A shot itself, and not its ring.
  bool shot = false;
};

/// Acts on a seat's presses and carries on what it is doing.
void control(State& state, int seat, const Input& input, Events& events);
/// Starts an attack, turned and stepping toward the foe that it is most likely meant for.
void begin_attack(State& state, const Cause& cause, Vec2 stick, Events& events);
/// Steers an attack, and looses its shot, its mine or its ring when that is due.
void carry_on_attack(State& state, int seat, Events& events);
/// Turns a little toward the foe at which this attack would be aimed.
void track_foe(State& state, const Cause& cause);
/// Moves every body, and keeps them apart and inside the arena.
void move_bodies(State& state, Events& events);
/// Moves swings, shots, traps and waves on, and gives all that they reach. Finding every blow
/// before any is dealt means that no seat strikes first.
std::vector<Blow> find_blows(State& state, Events& events);
void begin_wave(State& state, const Cause& cause, Vec2 centre, Events& events);
void deal(State& state, const Blow& blow, Events& events);
void wear_statuses(State& state, Events& events);
/// The arena's hazard, the closing ring and a rung's twist.
void work_arena(State& state, Events& events);
void lay_pickups(State& state);
void drop_pickup(State& state, int loot, Events& events);
void drop_toys(State& state, Events& events);
void collect_pickups(State& state, Events& events);

void begin_doing(Fighter& fighter, Doing doing);
void gain_energy(State& state, int seat, int energy, Events& events);
void heal(State& state, int seat, float health, Events& events);
/// Takes a point of health, but never the last.
void smart(State& state, int seat, Events& events);

/// `nobody` when none is standing.
int nearest_foe(const State& state, int seat);
float speed_of(const State& state, int seat);
float wave_reach(const Setup& setup, const Cause& cause);
/// From how far an attack can be begun and still land on a foe who stands still.
float range_of(const Setup& setup, const Cause& cause);
/// Nothing until the ring begins to close.
std::optional<float> ring_radius(const State& state);

/// Of a fighter who is attacking.
inline const Move& move_of(const State& state, int seat) {
  return move_of(state.setup, state.fighters[seat].move);
}
inline bool is_doing(const Fighter& fighter, Attack attack) {
  return fighter.doing == Doing::attacking && fighter.move.attack == attack;
}
inline bool is_casting(const Fighter& fighter) {
  return fighter.doing == Doing::attacking && is_cast(fighter.move.attack);
}
inline bool is_charged(const Fighter& fighter) { return fighter.energy >= full_energy; }
inline bool is_dodging(const Fighter& fighter) {
  return fighter.doing == Doing::dash && fighter.since < dash_safe_ticks;
}
/// From a launch until it is back on its feet, nothing can hit it.
inline bool is_floored(const Fighter& fighter) {
  return sim::is_among(fighter.doing, Doing::flying, Doing::down, Doing::rising, Doing::out);
}
inline bool is_reeling(const Fighter& fighter) {
  return sim::is_among(fighter.doing, Doing::stunned, Doing::dazed);
}
/// Whether a guard stops it.
inline bool is_blockable(Attack attack, bool shot) {
  return is_quick(attack) || (shot && sim::is_among(attack, Attack::skill, Attack::thrown));
}

}  // namespace tubbyverse
