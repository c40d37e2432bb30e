// What all stickmen share: the phases of an attack, and moving in a crowd.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

/// Looking at no more neighbours than this keeps a tick linear however dense the crowd is.
constexpr int most_neighbours = 8;

void end_phase(Battle& battle, Unit& unit) {
  const tuning::Troop& troop = tuning::troops[unit.kind];
  if (unit.phase == Phase::charge) {
    unit.velocity = {};
    begin_phase(unit, Phase::recovery, troop.recovery);
  } else if (unit.phase != Phase::windup) {
    begin_phase(unit, Phase::free, 0);
  } else if (is_boss(unit.kind)) {
    land_boss_move(battle, unit);
  } else if (is_foe(unit.kind)) {
    land_foe_blow(battle, unit);
  } else {
    land_ally_blow(battle, unit);
  }
}

void act(Battle& battle, Unit& unit) {
  if (unit.phase != Phase::free) {
    if (unit.phase != Phase::charge) steer(unit, {}, {});
    if (unit.phase == Phase::windup && is_foe(unit.kind)) hold_foe_windup(battle, unit);
    if (--unit.timer <= 0) end_phase(battle, unit);
  } else if (is_boss(unit.kind)) {
    lead_boss(battle, unit);
  } else if (is_foe(unit.kind)) {
    lead_foe(battle, unit);
  } else {
    lead_ally(battle, unit);
  }
}

/// How far a body at `position` must move to clear one at `other`.
Vec2 overlap(Vec2 position, Vec2 other, float clearance, int id) {
  const Vec2 apart = position - other;
  const float gap_squared = sim::length_squared(apart);
  if (gap_squared >= clearance * clearance) return {};
  if (gap_squared < 1e-8F) return sim::from_heading(static_cast<float>(id % 64)) * clearance;
  return apart * (clearance / std::sqrt(gap_squared) - 1);
}

Vec2 jostle(const Battle& battle, int index) {
  const std::vector<Unit>& units = battle.state.units;
  const Unit& unit = units[index];
  const float radius = tuning::troops[unit.kind].radius;
  const float elbow_room = std::min(radius * 1.6F + 0.4F, radius * 2.9F);
  Vec2 push;
  int seen = 0;
  battle.grid.each_near(unit.at.position, elbow_room, [&](const sim::Grid::Item& other) {
    // A sleeping guard cannot be moved, so a rank of them would stop a raid for good.
    if (other.index != index && units[other.index].duty != Duty::guard)
      push += overlap(unit.at.position, other.position, elbow_room, unit.id);
    return ++seen <= most_neighbours;
  });
  push *= 0.36F;
  for (const int boss : battle.bosses) {
    push +=
        overlap(unit.at.position, units[boss].at.position, radius + tuning::widest_boss, unit.id);
  }
  return sim::limit(push, 0.2F);
}

/// He shoulders the light aside, and the heavy stop him.
void meet_hero(State& state, Unit& unit) {
  const tuning::Troop& troop = tuning::troops[unit.kind];
  const float clearance = troop.radius + tuning::hero.radius * hero_size(state.hero);
  const Vec2 push = overlap(unit.at.position, state.hero.at.position, clearance, unit.id);
  const float yielding = std::min(1.0F, troop.lightness);
  unit.at.position += push * (0.5F * yielding);
  state.hero.at.position -= push * (0.5F * (1 - yielding));
}

float pace_of(const State& state, const Unit& unit) {
  if (unit.phase == Phase::charge) return 1;
  const Island& island = state.terrain.islands[unit.at.island];
  const float height = height_at(island, unit.at.position);
  const bool climbing = is_foe(unit.kind) && height > 0 && height < hill.height &&
                        sim::dot(unit.velocity, island.centre - unit.at.position) > 0;
  return (unit.chill > 0 ? tuning::perks.chill_pace : 1) *
         (climbing ? tuning::ground.climbing_pace : 1);
}

/// A wall stops a foe who was outside it, and only a boss steps over.
void meet_walls(const Battle& battle, Unit& foe, Vec2 before) {
  const float radius = tuning::troops[foe.kind].radius;
  for (const Plot* wall : battle.walls) {
    const auto gap = gap_to_wall(*wall, foe.at.position);
    if (gap && *gap < radius && gap_to_wall(*wall, before).value_or(-1) > radius - 0.2F) {
      foe.at.position += wall->facing * (radius - *gap);
    }
  }
}

/// An escorted bed is no obstacle, so that it cannot stop up a bridge. It nudges all aside.
Vec2 nudge_from_escort(const State& state, Vec2 position, float radius, int id) {
  if (level_of(state.setup).quest != Quest::escort) return {};
  return sim::limit(overlap(position, state.home().at.position, radius + tuning::beds.radius, id),
                    0.075F);
}

void move_unit(Battle& battle, int index) {
  State& state = battle.state;
  Unit& unit = state.units[index];
  const float radius = tuning::troops[unit.kind].radius;
  const bool small_foe = is_foe(unit.kind) && !is_boss(unit.kind);
  const Vec2 before = unit.at.position;
  const Vec2 push = is_boss(unit.kind) ? Vec2{} : jostle(battle, index);
  // A foe who is pressed from the front waits his turn, or a crowd would crush itself.
  if (is_foe(unit.kind) && unit.phase != Phase::charge && sim::dot(push, unit.velocity) < -0.06F) {
    unit.velocity *= 0.55F;
  }
  unit.at.position += (unit.velocity * pace_of(state, unit) + unit.shove) * sim::tick_seconds +
                      push + nudge_from_escort(state, before, radius, unit.id);
  if (sim::within(unit.at.position, state.hero.at.position, 2)) meet_hero(state, unit);
  if (small_foe) meet_walls(battle, unit, before);

  const Vec2 wanted = unit.at.position;
  const bool over_drop = confine(state.terrain, unit.at, radius);
  if (unit.shove == Vec2{}) return;
  const float outward = sim::dot(unit.shove, sim::direction(wanted - unit.at.position));
  if (small_foe && over_drop && unit.struck && outward > tuning::ground.toppling_speed) {
    unit.health = 0;
    battle.events.push_back({.what = EventKind::unit_fell,
                             .at = unit.at.position,
                             .toward = unit.shove,
                             .subject = unit.id});
  }
  unit.shove *= is_on_ice(state.terrain, unit.at) ? tuning::ground.shove_kept_on_ice
                                                  : tuning::ground.shove_kept;
  if (sim::length_squared(unit.shove) < 0.01F) unit.shove = {};
}

}  // namespace

void begin_phase(Unit& unit, Phase phase, int length) {
  unit.phase = phase;
  unit.timer = unit.phase_length = length;
}

void begin_charge(Unit& unit, int length) {
  begin_phase(unit, Phase::charge, length);
  unit.velocity = (unit.aim - unit.at.position) / (static_cast<float>(length) * sim::tick_seconds);
}

Vec2 run_up(const State& state, const Unit& unit, Vec2 way, float length) {
  Footing end = unit.at;
  for (int metre = 0; metre < static_cast<int>(length); ++metre) {
    Footing next{end.position + way, end.island};
    const Vec2 wanted = next.position;
    confine(state.terrain, next, tuning::troops[unit.kind].radius);
    if (!sim::within(next.position, wanted, 0.6F)) break;
    end = {wanted, next.island};
  }
  return end.position;
}

void steer(Unit& unit, Vec2 wanted, Vec2 facing) {
  unit.velocity += (wanted - unit.velocity) * 0.18F;
  if (sim::length_squared(unit.velocity) < 1e-6F) unit.velocity = {};
  if (facing == Vec2{}) return;
  unit.heading = sim::turn_toward(unit.heading, sim::heading_of(facing),
                                  tuning::troops[unit.kind].turning * sim::tick_seconds);
}

void act_units(Battle& battle) {
  for (Unit& unit : battle.state.units) {
    if (unit.health > 0) act(battle, unit);
  }
}

void move_units(Battle& battle) {
  State& state = battle.state;
  for (int index = 0; index < static_cast<int>(state.units.size()); ++index) {
    const Unit& unit = state.units[index];
    if (unit.health > 0 && unit.phase != Phase::parachute && unit.duty != Duty::guard) {
      move_unit(battle, index);
    }
  }
  state.hero.at.position +=
      nudge_from_escort(state, state.hero.at.position, tuning::hero.radius, 0);
  confine(state.terrain, state.hero.at, tuning::hero.radius);
}

}  // namespace bedwars
