#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// A dash rolls past others, and those on the ground are stepped over.
bool is_solid(const Fighter& fighter) {
  return fighter.doing != Doing::dash && fighter.doing != Doing::flying && fighter.standing();
}

void part_bodies(State& state) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    for (int other = 0; other < seat; ++other) {
      Fighter& one = state.fighters[seat];
      Fighter& two = state.fighters[other];
      const Vec2 apart = one.position - two.position;
      const float overlap = 2 * body_radius - sim::length(apart);
      if (overlap <= 0 || !is_solid(one) || !is_solid(two)) continue;
      const Vec2 way = overlap > 2 * body_radius - 1e-4F ? Vec2{1, 0} : sim::direction(apart);
      one.position += way * (overlap * 0.3F);
      two.position -= way * (overlap * 0.3F);
    }
  }
}

void keep_inside(Arena arena, Fighter& fighter, int seat, Events& events) {
  for (int side = 0; side < arenas[arena].sides; ++side) {
    const Vec2 out = side_normal(arena, side);
    const float beyond = sim::dot(fighter.position, out) - (arena_reach - body_radius);
    if (beyond <= 0) continue;
    fighter.position -= out * beyond;
    const float speed = sim::dot(fighter.velocity, out);
    if (speed <= 0) continue;
    const bool bounces = (is_floored(fighter) || is_reeling(fighter)) && speed > bounce_speed;
    fighter.velocity -= out * (speed * (bounces ? 1.45F : 1));
    if (!bounces) continue;
    events.push_back({.what = EventKind::hit_wall, .seat = seat, .amount = speed, .index = side});
  }
}

void fall(Fighter& fighter, int seat, Events& events) {
  if (fighter.height <= 0 && fighter.climb <= 0) return;
  fighter.climb -= gravity * sim::tick_seconds;
  fighter.height += fighter.climb * sim::tick_seconds;
  if (fighter.height > 0) return;
  events.push_back({.what = EventKind::landed, .seat = seat, .amount = -fighter.climb});
  fighter.height = 0;
  fighter.climb = 0;
  fighter.velocity *= 0.6F;
  if (fighter.doing == Doing::flying) begin_doing(fighter, Doing::down);
}

}  // namespace

void move_bodies(State& state, Events& events) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    Fighter& fighter = state.fighters[seat];
    fighter.position += fighter.velocity * sim::tick_seconds;
    fall(fighter, seat, events);
  }
  part_bodies(state);
  for (int seat = 0; seat < state.seats(); ++seat)
    keep_inside(state.setup.arena, state.fighters[seat], seat, events);
}

}  // namespace tubbyverse
