// Things in flight: arrows, bolts, darts, pillows and shockwaves.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

Hit hit_by(const Missile& missile, float knockback, Source source) {
  return {missile.damage, missile.position - missile.velocity * 0.2F, knockback, source};
}

bool strikes_boulder(const Terrain& terrain, Vec2 position) {
  return sim::any(terrain.islands, [&](const Island& island) {
    return sim::any(island.obstacles, [&](const Obstacle& obstacle) {
      return obstacle.kind == ObstacleKind::boulder &&
             sim::within(position, obstacle.centre, obstacle.radius);
    });
  });
}

/// Arrows fly over the heads of all friends but shields.
bool land_arrow(Battle& battle, const Missile& arrow) {
  State& state = battle.state;
  if (sim::within(arrow.position, state.hero.at.position, tuning::hero.radius + 0.1F)) {
    hit_hero(battle, hit_by(arrow, 3, Source::foe), Kind::archer);
    return true;
  }
  for (const int index : battle.allies) {
    Unit& ally = state.units[index];
    if (ally.kind != Kind::blue_shield || !sim::within(arrow.position, ally.at.position, 0.6F)) {
      continue;
    }
    hit_unit(battle, ally, hit_by(arrow, 1, Source::foe));
    return true;
  }
  for (Bed& bed : state.beds) {
    if (bed.red || !sim::within(arrow.position, bed.at.position, tuning::beds.radius)) continue;
    hit_own_bed(battle, bed, arrow.damage);
    return true;
  }
  return strikes_boulder(state.terrain, arrow.position);
}

/// Calls `hit(foe)` once for each foe that a piercing missile passes.
void pierce(Battle& battle, const Missile& missile, float radius, auto hit) {
  battle.each_foe_near(missile.position, radius, [&](Unit& foe) {
    if (foe.last_wave >= missile.id) return;
    foe.last_wave = missile.id;
    hit(foe);
  });
}

bool land_bolt(Battle& battle, Missile& bolt) {
  State& state = battle.state;
  pierce(battle, bolt, tuning::hero.arrow_radius, [&](Unit& foe) {
    if (bolt.pierces < 0) return;
    hit_unit(battle, foe, roll_hit(state, bolt.damage, bolt.origin));
    enchant_hit(battle, foe);
    if (bolt.pierces-- == bolt_pierces(state.hero)) chain_lightning(battle, foe);
  });
  Bed* bed = battle.red_bed_near(bolt.position, 0);
  if (bed != nullptr) hit_red_bed(battle, *bed, roll_hit(state, bolt.damage, bolt.origin));
  return bed != nullptr || bolt.pierces < 0;
}

/// Stops at the first foe or red bed.
bool land_on_first(Battle& battle, const Missile& missile, const Hit& hit) {
  if (Unit* foe = battle.nearest_foe(missile.position, 0.5F)) {
    hit_unit(battle, *foe, hit);
    return true;
  }
  Bed* bed = battle.red_bed_near(missile.position, 0);
  if (bed != nullptr) hit_red_bed(battle, *bed, hit);
  return bed != nullptr;
}

/// Returns whether it is spent.
bool land(Battle& battle, Missile& missile) {
  switch (missile.kind) {
    case MissileKind::arrow: return land_arrow(battle, missile);
    case MissileKind::bolt: return land_bolt(battle, missile);
    case MissileKind::pillow:
      return land_on_first(battle, missile, hit_by(missile, 7, Source::pillow));
    case MissileKind::dart:
      return land_on_first(battle, missile, {missile.damage, missile.origin, 1, Source::squad});
    case MissileKind::wave: break;
  }
  pierce(battle, missile, tuning::perks.wave_radius,
         [&](Unit& foe) { hit_unit(battle, foe, hit_by(missile, 2.5F, Source::wave)); });
  return false;
}

}  // namespace

Vec2 shoot(State& state, Missile missile, float speed, Vec2 target, Vec2 target_velocity) {
  const float flight = sim::distance(target, missile.position) / speed;
  const Vec2 way = sim::direction(target + target_velocity * flight - missile.position);
  missile.id = ++state.last_id;
  missile.origin = missile.position;
  missile.velocity = way * speed;
  state.missiles.push_back(missile);
  return way;
}

void loose_dart(Battle& battle, Vec2 from, float damage, Vec2 target, Vec2 target_velocity) {
  const float speed = tuning::squad.dart_speed;
  const int life = sim::ticks((sim::distance(from, target) + 2) / speed);
  const Vec2 way = shoot(
      battle.state, {.kind = MissileKind::dart, .position = from, .damage = damage, .life = life},
      speed, target, target_velocity);
  battle.events.push_back({.what = EventKind::dart_loosed, .at = from, .toward = way});
}

void fly_missiles(Battle& battle) {
  for (Missile& missile : battle.state.missiles) {
    missile.position += missile.velocity * sim::tick_seconds;
    missile.life = land(battle, missile) ? 0 : missile.life - 1;
  }
  std::erase_if(battle.state.missiles, [](const Missile& missile) { return missile.life <= 0; });
}

}  // namespace bedwars
