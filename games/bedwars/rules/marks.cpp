// Blows that are marked on the ground before they land.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

void land(Battle& battle, const Strike& strike) {
  State& state = battle.state;
  const auto hit_at = [&](Vec2 point) {
    return Hit{.damage = strike.damage * tuning::marks.squad_share,
               .from = sim::nearest_on_segment(point, strike.from, strike.to),
               .knockback = 14,
               .source = Source::mark};
  };
  const bool by_boss = strike.owner_kind && is_boss(*strike.owner_kind);
  if (strike.covers(state.hero.at.position, 0)) {
    mark_hero(battle, hit_at(state.hero.at.position), strike.owner_kind,
              by_boss ? tuning::marks.boss_weight : 1);
  }
  for (const int index : battle.allies) {
    Unit& ally = state.units[index];
    if (ally.health > 0 && strike.covers(ally.at.position, 0)) {
      hit_unit(battle, ally, hit_at(ally.at.position));
    }
  }
  for (Bed& bed : state.beds) {
    // A boss is fought beside the last bed taken, which is no part of that fight. What a red bed or
    // a camp lobs is meant for the hero alone.
    const bool spared = (by_boss && &bed != &state.home()) || !strike.owner_kind;
    if (!bed.red && !spared && strike.covers(bed.at.position, tuning::beds.radius / 2)) {
      hit_own_bed(battle, bed, strike.damage);
    }
  }
  for (Plot* wall : battle.walls) {
    if (strike.covers(wall->site, wall->half_width))
      hit_wall(battle, *wall, strike.damage, nullptr);
  }
  battle.events.push_back({.what = EventKind::strike_landed,
                           .at = strike.from,
                           .toward = strike.to - strike.from,
                           .amount = strike.radius,
                           .subject = static_cast<int>(strike.kind)});
}

}  // namespace

void mark_strike(Battle& battle, Strike strike, const Unit* by) {
  strike.fuse_length = strike.fuse;
  if (by != nullptr) {
    strike.damage = by->damage;
    strike.owner = by->id;
    strike.owner_kind = by->kind;
  }
  battle.state.strikes.push_back(strike);
  battle.events.push_back(
      {.what = EventKind::strike_marked, .at = strike.from, .amount = strike.radius});
}

void lob_at_hero(Battle& battle, Vec2 from) {
  const Vec2 hero = battle.state.hero.at.position;
  mark_strike(battle, {.kind = StrikeKind::lob,
                       .from = hero,
                       .to = hero,
                       .radius = tuning::marks.lob_radius,
                       .damage = tuning::beds.lob_damage * ferocity_of(battle.state),
                       .fuse = tuning::marks.lob_fuse,
                       .origin = from});
}

void run_strikes(Battle& battle) {
  for (Strike& strike : battle.state.strikes) {
    if (--strike.fuse == 0) land(battle, strike);
  }
  std::erase_if(battle.state.strikes, [](const Strike& strike) { return strike.fuse <= 0; });
}

}  // namespace bedwars
