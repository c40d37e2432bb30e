// What a fighter is about to do, and whether a player has to answer it.
#pragma once

#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

/// An attack that is on its way: a CPU's brace, a charge, or a wind-up.
struct Intent {
  Cause cause;
  /// From 0 to 1, as it comes nearer.
  float ripeness = 0;
};

std::optional<Intent> intent_of(const State& state, int seat, float blend);
/// Whether what `by` leaves or looses could hurt a person. `by` may be `nobody`.
bool is_hostile(const State& state, int by);
/// Whether this fighter is about to attack with a person in its range and its way.
bool is_threat(const State& state, int seat);
/// Whether a person stands this near to a place.
bool endangers(const State& state, Vec2 place, float radius);
/// From the end of a rush's wind-up until it arrives.
bool is_rushing(const Setup& setup, const Fighter& fighter);

/// Where a shot now in flight will end, if nobody moves.
Vec2 landing_of(const State& state, const Missile& shot);
/// Where an attack that is not a swing would end if it were loosed now. It is tried out in
/// `rehearsal`, whose memory is used again.
Vec2 landing_of(const State& state, const Cause& cause, State& rehearsal);

}  // namespace tubbyverse
