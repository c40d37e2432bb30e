// What hurts from afar: things in flight, and strikes marked on the ground.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

Hit hit_by(const Missile& missile, float knockback, Source source) {
  return {missile.damage, missile.position - missile.velocity * 0.2F, knockback, source};
}

bool strikes_boulder(const Terrain& terrain, Vec2 position) {
  for (const Island& island : terrain) {
    for (int index = island.has_bed; index < static_cast<int>(island.obstacles.size()); ++index) {
      const Circle& boulder = island.obstacles[index];
      if (sim::within(position, boulder.centre, boulder.radius)) return true;
    }
  }
  return false;
}

/// Arrows fly over the heads of the squad. Returns whether this one is spent.
bool land_arrow(Battle& battle, const Missile& arrow) {
  const State& state = battle.state;
  if (sim::within(arrow.position, state.hero.at.position, tuning::hero.radius + 0.1F)) {
    hit_hero(battle, hit_by(arrow, 3, Source::foe), Kind::archer);
    return true;
  }
  if (sim::within(arrow.position, state.home.at.position, tuning::beds.radius)) {
    hit_home(battle, arrow.damage);
    return true;
  }
  return strikes_boulder(state.terrain, arrow.position);
}

bool land(Battle& battle, const Missile& missile) {
  if (missile.kind == MissileKind::arrow) return land_arrow(battle, missile);
  if (missile.kind == MissileKind::pillow) {
    Unit* foe = battle.nearest_foe(missile.position, 0.6F);
    if (foe != nullptr) hit_unit(battle, *foe, hit_by(missile, 7, Source::pillow));
    return foe != nullptr;
  }
  battle.each_foe_near(missile.position, tuning::perks.wave_radius, [&](Unit& foe) {
    if (foe.last_wave >= missile.id) return;
    foe.last_wave = missile.id;
    hit_unit(battle, foe, hit_by(missile, 2.5F, Source::wave));
  });
  return false;
}

void land(Battle& battle, const Strike& strike) {
  State& state = battle.state;
  const auto hit_at = [&](Vec2 point, float share) {
    return Hit{.damage = strike.damage * share,
               .from = sim::nearest_on_segment(point, strike.from, strike.to),
               .knockback = 14,
               .source = Source::foe};
  };
  if (strike.covers(state.hero.at.position, 0)) {
    hit_hero(battle, hit_at(state.hero.at.position, 1), strike.owner_kind);
  }
  // The squad cannot be steered clear, so it takes less.
  for (const int index : battle.allies) {
    Unit& ally = state.units[index];
    if (ally.health > 0 && strike.covers(ally.at.position, 0)) {
      hit_unit(battle, ally, hit_at(ally.at.position, 0.6F));
    }
  }
  if (strike.covers(state.home.at.position, tuning::beds.radius / 2)) {
    hit_home(battle, strike.damage);
  }
  battle.events.push_back({.what = EventKind::strike_landed,
                           .at = strike.from,
                           .toward = strike.to - strike.from,
                           .amount = strike.radius,
                           .subject = static_cast<int>(strike.kind)});
}

}  // namespace

void mark_strike(Battle& battle, Strike strike) {
  strike.fuse_length = strike.fuse;
  battle.state.strikes.push_back(strike);
  battle.events.push_back(
      {.what = EventKind::strike_marked, .at = strike.from, .amount = strike.radius});
}

void run_strikes(Battle& battle) {
  for (Strike& strike : battle.state.strikes) {
    if (--strike.fuse == 0) land(battle, strike);
  }
  std::erase_if(battle.state.strikes, [](const Strike& strike) { return strike.fuse <= 0; });
}

void fly_missiles(Battle& battle) {
  for (Missile& missile : battle.state.missiles) {
    missile.position += missile.velocity * sim::tick_seconds;
    missile.life = land(battle, missile) ? 0 : missile.life - 1;
  }
  std::erase_if(battle.state.missiles, [](const Missile& missile) { return missile.life <= 0; });
}

}  // namespace bedwars
