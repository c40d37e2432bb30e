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
  const float elbow_room = radius * 1.6F + 0.4F;
  Vec2 push;
  int seen = 0;
  battle.grid.each_near(unit.at.position, elbow_room, [&](const sim::Grid::Item& other) {
    if (other.index != index)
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

}  // namespace

void begin_phase(Unit& unit, Phase phase, int length) {
  unit.phase = phase;
  unit.timer = unit.phase_length = length;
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
    Unit& unit = state.units[index];
    if (unit.health <= 0 || unit.phase == Phase::parachute) continue;
    const Vec2 push = is_boss(unit.kind) ? Vec2{} : jostle(battle, index);
    // A foe who is pressed from the front waits his turn, or a crowd would crush itself.
    if (is_foe(unit.kind) && sim::dot(push, unit.velocity) < -0.06F) unit.velocity *= 0.55F;
    const bool slowed = unit.chill > 0 && unit.phase != Phase::charge;
    const Vec2 walk = unit.velocity * (slowed ? tuning::perks.chill_pace : 1);
    unit.at.position += (walk + unit.shove) * sim::tick_seconds + push;
    unit.shove = sim::length_squared(unit.shove) > 0.01F ? unit.shove * 0.87F : Vec2{};
    if (sim::within(unit.at.position, state.hero.at.position, 2)) meet_hero(state, unit);
    confine(state.terrain, unit.at, tuning::troops[unit.kind].radius);
  }
  confine(state.terrain, state.hero.at, tuning::hero.radius);
}

}  // namespace bedwars
