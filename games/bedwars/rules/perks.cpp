// What perks add to a fight. Those that only change a figure are in queries.cpp.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using tuning::perks;

float rank_of(const Battle& battle, Perk perk) {
  return static_cast<float>(battle.state.hero.perks[perk]);
}

void wear_off_effects(Battle& battle) {
  const float burn =
      hero_damage(battle.state) * perks.burn_share * rank_of(battle, Perk::fire_blade);
  for (Unit& unit : battle.state.units) {
    unit.chill -= unit.chill > 0;
    unit.pillow_rest -= unit.pillow_rest > 0;
    if (unit.burn == 0) continue;
    --unit.burn;
    // By the clock and not the burn, which each new hit starts afresh.
    if ((battle.state.clock + unit.id) % perks.burn_period == 0 && unit.health > 0) {
      hit_unit(battle, unit, {burn, unit.at.position, 0, Source::fire});
    }
  }
}

void circle_pillows(Battle& battle) {
  const State& state = battle.state;
  const Vec2 hero = state.hero.at.position;
  for (int pillow = 0; pillow < pillow_count(state.hero); ++pillow) {
    const Vec2 position = hero + pillow_offset(state.hero, pillow, static_cast<float>(state.clock));
    battle.each_foe_near(position, 0.5F, [&](Unit& foe) {
      if (foe.pillow_rest > 0) return;
      foe.pillow_rest = perks.orbit_rest;
      hit_unit(battle, foe, {hero_damage(state) * perks.orbit_share, hero, 4, Source::pillow});
    });
  }
}

void fire_cannon(Battle& battle, Bed& bed) {
  State& state = battle.state;
  bed.throw_timer = std::min(bed.throw_timer - 1, perks.cannon_period);
  if (bed.throw_timer > 0) return;
  bed.throw_timer = 0;
  const Unit* foe = battle.nearest_foe(bed.at.position, perks.cannon_range);
  if (foe == nullptr) return;
  bed.throw_timer = perks.cannon_period / state.hero.perks[Perk::bed_turret];
  const Vec2 way = shoot(state,
                         {.kind = MissileKind::pillow,
                          .position = bed.at.position,
                          .damage = hero_damage(state),
                          .life = sim::ticks(0.7)},
                         perks.cannon_speed, foe->at.position, foe->velocity);
  battle.events.push_back({.what = EventKind::pillow_fired, .at = bed.at.position, .toward = way});
}

}  // namespace

void enchant_hit(Battle& battle, Unit& foe) {
  const auto& held = battle.state.hero.perks;
  if (held[Perk::fire_blade] > 0) foe.burn = perks.burn;
  foe.chill = std::max(foe.chill, perks.chill * held[Perk::frost_blade]);
  // The chill also holds back a blow that is on its way, unless the ground is marked for it.
  if (foe.phase == Phase::windup && !marks_ground(foe.kind)) {
    foe.timer = std::min(foe.phase_length, foe.timer + 4 * held[Perk::frost_blade]);
  }
}

void chain_lightning(Battle& battle, const Unit& first) {
  const int rank = battle.state.hero.perks[Perk::lightning];
  if (rank == 0) return;
  std::vector<int> struck{first.id};
  Vec2 from = first.at.position;
  for (int leaps = rank + 1; leaps > 0; --leaps) {
    Unit* next = battle.nearest_foe(from, perks.lightning_leap, [&](const Unit& foe) {
      return !sim::contains(struck, foe.id);
    });
    if (next == nullptr) return;
    battle.events.push_back(
        {.what = EventKind::lightning, .at = from, .toward = next->at.position - from});
    hit_unit(battle, *next,
             {hero_damage(battle.state) * perks.lightning_share, from, 1, Source::spark});
    struck.push_back(next->id);
    from = next->at.position;
  }
}

void send_shockwave(State& state, Vec2 from) {
  const int rank = state.hero.perks[Perk::shockwave];
  if (rank == 0) return;
  const Vec2 aim = sim::from_heading(state.hero.swing_heading);
  shoot(state,
        {.kind = MissileKind::wave,
         .position = from + aim * 1.2F,
         .damage = hero_damage(state) * perks.wave_share * static_cast<float>(1 + rank),
         .life = perks.wave_life},
        perks.wave_speed, from + aim * 3.0F);
}

void follow_defeat(Battle& battle, const Unit& foe) {
  State& state = battle.state;
  const Vec2 position = foe.at.position;
  if (is_worth_a_reward(foe)) {
    const auto worth = static_cast<float>(tuning::troops[foe.kind].xp);
    heal_hero(state, battle.events, perks.vampire_heal * rank_of(battle, Perk::vampire) * worth,
              position);
    if (state.random.chance(perks.turncoat_chance * rank_of(battle, Perk::turncoat))) {
      recruit(battle, 1, position);
    }
  }
  if (state.hero.perks[Perk::popcorn] == 0 || !is_worth_a_reward(foe)) return;
  const float share = perks.popcorn_share * (1 + rank_of(battle, Perk::popcorn));
  battle.events.push_back(
      {.what = EventKind::burst, .at = position, .amount = perks.popcorn_radius});
  battle.each_foe_near(position, perks.popcorn_radius, [&](Unit& other) {
    hit_unit(battle, other, {hero_damage(state) * share, position, 5, Source::burst});
  });
}

void run_perks(Battle& battle) {
  wear_off_effects(battle);
  circle_pillows(battle);
  if (battle.state.hero.perks[Perk::bed_turret] == 0) return;
  for (Bed& bed : battle.state.beds) {
    if (!bed.red) fire_cannon(battle, bed);
  }
}

}  // namespace bedwars
