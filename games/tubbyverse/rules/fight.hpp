// The parts of a tick, and what bots and the view need to know of a fighter.
#pragma once

#include <span>

#include "engine/sim/rules.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {

State start(const Setup& setup);
void step(State& state, std::span<const Input> inputs, Events& events);
std::optional<sim::Outcome> outcome_of(const State& state, int seat);

/// Acts on a seat's presses and carries on what it is doing.
void control(State& state, int seat, const Input& input, Events& events);
/// Moves every body, and keeps them apart and inside the arena.
void move_bodies(State& state, Events& events);
/// Lands strikes and waves. All are found before any is dealt, so no seat strikes first.
void trade_blows(State& state, Events& events);
void wear_statuses(State& state, Events& events);
void lay_pickups(State& state);
void drop_pickup(State& state, int loot, Events& events);
void collect_pickups(State& state, Events& events);

void begin_doing(Fighter& fighter, Doing doing);
void gain_energy(State& state, int seat, int energy, Events& events);
void heal(State& state, int seat, float health, Events& events);

/// `nobody` when none is standing.
int nearest_foe(const State& state, int seat);
float speed_of(const State& state, int seat);
float wave_reach(const State& state, int owner, Doing move);
inline bool is_charged(const Fighter& fighter) { return fighter.energy >= full_energy; }
inline bool is_dodging(const Fighter& fighter) {
  return fighter.doing == Doing::dash && fighter.since < dash_safe_ticks;
}
/// From a launch until it is back on its feet, nothing can hit it.
inline bool is_floored(const Fighter& fighter) {
  return sim::is_among(fighter.doing, Doing::flying, Doing::down, Doing::rising, Doing::out);
}

}  // namespace tubbyverse
