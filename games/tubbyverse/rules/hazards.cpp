// What the arena does to a fight: its hazard, the closing ring, and a rung's twist.

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

constexpr int first_hazard = sim::ticks(4);

int ring_start(const Setup& setup) {
  return setup.twist == Twist::closing ? early_ring_begins : ring_begins;
}

/// It comes for one of the fighters, by chance.
void warn_of_hazard(State& state, Events& events) {
  const Move& move = hazards[state.setup.arena];
  const Cause cause{.attack = Attack::hazard};
  const Fighter& chosen = state.fighters[state.random.below(state.seats())];
  const Vec2 aim = chosen.standing() ? chosen.position : state.random.in_disc(arena_reach / 2);
  Vec2 place;
  if (move.speed > 0) {
    const Vec2 way = state.random.on_circle();
    place = aim - way * (sim::dot(aim, way) + move.reach / 2);
    state.shots.push_back(
        {cause, place, way * move.speed, -move.wind_up, sim::ticks(move.reach / move.speed)});
  } else {
    for (int vent = 0; vent < vent_count; ++vent) {
      if (sim::distance(vent_at(vent), aim) < sim::distance(place, aim)) place = vent_at(vent);
    }
    state.traps.push_back({.cause = cause, .position = place, .lasts = move.wind_up});
  }
  events.push_back({.what = EventKind::hazard_warned, .cause = cause, .place = place});
}

void rouse_boss(State& state, Events& events) {
  const int seat = state.seats() - 1;
  Fighter& boss = state.fighters[seat];
  if (boss.roused || !boss.standing() || boss.health > full_health / 2) return;
  boss.roused = true;
  for (const Status status : {Status::guarded, Status::hasted})
    boss.status[status] = status_ticks[status];
  gain_energy(state, seat, full_energy, events);
  events.push_back({.what = EventKind::roused, .seat = seat});
}

}  // namespace

std::optional<float> ring_radius(const State& state) {
  const int age = state.clock - ring_start(state.setup);
  if (age < 0 || state.phase != Phase::fight) return std::nullopt;
  const float closed = static_cast<float>(std::min(age, ring_closes_for)) / ring_closes_for;
  return widest_ring + (least_ring - widest_ring) * closed;
}

void work_arena(State& state, Events& events) {
  const int period = hazards[state.setup.arena].length();
  if (period > 0 && state.clock >= first_hazard && (state.clock - first_hazard) % period == 0)
    warn_of_hazard(state, events);
  if (state.clock == ring_start(state.setup)) events.push_back({.what = EventKind::ring_closing});
  if (state.setup.twist == Twist::boss) rouse_boss(state, events);
  const auto radius = ring_radius(state);
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (radius && state.clock % ring_period == 0 &&
        sim::length(state.fighters[seat].position) > *radius) {
      smart(state, seat, events);
    }
  }
}

}  // namespace tubbyverse
