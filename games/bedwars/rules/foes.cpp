// How the red stickmen choose a victim, close in and strike.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

struct Victim {
  Footing at;
  float radius = 0;
  /// With none of these, it is the hero.
  Unit* ally = nullptr;
  Bed* bed = nullptr;
  Plot* wall = nullptr;
};

float gap_to(const Unit& foe, const Victim& victim) {
  return sim::distance(foe.at.position, victim.at.position) - victim.radius;
}

Victim choose_prey(Battle& battle, const Unit& foe) {
  State& state = battle.state;
  Victim victim{state.hero.at, tuning::hero.radius};
  float least = gap_to(foe, victim);
  // A raid's escort fights only what stands in its way, or in reach of its marks.
  const float notice = marks_ground(foe.kind) ? 7.5F : 3.5F;
  if (foe.duty == Duty::raid && (foe.kind == Kind::raider || least > notice)) {
    Bed& bed = state.beds[foe.post];
    victim = {.at = bed.at, .radius = tuning::beds.radius, .bed = &bed};
    least = 2.5F;
  }
  // These pass the squad by. The rest take on whichever of his side is nearest.
  if (sim::is_among(foe.kind, Kind::raider, Kind::archer, Kind::runner, Kind::nipper) ||
      marks_ground(foe.kind)) {
    return victim;
  }
  least = std::min(least - 0.5F, 6.0F);
  for (const int index : battle.allies) {
    Unit& ally = state.units[index];
    const float draw = ally.kind == Kind::blue_shield ? tuning::squad.shield_draw : 0;
    if (least + draw <= 0 || !sim::within(ally.at.position, foe.at.position, least + draw) ||
        ally.health <= 0) {
      continue;
    }
    least = sim::distance(ally.at.position, foe.at.position) - draw;
    victim = {ally.at, tuning::troops[ally.kind].radius, &ally};
  }
  return victim;
}

/// His prey, or the wall that keeps him from it.
Victim choose_victim(Battle& battle, const Unit& foe) {
  const Victim prey = choose_prey(battle, foe);
  const tuning::Troop& troop = tuning::troops[foe.kind];
  if (foe.kind == Kind::archer) return prey;
  for (Plot* wall : battle.walls) {
    const auto gap = gap_to_wall(*wall, foe.at.position);
    if (!gap || *gap < 0 || *gap > troop.radius + 0.15F || gap_to(foe, prey) <= troop.reach ||
        sim::dot(way_to(battle.state.terrain, foe.at, prey.at), wall->facing) >= 0) {
      continue;
    }
    return {.at = {foe.at.position - wall->facing * *gap, foe.at.island}, .wall = wall};
  }
  return prey;
}

Vec2 approach(const State& state, const Unit& foe, const Victim& victim, float gap) {
  const Vec2 way = way_to(state.terrain, foe.at, victim.at, tuning::troops[foe.kind].radius);
  if (foe.kind == Kind::nipper) return way;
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
  const Vec2 position = foe.at.position;
  const Vec2 toward = foe.aim - position;
  if (foe.kind == Kind::brute) {
    foe.aim = position + sim::limit(toward, troop.reach);
    mark_strike(battle,
                {.kind = StrikeKind::slam,
                 .from = foe.aim,
                 .to = foe.aim,
                 .radius = tuning::foes.slam_radius,
                 .fuse = troop.windup},
                &foe);
  } else if (foe.kind == Kind::ram) {
    foe.aim = run_up(battle.state, foe, sim::direction(toward), tuning::foes.ram_lane);
    mark_strike(battle,
                {.kind = StrikeKind::lane,
                 .from = position,
                 .to = foe.aim,
                 .radius = tuning::foes.ram_radius,
                 .fuse = troop.windup + tuning::foes.charge / 2},
                &foe);
  }
}

void loose_arrow(Battle& battle, const Unit& archer) {
  shoot(battle.state,
        {.kind = MissileKind::arrow,
         .position = archer.at.position,
         .damage = archer.damage,
         .life = sim::ticks(0.95)},
        tuning::foes.arrow_speed, archer.aim);
  battle.events.push_back({.what = EventKind::arrow_loosed, .at = archer.at.position});
}

/// Once thrown, it falls whatever becomes of him.
void lob_pillow(Battle& battle, const Unit& bomber) {
  const Vec2 aim = choose_victim(battle, bomber).at.position;
  mark_strike(battle, {.kind = StrikeKind::lob,
                       .from = aim,
                       .to = aim,
                       .radius = tuning::marks.lob_radius,
                       .damage = bomber.damage,
                       .fuse = tuning::marks.lob_fuse,
                       .owner_kind = bomber.kind,
                       .origin = bomber.at.position});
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
  if (foe.kind == Kind::bomber) lob_pillow(battle, foe);
  if (foe.kind == Kind::ram) begin_charge(foe, tuning::foes.charge);
  // Their arrows and marked strikes do the harm.
  if (foe.kind == Kind::archer || marks_ground(foe.kind)) return;

  const Victim victim = choose_victim(battle, foe);
  if (gap_to(foe, victim) > troop.reach + tuning::foes.lunge) return;
  const Hit hit{.damage = foe.damage,
                .from = foe.at.position,
                .knockback = foe.kind == Kind::nipper ? 1.0F : 3.0F,
                .source = Source::foe};
  if (victim.ally != nullptr) {
    hit_unit(battle, *victim.ally, hit);
  } else if (victim.bed != nullptr) {
    hit_own_bed(battle, *victim.bed, foe.damage);
  } else if (victim.wall != nullptr) {
    hit_wall(battle, *victim.wall, foe.damage, &foe);
  } else {
    hit_hero(battle, hit, foe.kind);
  }
}

}  // namespace bedwars
