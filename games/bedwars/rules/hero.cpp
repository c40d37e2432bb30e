// The hero: he runs where the stick says, and swings by himself at whatever is in reach.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

std::optional<Vec2> swing_target(Battle& battle) {
  const Hero& hero = battle.state.hero;
  const float reach = hero_reach(hero);
  if (const Unit* foe = battle.nearest_foe(hero.at.position, reach)) return foe->at.position;
  if (const Bed* bed = battle.red_bed_near(hero.at.position, reach)) return bed->at.position;
  return std::nullopt;
}

void land_swing(Battle& battle) {
  State& state = battle.state;
  const Vec2 position = state.hero.at.position;
  const Vec2 aim = sim::from_heading(state.hero.swing_heading);
  const bool whirling = is_whirling(state.hero);
  const bool critical = state.random.chance(tuning::hero.critical_chance);
  // What was in reach as he raised the sword may have taken a step since.
  const float reach = hero_reach(state.hero) * (whirling ? tuning::perks.whirl_reach : 1) + 0.35F;
  const Hit hit{.damage = hero_damage(state) * (whirling ? tuning::perks.whirl_factor : 1) *
                          (critical ? tuning::hero.critical_factor : 1),
                .from = position,
                .knockback = tuning::hero.knockback * (whirling || critical ? 1.6F : 1),
                .source = critical ? Source::critical : Source::sword};
  const auto in_arc = [&](Vec2 point) {
    return whirling || sim::dot(sim::direction(point - position), aim) >= tuning::hero.arc_cosine;
  };

  Unit* first_hit = nullptr;
  battle.each_foe_near(position, reach, [&](Unit& foe) {
    if (!in_arc(foe.at.position)) return;
    hit_unit(battle, foe, hit);
    enchant_hit(battle, foe);
    if (first_hit == nullptr) first_hit = &foe;
  });
  Bed* bed = battle.red_bed_near(position, reach);
  if (bed != nullptr && in_arc(bed->at.position)) hit_red_bed(battle, *bed, hit);
  follow_swing(battle, first_hit);
}

}  // namespace

void move_hero(State& state, Vec2 stick) {
  Hero& hero = state.hero;
  const bool steering = sim::length_squared(stick) > 0.0001F;
  hero.still = steering ? 0 : std::min(hero.still + 1, tuning::level_up.away_after);
  hero.mercy = std::max(0, hero.mercy - 1);
  hero.velocity += (stick * hero_speed(state) - hero.velocity) * tuning::hero.grip;
  if (!steering && sim::length_squared(hero.velocity) < 0.0025F) hero.velocity = {};
  if (steering) hero.heading = sim::turn_toward(hero.heading, sim::heading_of(stick), 0.35F);
  hero.at.position += hero.velocity * sim::tick_seconds;
  confine(state.terrain, hero.at, tuning::hero.radius);
}

void swing_sword(Battle& battle) {
  Hero& hero = battle.state.hero;
  ++hero.swing_age;
  if (hero.swing_age == tuning::hero.swing_windup) land_swing(battle);
  if (hero.swing_age < swing_period(hero)) return;
  const auto target = swing_target(battle);
  if (!target) return;
  hero.swing_age = 0;
  ++hero.swings;
  hero.swing_heading = sim::heading_of(*target - hero.at.position);
  if (hero.still > 0) hero.heading = hero.swing_heading;
  battle.events.push_back({.what = EventKind::swing, .at = hero.at.position});
}

void pass_gates(Battle& battle) {
  State& state = battle.state;
  for (Gate& gate : state.gates) {
    const Vec2 offset = state.hero.at.position - gate.centre;
    const float across = sim::dot(offset, sim::perpendicular(gate.forward));
    if (!gate.open || std::abs(sim::dot(offset, gate.forward)) > 0.4F ||
        std::abs(across) > bridge_half_width) {
      continue;
    }
    gate.open = false;
    const bool right = across > 0;
    const int joining = recruits_at(state, right ? gate.right : gate.left);
    recruit(battle, joining, door_position(gate, right));
    battle.events.push_back({.what = EventKind::gate_passed,
                             .at = door_position(gate, right),
                             .amount = static_cast<float>(joining)});
  }
}

}  // namespace bedwars
