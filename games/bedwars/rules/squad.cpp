// The blue side: the squad flocks with the hero, sentries keep to their bed, and both fight what
// comes near.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

float pace_for(const State& state, const Unit& ally) {
  return is_in_squad(ally) ? squad_pace(state.hero) : 1;
}

int hastened(const State& state, const Unit& ally, int length) {
  return static_cast<int>(static_cast<float>(length) / pace_for(state, ally));
}

struct Quarry {
  Footing at;
  float radius = 0;
};

std::optional<Quarry> find_quarry(Battle& battle, const Unit& ally) {
  const State& state = battle.state;
  const Vec2 leader = (is_in_squad(ally) ? state.hero.at : state.beds[ally.post].at).position;
  if (!sim::within(ally.at.position, leader, tuning::squad.leash + 1)) return std::nullopt;
  const float sight = is_in_squad(ally) ? tuning::troops[ally.kind].reach + tuning::squad.sight
                                        : tuning::squad.leash;
  const Unit* foe = battle.nearest_foe(ally.at.position, sight, [&](const Unit& one) {
    return sim::within(one.at.position, leader, tuning::squad.leash);
  });
  if (foe != nullptr) return Quarry{foe->at, tuning::troops[foe->kind].radius};
  const Bed* bed = battle.red_bed_near(leader, tuning::squad.leash - tuning::beds.radius);
  if (bed != nullptr) return Quarry{bed->at, tuning::beds.radius};
  return std::nullopt;
}

/// Cohesion toward a point by him and alignment with his run. Jostling keeps them apart. Shields
/// and a commander's swords march before him.
Vec2 flock(const Battle& battle, const Unit& ally, float speed) {
  const Hero& hero = battle.state.hero;
  const bool leads = ally.kind == Kind::blue_shield ||
                     (ally.kind == Kind::blue_sword && tuning::heroes[hero.kind].retinue > 0);
  const float spread = 0.48F * std::sqrt(static_cast<float>(battle.allies.size()));
  Footing place = hero.at;
  place.position += sim::from_heading(hero.heading) *
                    ((tuning::squad.follow_distance + spread / 2) * (leads ? 1.0F : -1.0F));
  confine(battle.state.terrain, place, tuning::troops[ally.kind].radius);
  const float lag = sim::distance(ally.at.position, place.position) - spread;
  const Vec2 alignment = lag < 4 ? hero.velocity * 0.6F : Vec2{};
  if (lag <= 0) return alignment;
  const Vec2 cohesion =
      way_to(battle.state.terrain, ally.at, place) * (speed * std::min(lag * 0.6F, 1.6F));
  return sim::limit(cohesion + alignment, speed * 1.6F);
}

Vec2 return_to_post(const State& state, const Unit& sentry, float speed) {
  const Footing& post = state.beds[sentry.post].at;
  if (sim::within(sentry.at.position, post.position, tuning::beds.radius + 1)) return {};
  return way_to(state.terrain, sentry.at, post) * (speed * 0.6F);
}

}  // namespace

void lead_ally(Battle& battle, Unit& ally) {
  const State& state = battle.state;
  const tuning::Troop& troop = tuning::troops[ally.kind];
  const float speed = troop.speed * std::sqrt(pace_for(state, ally));
  const auto quarry = find_quarry(battle, ally);
  if (!quarry) {
    ally.health = std::min(
        ally.max_health, ally.health + ally.max_health * tuning::squad.mending * sim::tick_seconds);
    const Vec2 wanted =
        is_in_squad(ally) ? flock(battle, ally, speed) : return_to_post(state, ally, speed);
    steer(ally, wanted, sim::length_squared(wanted) > 0.3F ? wanted : Vec2{});
  } else if (sim::within(ally.at.position, quarry->at.position, troop.reach + quarry->radius)) {
    ally.heading = sim::heading_of(quarry->at.position - ally.at.position);
    begin_phase(ally, Phase::windup, hastened(state, ally, troop.windup));
  } else {
    const Vec2 way = way_to(state.terrain, ally.at, quarry->at);
    steer(ally, way * speed, way);
  }
}

void land_ally_blow(Battle& battle, Unit& ally) {
  State& state = battle.state;
  const tuning::Troop& troop = tuning::troops[ally.kind];
  begin_phase(ally, Phase::recovery, hastened(state, ally, troop.recovery));
  const Vec2 position = ally.at.position;
  const float reach = troop.reach + tuning::foes.lunge;
  const Hit hit{.damage = is_in_squad(ally) ? troop.damage * squad_strength(state) : ally.damage,
                .from = position,
                .knockback = ally.kind == Kind::blue_shield ? 4 : 1.2F,
                .source = Source::squad};
  Unit* foe = battle.nearest_foe(position, reach);
  Bed* bed = foe == nullptr ? battle.red_bed_near(position, reach) : nullptr;
  if (foe == nullptr && bed == nullptr) return;
  if (ally.kind == Kind::blue_bow) {
    loose_dart(battle, position, hit.damage, foe != nullptr ? foe->at.position : bed->at.position,
               foe != nullptr ? foe->velocity : Vec2{});
  } else if (foe != nullptr) {
    hit_unit(battle, *foe, hit);
  } else {
    hit_red_bed(battle, *bed, hit);
  }
}

}  // namespace bedwars
