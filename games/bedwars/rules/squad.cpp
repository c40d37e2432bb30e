// The blue squad: it flocks behind the hero and fights what comes near him.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

const tuning::Troop& troop = tuning::troops[Kind::ally];

int hastened(const State& state, int length) {
  return static_cast<int>(static_cast<float>(length) / squad_pace(state.hero));
}

struct Quarry {
  Footing at;
  float radius = 0;
};

std::optional<Quarry> find_quarry(Battle& battle, const Unit& ally) {
  const Vec2 hero = battle.state.hero.at.position;
  if (!sim::within(ally.at.position, hero, tuning::squad.leash + 1)) return std::nullopt;
  const Unit* foe = battle.nearest_foe(ally.at.position, tuning::squad.sight, [&](const Unit& one) {
    return sim::within(one.at.position, hero, tuning::squad.leash);
  });
  if (foe != nullptr) return Quarry{foe->at, tuning::troops[foe->kind].radius};
  const Bed* bed = battle.red_bed_near(hero, tuning::squad.sight);
  if (bed != nullptr) return Quarry{bed->at, tuning::beds.radius};
  return std::nullopt;
}

/// Cohesion toward a point behind him and alignment with his run. Jostling keeps them apart.
Vec2 flock(const Battle& battle, const Unit& ally, float speed) {
  const Hero& hero = battle.state.hero;
  const float spread = 0.52F * std::sqrt(static_cast<float>(battle.allies.size()));
  Footing behind = hero.at;
  behind.position -= sim::from_heading(hero.heading) * (tuning::squad.follow_distance + spread / 2);
  confine(battle.state.terrain, behind, troop.radius);
  const float lag = sim::distance(ally.at.position, behind.position) - spread;
  const Vec2 cohesion =
      way_to(battle.state.terrain, ally.at, behind) * (speed * std::clamp(lag * 0.6F, 0.0F, 1.6F));
  const Vec2 alignment = lag < 4 ? hero.velocity * 0.6F : Vec2{};
  return sim::limit(cohesion + alignment, speed * 1.6F);
}

}  // namespace

void lead_ally(Battle& battle, Unit& ally) {
  const State& state = battle.state;
  const float speed = troop.speed * std::sqrt(squad_pace(state.hero));
  const auto quarry = find_quarry(battle, ally);
  if (!quarry) {
    ally.health = std::min(
        ally.max_health, ally.health + ally.max_health * tuning::squad.mending * sim::tick_seconds);
    const Vec2 wanted = flock(battle, ally, speed);
    steer(ally, wanted, sim::length_squared(wanted) > 0.3F ? wanted : Vec2{});
  } else if (sim::within(ally.at.position, quarry->at.position, troop.reach + quarry->radius)) {
    ally.heading = sim::heading_of(quarry->at.position - ally.at.position);
    begin_phase(ally, Phase::windup, hastened(state, troop.windup));
  } else {
    const Vec2 way = way_to(state.terrain, ally.at, quarry->at);
    steer(ally, way * speed, way);
  }
}

void land_ally_blow(Battle& battle, Unit& ally) {
  const float reach = troop.reach + tuning::foes.lunge;
  const Hit hit{.damage = troop.damage * squad_strength(battle.state),
                .from = ally.at.position,
                .knockback = 1.2F,
                .source = Source::squad};
  if (Unit* foe = battle.nearest_foe(ally.at.position, reach)) {
    hit_unit(battle, *foe, hit);
  } else if (Bed* bed = battle.red_bed_near(ally.at.position, reach)) {
    hit_red_bed(battle, *bed, hit);
  }
  begin_phase(ally, Phase::recovery, hastened(battle.state, troop.recovery));
}

}  // namespace bedwars
