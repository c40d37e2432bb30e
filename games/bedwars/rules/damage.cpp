// Damage, healing and defeat.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

bool shield_stops(const Unit& unit, const Hit& hit) {
  const bool solid =
      !sim::is_among(hit.source, Source::fire, Source::spark, Source::burst, Source::spell);
  return unit.kind == Kind::shield && solid &&
         sim::dot(sim::direction(hit.from - unit.at.position), sim::from_heading(unit.heading)) >
             tuning::foes.shield_cosine;
}

/// Blows are harder downhill, and weaker uphill.
float by_height(const State& state, const Hit& hit, const Footing& at) {
  const Island& island = state.terrain.islands[at.island];
  const float drop = height_at(island, hit.from) - height_at(island, at.position);
  return 1 + tuning::ground.height_gain * drop / hill.height;
}

void wound_hero(Battle& battle, const Hit& hit, std::optional<Kind> by) {
  State& state = battle.state;
  Hero& hero = state.hero;
  const Vec2 knock = sim::direction(hero.at.position - hit.from) * hit.knockback;
  hero.health = std::max(0.0F, hero.health - hit.damage);
  hero.velocity += knock * (is_on_ice(state.terrain, hero.at) ? 0.4F : 1);
  hero.mercy = tuning::hero.mercy;
  state.hurt_by = by;
  state.hurt_by_fire = false;
  battle.events.push_back({.what = EventKind::hero_hit,
                           .at = hero.at.position,
                           .toward = knock,
                           .amount = hit.damage,
                           .source = hit.source});
}

void reward_defeat(Battle& battle, const Unit& foe) {
  State& state = battle.state;
  const tuning::Troop& troop = tuning::troops[foe.kind];
  ++state.foes_defeated;
  state.nippers_defeated += foe.kind == Kind::nipper;
  if (is_boss(foe.kind)) {
    ++state.bosses_defeated;
    earn_reroll(battle);
  }
  if (is_worth_a_reward(foe)) {
    state.hero.xp += troop.xp;
    drop_gold(state, foe.at.position, troop.gold + foe.rank);
  }
  std::erase_if(state.strikes, [&](const Strike& strike) { return strike.owner == foe.id; });
  if (state.setup.mode == Mode::nightmare && foe.rank == tuning::champion) {
    mark_strike(battle, {.kind = StrikeKind::slam,
                         .from = foe.at.position,
                         .to = foe.at.position,
                         .radius = tuning::nightmare.burst_radius,
                         .damage = foe.damage,
                         .fuse = tuning::marks.lob_fuse,
                         .owner_kind = foe.kind});
  }
  follow_defeat(battle, foe);
}

}  // namespace

bool hit_unit(Battle& battle, Unit& unit, const Hit& hit) {
  const bool blocked = shield_stops(unit, hit);
  const auto frost =
      static_cast<float>(unit.chill > 0 ? battle.state.hero.perks[Perk::frost_blade] : 0);
  const float damage = hit.damage * (blocked ? tuning::foes.shield_leak : 1) *
                       (1 + frost * tuning::perks.brittleness) *
                       by_height(battle.state, hit, unit.at);
  unit.struck = true;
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
  if (bed.health <= 0) {
    capture_bed(battle, bed);
  } else if (thirds_lost() > before) {
    send_wave(battle, bed);
  }
}

void hit_hero(Battle& battle, const Hit& hit, Kind by) {
  const State& state = battle.state;
  if (state.hero.mercy > 0) return;
  Hit wound = hit;
  wound.damage *= tuning::foes.jab_share * by_height(state, hit, state.hero.at);
  wound_hero(battle, wound, by);
}

bool mark_hero(Battle& battle, Hit hit, std::optional<Kind> by, float weight) {
  State& state = battle.state;
  if (state.hero.marked_mercy > 0) return false;
  state.hero.marked_mercy = tuning::hero.marked_mercy;
  hit.damage = hero_max_health(state) * marked_share(state) * weight;
  hit.source = Source::mark;
  wound_hero(battle, hit, by);
  return true;
}

void hit_own_bed(Battle& battle, Bed& bed, float damage) {
  const int index = static_cast<int>(&bed - battle.state.beds.data());
  damage *= tuning::beds.blow_share;
  bed.health = std::max(0.0F, bed.health - damage);
  bed.alarm = tuning::beds.alarm;
  battle.events.push_back(
      {.what = EventKind::own_bed_hit, .at = bed.at.position, .amount = damage, .subject = index});
  if (bed.health <= 0 && index > 0) lose_bed(battle, bed);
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
