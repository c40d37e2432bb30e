// Damage, healing and defeat.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

bool shield_stops(const Unit& unit, const Hit& hit) {
  const bool solid =
      hit.source != Source::fire && hit.source != Source::spark && hit.source != Source::burst;
  return unit.kind == Kind::shield && solid &&
         sim::dot(sim::direction(hit.from - unit.at.position), sim::from_heading(unit.heading)) >
             tuning::foes.shield_cosine;
}

void reward_defeat(Battle& battle, const Unit& foe) {
  State& state = battle.state;
  const tuning::Troop& troop = tuning::troops[foe.kind];
  ++state.foes_defeated;
  state.bosses_defeated += is_boss(foe.kind);
  state.hero.xp += troop.xp;
  drop_gold(state, foe.at.position, troop.gold + foe.rank);
  std::erase_if(state.strikes, [&](const Strike& strike) { return strike.owner == foe.id; });
  follow_defeat(battle, foe);
}

}  // namespace

bool hit_unit(Battle& battle, Unit& unit, const Hit& hit) {
  const bool blocked = shield_stops(unit, hit);
  const float damage = hit.damage * (blocked ? tuning::foes.shield_leak : 1);
  const Vec2 knock = sim::direction(unit.at.position - hit.from) * hit.knockback;
  unit.health -= damage;
  // The defeated fly off whatever their weight.
  unit.shove += knock * (unit.health > 0 ? tuning::troops[unit.kind].lightness : 1);
  if (unit.duty == Duty::guard) unit.duty = Duty::hunt;
  battle.events.push_back({.what = blocked ? EventKind::unit_blocked : EventKind::unit_hit,
                           .at = unit.at.position,
                           .toward = knock,
                           .amount = damage,
                           .subject = unit.id,
                           .source = hit.source});
  return !blocked;
}

void hit_red_bed(Battle& battle, Bed& bed, const Hit& hit) {
  const auto thirds_lost = [&] { return static_cast<int>(3 * (1 - bed.health / bed.max_health)); };
  const int before = thirds_lost();
  bed.health = std::max(0.0F, bed.health - hit.damage);
  battle.events.push_back({.what = EventKind::bed_hit,
                           .at = bed.at.position,
                           .toward = sim::direction(bed.at.position - hit.from),
                           .amount = hit.damage,
                           .subject = static_cast<int>(&bed - battle.state.beds.data()),
                           .source = hit.source});
  if (!bed.stands()) {
    capture_bed(battle, bed);
  } else if (thirds_lost() > before) {
    send_wave(battle, bed);
  }
}

void hit_hero(Battle& battle, const Hit& hit, std::optional<Kind> by) {
  Hero& hero = battle.state.hero;
  // Mercy spares him a crowd's jabs, never a telegraphed blow.
  if (hero.mercy > 0 && hit.knockback < tuning::hero.knockback) return;
  const Vec2 knock = sim::direction(hero.at.position - hit.from) * hit.knockback;
  hero.health = std::max(0.0F, hero.health - hit.damage);
  hero.velocity += knock;
  hero.mercy = tuning::hero.mercy;
  battle.state.hurt_by = by;
  battle.events.push_back({.what = EventKind::hero_hit,
                           .at = hero.at.position,
                           .toward = knock,
                           .amount = hit.damage,
                           .source = Source::foe});
}

void hit_home(Battle& battle, float damage) {
  State& state = battle.state;
  damage *= tuning::foes.bed_share;
  state.home.health = std::max(0.0F, state.home.health - damage);
  state.alarm = tuning::beds.alarm;
  battle.events.push_back(
      {.what = EventKind::home_hit, .at = state.home.at.position, .amount = damage});
}

void heal_hero(State& state, Events& events, float health, Vec2 from) {
  const float gained = std::min(health, hero_max_health(state) - state.hero.health);
  if (gained <= 0 || state.hero.health <= 0) return;
  state.hero.health += gained;
  events.push_back({.what = EventKind::hero_healed, .at = from, .amount = gained});
}

void remove_defeated(Battle& battle) {
  State& state = battle.state;
  // Those whom a burst defeats here fall on the next tick, so that a chain ripples outward.
  std::vector<Unit> defeated;
  for (const Unit& unit : state.units) {
    if (unit.health <= 0) defeated.push_back(unit);
  }
  if (defeated.empty()) return;
  for (const Unit& unit : defeated) {
    battle.events.push_back({.what = EventKind::unit_defeated,
                             .at = unit.at.position,
                             .toward = unit.shove,
                             .subject = unit.id});
    if (is_foe(unit.kind)) reward_defeat(battle, unit);
  }
  std::erase_if(state.units, [&](const Unit& unit) {
    return unit.health <= 0 &&
           std::binary_search(defeated.begin(), defeated.end(), unit,
                              [](const Unit& a, const Unit& b) { return a.id < b.id; });
  });
}

}  // namespace bedwars
