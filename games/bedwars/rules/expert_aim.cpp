// Where the expert wants to be: at a bed in danger, a plot, a gate's door or his next conquest.
#include "games/bedwars/rules/bots.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

constexpr float anywhere = 1000;

float per_second(float amount, int period) {
  return amount / (static_cast<float>(period) * sim::tick_seconds);
}

/// His rough reckoning of the harm that a bed's buildings do each second.
float firepower_of(const State& state, int bed) {
  float power = 0;
  for (const Plot& plot : state.plots) {
    if (plot.bed != bed) continue;
    const float each = per_second(tuning::defence.tower_damage, tuning::defence.tower_period);
    power += static_cast<float>(plot.tier) * each * (plot.kind == Building::wall ? 0.4F : 1);
  }
  return power * toughness_of(state);
}

/// Whether the raid on a bed would cost more than he can spare, and it is time to set off for it.
bool needs_him(const State& state, int index) {
  constexpr float longest_siege = 40;
  constexpr float first_volleys = 2;
  const Bed& bed = state.beds[index];
  float health = 0;
  float harm = 0;
  float nearest = anywhere;
  for (const Unit& unit : state.units) {
    if (unit.duty != Duty::raid || unit.post != index) continue;
    const tuning::Troop& troop = tuning::troops[unit.kind];
    health += unit.health;
    harm += per_second(unit.damage * tuning::beds.blow_share, troop.windup + troop.recovery);
    nearest = std::min(nearest, walk_length(state.terrain, unit.at, bed.at));
  }
  if (health == 0) return false;
  const float siege = std::min(longest_siege, health / (firepower_of(state, index) + 0.01F));
  const float cost = harm * (siege - first_volleys) / 2;
  const float their_walk = nearest / tuning::troops[Kind::raider].speed;
  const float his_walk = walk_length(state.terrain, state.hero.at, bed.at) / hero_speed(state);
  if (their_walk > his_walk + 1) return false;
  if (index == 0) return cost > bed.health * 0.15F;
  const bool too_late = his_walk - their_walk > bed.health / harm;
  return cost > bed.health * 0.9F && !too_late && level_of(state.setup).quest != Quest::hold_out;
}

/// He keeps to a bed's defence while the raid is at it, or still more than it can bear.
std::optional<Footing> defence_to_join(Bot& bot, const State& state) {
  constexpr float at_hand = 11;
  if (bot.defending && nearest_raider(state, at_hand, *bot.defending) == nullptr &&
      !needs_him(state, *bot.defending)) {
    bot.defending.reset();
  }
  for (int bed = 0; bed < static_cast<int>(state.beds.size()) && bot.defending != 0; ++bed) {
    if ((bed == 0 || !bot.defending) && !state.beds[bed].red && needs_him(state, bed)) {
      bot.defending = bed;
    }
  }
  if (!bot.defending) return std::nullopt;
  for (const float range : {4.0F, at_hand}) {
    if (const Unit* raider = nearest_raider(state, range, *bot.defending)) return raider->at;
  }
  return state.beds[*bot.defending].at;
}

const Unit* nearest_of(const State& state, float range, auto accept) {
  const Unit* nearest = nullptr;
  for (const Unit& unit : state.units) {
    if (!is_foe(unit.kind) || !sim::within(unit.at.position, state.hero.at.position, range) ||
        unit.at.island != state.hero.at.island || !accept(unit)) {
      continue;
    }
    nearest = &unit;
    range = sim::distance(unit.at.position, state.hero.at.position);
  }
  return nearest;
}

/// The more the better, and each of a kind counts for a little less than the one before.
float worth_of(const State& state, const Door& door) {
  const int alike = sim::count_if(
      state.units, [&](const Unit& unit) { return is_in_squad(unit) && unit.kind == door.kind; });
  return static_cast<float>(recruits_at(state, door)) / static_cast<float>(8 + alike);
}

/// By way of the better door of any gate ahead.
Aim through_gates(const State& state, const Aim& aim) {
  const Footing& hero = state.hero.at;
  if (hero.island == aim.at.island) return aim;
  const Bridge& bridge =
      state.terrain.bridges[state.terrain.islands[hero.island].first_bridge[aim.at.island]];
  for (const Gate& gate : state.gates) {
    if (!gate.open || !bridge.carries(gate.centre) || !sim::within(gate.centre, hero.position, 5)) {
      continue;
    }
    const bool right = worth_of(state, gate.right) > worth_of(state, gate.left);
    return {{door_position(gate, right), hero.island}};
  }
  return aim;
}

/// Late in the night he keeps to his bed, where the hordes come.
bool stays_home(const State& state) {
  constexpr int last_sortie = 10;
  return state.setup.mode == Mode::endless && state.wave > last_sortie;
}

Aim choose_aim(Bot& bot, const State& state) {
  const Hero& hero = state.hero;
  const float reach = hero_reach(hero);
  if (const auto defence = defence_to_join(bot, state)) return {*defence, reach * 0.8F};

  const float health = hero.health / hero_max_health(state);
  bot.resting = health < (bot.resting ? 0.7F : 0.35F);
  for (const Bed& bed : state.beds) {
    if (bot.resting && bed.ever_captured && !bed.red && bed.gift == Gift::healing &&
        walk_length(state.terrain, hero.at, bed.at) < 35) {
      return {bed.at, 4};
    }
  }
  const Unit* pest = nearest_of(state, 8, [](const Unit& unit) {
    return sim::is_among(unit.kind, Kind::raider, Kind::archer, Kind::bomber);
  });
  if (pest != nullptr) return {pest->at, reach * 0.75F};

  const Unit* near =
      nearest_of(state, std::max(5.0F, reach + 0.5F), [](const Unit&) { return true; });
  const Plot* plot = expert_plot(bot, state);
  if (plot != nullptr && near == nullptr) return {.at = {plot->pad, hero.at.island}, .stops = true};

  const Footing conquest =
      stays_home(state) && find_boss(state) == nullptr ? state.home().at : next_conquest(state);
  const bool at_own_bed = conquest.position == state.home().at.position;
  if (near != nullptr && (plot != nullptr || (at_own_bed && conquest.island == hero.at.island))) {
    return {near->at, reach * 0.85F};
  }
  return {conquest, at_own_bed ? 3.2F : reach + 0.7F};
}

}  // namespace

Aim expert_aim(Bot& bot, const State& state) {
  return through_gates(state, choose_aim(bot, state));
}

}  // namespace bedwars
