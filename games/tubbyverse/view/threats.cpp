#include "games/tubbyverse/view/threats.hpp"

#include "engine/scene/space.hpp"
#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// About how long a CPU braces.
constexpr float usual_brace_ticks = 20;

/// How far something `girth` in radius goes before it touches a foe, or else `farthest`.
float free_run(const State& state, int by, Vec2 from, Vec2 way, float girth, float farthest) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& foe = state.fighters[seat];
    const float along = sim::dot(foe.position - from, way);
    const float aside = std::abs(sim::dot(foe.position - from, sim::perpendicular(way)));
    if (!state.foes(by, seat) || is_floored(foe) || along < 0 || aside >= girth) continue;
    farthest = std::clamp(along - std::sqrt(girth * girth - aside * aside), 0.0F, farthest);
  }
  return farthest;
}

/// Shortens a run that would leave a circle about the arena's middle.
float run_within(float radius, Vec2 from, Vec2 way, float run) {
  const float along = sim::dot(from, way);
  const float room = along * along + radius * radius - sim::length_squared(from);
  return std::clamp(std::sqrt(std::max(room, 0.0F)) - along, 0.0F, run);
}

}  // namespace

std::optional<Intent> intent_of(const State& state, int seat, float blend) {
  const Fighter& fighter = state.fighters[seat];
  const float since = static_cast<float>(fighter.since) + blend;
  if (fighter.doing == Doing::charging)
    return Intent{{seat, Attack::smash}, scene::clamp01(since / charge_ticks)};
  if (fighter.doing == Doing::attacking) {
    const int wind_up = move_of(state, seat).wind_up;
    if (fighter.since >= wind_up) return std::nullopt;
    const bool charged = fighter.move.attack == Attack::smash;
    return Intent{fighter.move, charged ? 1 : since / static_cast<float>(wind_up)};
  }
  if (fighter.bracing == 0) return std::nullopt;
  const Cause cause = fighter.carrying
                          ? Cause{seat, Attack::thrown, static_cast<int>(*fighter.carrying)}
                          : Cause{seat, Attack::strike};
  return Intent{cause, scene::clamp01(static_cast<float>(fighter.bracing) / usual_brace_ticks)};
}

bool is_hostile(const State& state, int by) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (state.setup.entrants[seat].person && state.foes(by, seat)) return true;
  }
  return false;
}

bool is_threat(const State& state, int seat) {
  const auto intent = intent_of(state, seat, 0);
  if (!intent) return false;
  const Fighter& fighter = state.fighters[seat];
  const Move& move = move_of(state.setup, intent->cause);
  const float range = range_of(state.setup, intent->cause) + body_radius;
  const float ring = wave_reach(state.setup, intent->cause);
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& player = state.fighters[other];
    if (!state.setup.entrants[other].person || !state.foes(seat, other) || !player.standing())
      continue;
    const Vec2 apart = player.position - fighter.position;
    const float ahead = sim::dot(sim::direction(apart), sim::from_heading(fighter.heading));
    const bool in_the_way = ahead >= (move.speed > 0 ? 0.75F : std::min(move.arc, 0.3F));
    if (sim::length(apart) < (in_the_way ? range : ring + body_radius)) return true;
  }
  return false;
}

bool endangers(const State& state, Vec2 place, float radius) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    if (state.setup.entrants[seat].person && fighter.standing() &&
        sim::within(fighter.position, place, radius)) {
      return true;
    }
  }
  return false;
}

bool is_rushing(const Setup& setup, const Fighter& fighter) {
  if (!is_casting(fighter)) return false;
  const Move& move = move_of(setup, fighter.move);
  return shape_of(setup.entrants[fighter.move.by], fighter.move.attack) == Shape::rush &&
         fighter.since >= move.wind_up && fighter.since < move.wind_up + move.active - 1;
}

Vec2 landing_of(const State& state, const Missile& shot) {
  const Move& move = move_of(state.setup, shot.cause);
  const Vec2 way = sim::direction(shot.velocity);
  const float seconds = static_cast<float>(shot.lasts - std::max(shot.age, 0)) * sim::tick_seconds;
  float run = run_within(widest_ring, shot.position, way, move.speed * seconds);
  if (!move.pierces)
    run = free_run(state, shot.cause.by, shot.position, way, move.girth + body_radius, run);
  return shot.position + way * run;
}

Vec2 landing_of(const State& state, const Cause& cause, State& rehearsal) {
  const Move& move = move_of(state.setup, cause);
  rehearsal = state;
  rehearsal.shots.clear();
  rehearsal.traps.clear();
  Fighter& fighter = rehearsal.fighters[cause.by];
  fighter.doing = Doing::attacking;
  fighter.move = cause;
  fighter.since = move.wind_up;
  Events unheard;
  carry_on_attack(rehearsal, cause.by, unheard);
  if (!rehearsal.shots.empty()) return landing_of(state, rehearsal.shots[0]);
  if (!rehearsal.traps.empty()) return rehearsal.traps[0].position;

  // What is left is a rush, or a burst, which has no speed.
  const int spent = is_casting(state.fighters[cause.by])
                        ? std::max(0, state.fighters[cause.by].since - move.wind_up)
                        : 0;
  const float seconds = static_cast<float>(move.active - 1 - spent) * sim::tick_seconds;
  const Vec2 way = sim::from_heading(fighter.heading);
  const float run = run_within(arena_reach - body_radius / 2, fighter.position, way,
                               std::max(0.0F, move.speed * seconds));
  return fighter.position +
         way * free_run(state, cause.by, fighter.position, way, rush_contact, run);
}

}  // namespace tubbyverse
