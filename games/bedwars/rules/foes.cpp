// How the red stickmen choose a victim, close in and strike.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

struct Victim {
  enum class Is : unsigned char { hero, ally, home } is{};
  Footing at;
  float radius = 0;
  Unit* ally = nullptr;
};

float gap_to(const Unit& foe, const Victim& victim) {
  return sim::distance(foe.at.position, victim.at.position) - victim.radius;
}

Victim choose_victim(Battle& battle, const Unit& foe) {
  State& state = battle.state;
  Victim victim{Victim::Is::hero, state.hero.at, tuning::hero.radius};
  const Victim home{Victim::Is::home, state.home.at, tuning::beds.radius};
  if (foe.kind == Kind::raider) return home;
  const float hero_gap = gap_to(foe, victim);
  // A raid's escort fights only what stands in its way.
  if (foe.duty == Duty::raid && hero_gap > 3.5F) return home;
  // Archers and runners want the hero; the rest take on whichever of his side is nearest.
  if (hero_gap > tuning::squad.leash + 2 || foe.kind == Kind::archer || foe.kind == Kind::runner) {
    return victim;
  }
  float least = sim::square(std::max(0.0F, hero_gap - 0.5F));
  for (const int index : battle.allies) {
    Unit& ally = state.units[index];
    const float gap = sim::length_squared(ally.at.position - foe.at.position);
    if (gap >= least || ally.health <= 0) continue;
    least = gap;
    victim = {Victim::Is::ally, ally.at, tuning::troops[Kind::ally].radius, &ally};
  }
  return victim;
}

Vec2 approach(const State& state, const Unit& foe, const Victim& victim, float gap) {
  const Vec2 way = way_to(state.terrain, foe.at, victim.at);
  const Cunning cunning = cunning_of(state);
  const Vec2 from_hero = foe.at.position - state.hero.at.position;
  if (foe.kind == Kind::raider) {
    const bool hero_ahead = sim::length_squared(from_hero) < 25 && sim::dot(from_hero, way) < 0;
    if (!cunning.evades || !hero_ahead || gap < 3) return way;
    const float side = sim::dot(from_hero, sim::perpendicular(way)) > 0 ? 1.1F : -1.1F;
    return sim::direction(way + sim::perpendicular(way) * side);
  }
  if (!cunning.flanks || foe.kind == Kind::shield || gap > 7 || gap < 2 ||
      foe.at.island != victim.at.island) {
    return way;
  }
  const auto side = static_cast<float>(foe.id % 3 - 1);
  return sim::direction(way + sim::perpendicular(way) * (side * 0.9F));
}

void begin_attack(Battle& battle, Unit& foe, const Victim& victim) {
  const tuning::Troop& troop = tuning::troops[foe.kind];
  begin_phase(foe, Phase::windup, troop.windup);
  foe.aim = victim.at.position;
  if (foe.kind != Kind::brute) return;
  foe.aim = foe.at.position + sim::limit(foe.aim - foe.at.position, troop.reach);
  mark_strike(battle, {.kind = StrikeKind::slam,
                       .from = foe.aim,
                       .to = foe.aim,
                       .radius = tuning::foes.slam_radius,
                       .damage = foe.damage,
                       .fuse = troop.windup,
                       .owner = foe.id,
                       .owner_kind = foe.kind});
}

void loose_arrow(Battle& battle, const Unit& archer) {
  State& state = battle.state;
  const Vec2 velocity = sim::direction(archer.aim - archer.at.position) * tuning::foes.arrow_speed;
  state.missiles.push_back({.id = ++state.last_id,
                            .kind = MissileKind::arrow,
                            .position = archer.at.position,
                            .velocity = velocity,
                            .damage = archer.damage,
                            .life = sim::ticks(0.95)});
  battle.events.push_back({.what = EventKind::arrow_loosed, .at = archer.at.position});
}

bool is_facing(const Unit& foe, Vec2 point) {
  return sim::dot(sim::direction(point - foe.at.position), sim::from_heading(foe.heading)) > 0.5F;
}

}  // namespace

void lead_foe(Battle& battle, Unit& foe) {
  const State& state = battle.state;
  if (foe.duty == Duty::guard) {
    if (sim::within(foe.at.position, state.hero.at.position, tuning::foes.sight)) {
      foe.duty = Duty::hunt;
    }
    return;
  }
  const tuning::Troop& troop = tuning::troops[foe.kind];
  const Victim victim = choose_victim(battle, foe);
  const float gap = gap_to(foe, victim);
  const Vec2 toward = victim.at.position - foe.at.position;
  // Between shots, a wary archer backs away for a moment.
  const bool backs_off = foe.kind == Kind::archer && cunning_of(state).flanks && gap < 4 &&
                         (state.clock + foe.id * 17) % sim::ticks(2) < sim::ticks(1.2);
  if (backs_off) {
    steer(foe, sim::direction(toward) * -troop.speed, toward);
  } else if (gap > troop.reach) {
    const Vec2 way = approach(state, foe, victim, gap);
    steer(foe, way * troop.speed, way);
  } else if (is_facing(foe, victim.at.position)) {
    begin_attack(battle, foe, victim);
  } else {
    steer(foe, {}, toward);
  }
}

void hold_foe_windup(Battle& battle, Unit& foe) {
  if (foe.kind == Kind::archer && foe.timer > tuning::foes.aim_lock) {
    foe.aim = choose_victim(battle, foe).at.position;
  }
  if (foe.kind != Kind::shield) steer(foe, {}, foe.aim - foe.at.position);
}

void land_foe_blow(Battle& battle, Unit& foe) {
  const tuning::Troop& troop = tuning::troops[foe.kind];
  begin_phase(foe, Phase::recovery, troop.recovery);
  if (foe.kind == Kind::archer) loose_arrow(battle, foe);
  // Their arrows and marked strikes do the harm.
  if (foe.kind == Kind::archer || foe.kind == Kind::brute) return;

  const Victim victim = choose_victim(battle, foe);
  if (gap_to(foe, victim) > troop.reach + tuning::foes.lunge) return;
  const Hit hit{
      .damage = foe.damage, .from = foe.at.position, .knockback = 3, .source = Source::foe};
  switch (victim.is) {
    case Victim::Is::hero: hit_hero(battle, hit, foe.kind); break;
    case Victim::Is::ally: hit_unit(battle, *victim.ally, hit); break;
    case Victim::Is::home: hit_home(battle, foe.damage); break;
  }
}

}  // namespace bedwars
