// The hero: he runs where the stick says, and attacks by himself whatever is in reach.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

std::optional<Vec2> choose_target(Battle& battle) {
  const Hero& hero = battle.state.hero;
  const Vec2 position = hero.at.position;
  const float reach = hero_reach(hero);
  const float blind_spot = tuning::heroes[hero.kind].blind_spot;
  const auto in_sight = [&](const auto& target) {
    return blind_spot == 0 || !sim::within(target.at.position, position, blind_spot);
  };
  if (const Unit* foe = battle.nearest_foe(position, reach, in_sight)) return foe->at.position;
  const Bed* bed = battle.red_bed_near(position, reach);
  if (bed != nullptr && in_sight(*bed)) return bed->at.position;
  return std::nullopt;
}

/// Hits all within `area` whose direction from its centre is within this cosine of his aim.
void strike_area(Battle& battle, const Circle& area, float cosine, float damage) {
  State& state = battle.state;
  const Vec2 aim = sim::from_heading(state.hero.swing_heading);
  const Hit hit = roll_hit(state, damage, state.hero.at.position);
  const auto in_arc = [&](Vec2 point) {
    return sim::dot(sim::direction(point - area.centre), aim) >= cosine;
  };
  Unit* first_hit = nullptr;
  battle.each_foe_near(area.centre, area.radius, [&](Unit& foe) {
    if (!in_arc(foe.at.position)) return;
    hit_unit(battle, foe, hit);
    enchant_hit(battle, foe);
    if (first_hit == nullptr) first_hit = &foe;
  });
  Bed* bed = battle.red_bed_near(area.centre, area.radius);
  if (bed != nullptr && in_arc(bed->at.position)) hit_red_bed(battle, *bed, hit);
  if (first_hit != nullptr) chain_lightning(battle, *first_hit);
}

/// Foes take his aim, so a red bed in reach gets a bolt of its own.
void loose_bolts(Battle& battle, int count, float damage) {
  const Hero& hero = battle.state.hero;
  const Vec2 position = hero.at.position;
  const Missile bolt{.kind = MissileKind::bolt,
                     .position = position,
                     .damage = damage,
                     .life = sim::ticks((hero_reach(hero) + 1.5F) / tuning::hero.arrow_speed),
                     .pierces = bolt_pierces(hero)};
  for (int loosed = 0; loosed < count; ++loosed) {
    const float turn = sim::tau * static_cast<float>(loosed) / static_cast<float>(count);
    shoot(battle.state, bolt, tuning::hero.arrow_speed,
          position + sim::from_heading(hero.swing_heading + turn));
  }
  const Bed* bed = battle.red_bed_near(position, hero_reach(hero));
  if (bed != nullptr && bed->at.position != hero.swing_target) {
    shoot(battle.state, bolt, tuning::hero.arrow_speed, bed->at.position);
  }
}

void land_attack(Battle& battle) {
  constexpr float all_round = -2;
  State& state = battle.state;
  const Hero& hero = state.hero;
  const tuning::HeroRow& row = tuning::heroes[hero.kind];
  const bool whirling = is_whirling(hero);
  const float damage =
      hero_damage(state) * row.blow_share * (whirling ? tuning::perks.whirl_factor : 1);
  // What was in reach as he began may have taken a step since.
  const Circle about{hero.at.position,
                     hero_reach(hero) * (whirling ? tuning::perks.whirl_reach : 1) + 0.35F};
  switch (row.attack) {
    case tuning::Attack::arc:
      strike_area(battle, about, whirling ? all_round : tuning::hero.arc_cosine, damage);
      break;
    case tuning::Attack::spin: strike_area(battle, about, all_round, damage); break;
    case tuning::Attack::banner:
      strike_area(battle, {hero.swing_target, banner_radius(hero)}, all_round, damage);
      break;
    case tuning::Attack::arrow:
      loose_bolts(battle, whirling ? tuning::perks.whirl_arrows : 1, damage);
      break;
  }
  send_shockwave(state, hero.at.position);
}

}  // namespace

void move_hero(State& state, Vec2 stick) {
  Hero& hero = state.hero;
  const bool steering = sim::length_squared(stick) > 0.0001F;
  hero.still = steering ? 0 : std::min(hero.still + 1, tuning::level_up.away_after);
  hero.mercy = std::max(0, hero.mercy - 1);
  hero.marked_mercy = std::max(0, hero.marked_mercy - 1);
  const float grip =
      is_on_ice(state.terrain, hero.at) ? tuning::ground.ice_grip : tuning::hero.grip;
  hero.velocity += (stick * hero_speed(state) - hero.velocity) * grip;
  if (!steering && sim::length_squared(hero.velocity) < 0.0025F) hero.velocity = {};
  if (steering) hero.heading = sim::turn_toward(hero.heading, sim::heading_of(stick), 0.35F);
  const Vec2 before = hero.at.position;
  const Vec2 wanted = hero.at.position += hero.velocity * sim::tick_seconds;
  confine(state.terrain, hero.at, tuning::hero.radius);
  // Pressing against something is not running.
  if (hero.at.position != wanted) {
    hero.velocity =
        sim::limit((hero.at.position - before) / sim::tick_seconds, sim::length(hero.velocity));
  }
}

Hit roll_hit(State& state, float damage, Vec2 from) {
  const bool critical = state.random.chance(tuning::hero.critical_chance);
  const bool heavy = critical || is_whirling(state.hero);
  return {.damage = damage * (critical ? tuning::hero.critical_factor : 1),
          .from = from,
          .knockback = tuning::heroes[state.hero.kind].knockback * (heavy ? 1.6F : 1),
          .source = critical ? Source::critical : Source::sword};
}

void attack(Battle& battle) {
  Hero& hero = battle.state.hero;
  ++hero.swing_age;
  if (hero.swing_age == tuning::hero.swing_windup) land_attack(battle);
  if (hero.swing_age < swing_period(hero) || !is_in_stance(hero)) return;
  const auto target = choose_target(battle);
  if (!target) return;
  hero.swing_age = 0;
  ++hero.swings;
  hero.swing_target = *target;
  hero.swing_heading = sim::heading_of(*target - hero.at.position);
  if (hero.still > 0) hero.heading = hero.swing_heading;
  battle.events.push_back({.what = EventKind::swing, .at = hero.at.position});
}

}  // namespace bedwars
