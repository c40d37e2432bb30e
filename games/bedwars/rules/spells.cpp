// Evolved weapons. Each is a row of `tuning::evolutions`, over this one system of spells.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using tuning::Flight;
using tuning::Origin;

/// The share of a spell's damage that a red bed takes.
constexpr float spell_share_on_beds = 0.5F;

/// Where the foes near a point are, in a random order; or else a red bed.
std::vector<Vec2> targets_near(Battle& battle, Vec2 centre) {
  std::vector<Vec2> targets;
  battle.each_foe_near(centre, tuning::spell_range,
                       [&](const Unit& foe) { targets.push_back(foe.at.position); });
  battle.state.random.shuffle(targets);
  const Bed* bed = battle.red_bed_near(centre, tuning::spell_range);
  if (targets.empty() && bed != nullptr) targets.push_back(bed->at.position);
  return targets;
}

void add_spell(Battle& battle, Spell spell) {
  spell.id = ++battle.state.last_id;
  battle.state.spells.push_back(spell);
  battle.events.push_back({.what = EventKind::spell_cast,
                           .at = spell.position,
                           .toward = spell.way,
                           .subject = static_cast<int>(spell.weapon)});
}

/// Each bed shells what is near it, or else what is near the hero.
void cast_from_beds(Battle& battle, Evolution weapon, const std::vector<Vec2>& near_hero) {
  constexpr std::size_t most_for_hero = 3;
  std::size_t used = 0;
  for (const Bed& bed : battle.state.beds) {
    if (bed.red) continue;
    std::vector<Vec2> targets = targets_near(battle, bed.at.position);
    if (targets.empty() && used < std::min(near_hero.size(), most_for_hero)) {
      targets.push_back(near_hero[used++]);
    }
    if (targets.empty()) continue;
    add_spell(battle, {.weapon = weapon, .position = targets.front(), .origin = bed.at.position});
  }
}

void cast(Battle& battle, Evolution weapon) {
  const tuning::EvolutionRow& row = tuning::evolutions[weapon];
  const Vec2 hero = battle.state.hero.at.position;
  const std::vector<Vec2> targets = targets_near(battle, hero);
  if (row.origin == Origin::beds) return cast_from_beds(battle, weapon, targets);
  if (targets.empty()) return;
  const float aim = sim::heading_of(targets.front() - hero);
  for (int index = 0; index < row.count; ++index) {
    const float turn = sim::tau * static_cast<float>(index) / static_cast<float>(row.count);
    Spell spell{
        .weapon = weapon, .position = hero, .way = sim::from_heading(aim + turn), .origin = hero};
    if (row.flight == Flight::orbits) spell.position += spell.way * tuning::spell_orbit;
    if (row.origin == Origin::foes) {
      if (index == static_cast<int>(targets.size())) return;
      spell.position = targets[index];
    }
    add_spell(battle, spell);
  }
}

void fly(Battle& battle, Spell& spell) {
  constexpr float seeking_turn = 0.12F;
  const tuning::EvolutionRow& row = tuning::evolutions[spell.weapon];
  const Vec2 hero = battle.state.hero.at.position;
  const float step = row.speed * sim::tick_seconds;
  if (row.flight == Flight::orbits) {
    spell.way =
        sim::direction(spell.way + sim::perpendicular(spell.way) * (step / tuning::spell_orbit));
    spell.position = hero + spell.way * tuning::spell_orbit;
    return;
  }
  if (row.flight == Flight::seeks && spell.age > sim::ticks(0.25)) {
    const Unit* foe = battle.nearest_foe(spell.position, 4);
    const Bed* bed = battle.red_bed_near(spell.position, 4);
    const Vec2 goal = foe != nullptr ? foe->at.position : bed != nullptr ? bed->at.position : hero;
    spell.way = sim::from_heading(sim::turn_toward(
        sim::heading_of(spell.way), sim::heading_of(goal - spell.position), seeking_turn));
  }
  spell.position += spell.way * step;
}

void afflict(Battle& battle, const Spell& spell, const Hit& hit, Unit& foe) {
  const tuning::EvolutionRow& row = tuning::evolutions[spell.weapon];
  hit_unit(battle, foe, hit);
  if (row.burns) foe.burn = tuning::perks.burn;
  if (row.chills) foe.chill = row.period;
  if (row.charms > 0 && !is_boss(foe.kind) && foe.health < foe.max_health * row.charms) {
    foe.health = 0;
    if (is_worth_a_reward(foe)) recruit(battle, 1, foe.at.position);
  }
}

void pulse(Battle& battle, const Spell& spell) {
  State& state = battle.state;
  const tuning::EvolutionRow& row = tuning::evolutions[spell.weapon];
  const float radius = spell_radius(spell.weapon, static_cast<float>(spell.age));
  // A ring hits the band that it has crossed since its last pulse.
  const float hole = row.flight == Flight::spreads
                         ? spell_radius(spell.weapon, static_cast<float>(spell.age - row.pulse))
                         : 0;
  const auto in_hole = [&](Vec2 point, float body) {
    return hole > 0 && sim::within(point, spell.position, hole + body);
  };
  // What flies straight or round him drives foes away from him, and the rest away from itself.
  const bool sweeps = sim::is_among(row.flight, Flight::straight, Flight::orbits);
  Hit hit{hero_damage(state) * row.share, spell.position - (sweeps ? spell.way * 6.0F : Vec2{}),
          row.knockback, Source::spell};
  bool landed = false;
  battle.each_foe_near(spell.position, radius, [&](Unit& foe) {
    if (in_hole(foe.at.position, tuning::troops[foe.kind].radius)) return;
    afflict(battle, spell, hit, foe);
    landed = true;
  });
  if (landed) heal_hero(state, battle.events, row.heals, spell.position);
  Bed* bed = battle.red_bed_near(spell.position, radius);
  hit.damage *= spell_share_on_beds;
  if (bed != nullptr && !in_hole(bed->at.position, tuning::beds.radius)) {
    hit_red_bed(battle, *bed, hit);
  }
}

}  // namespace

void run_spells(Battle& battle) {
  constexpr int looks_again = 10;
  State& state = battle.state;
  for (Spell& spell : state.spells) {
    const tuning::EvolutionRow& row = tuning::evolutions[spell.weapon];
    ++spell.age;
    fly(battle, spell);
    if (spell.age >= row.delay && (spell.age - row.delay) % row.pulse == 0) pulse(battle, spell);
  }
  std::erase_if(state.spells, [](const Spell& spell) {
    return spell.age >= tuning::evolutions[spell.weapon].life;
  });
  for (const Evolution weapon : sim::all_of<Evolution>) {
    if (!has_evolved(state.hero, weapon) || --state.hero.recharge[weapon] > 0) continue;
    const std::size_t before = state.spells.size();
    cast(battle, weapon);
    state.hero.recharge[weapon] =
        state.spells.size() > before ? tuning::evolutions[weapon].period : looks_again;
  }
}

}  // namespace bedwars
