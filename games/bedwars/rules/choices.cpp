// What the player decides: wares from the side buttons, and a perk at each level-up.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

constexpr int perks_offered = 3;

void open_offer(State& state) {
  std::vector<Perk> open;
  for (const Perk perk : sim::all_of<Perk>) {
    if (state.hero.perks[perk] < tuning::top_perk_rank) open.push_back(perk);
  }
  --state.picks_owed;
  ++state.offer_number;
  for (int drawn = 0; drawn < perks_offered && !open.empty(); ++drawn) {
    const auto chosen = open.begin() + state.random.below(static_cast<int>(open.size()));
    state.offer.push_back(*chosen);
    open.erase(chosen);
  }
}

}  // namespace

void buy_ware(Battle& battle, const Choice& choice) {
  State& state = battle.state;
  if (choice.index < 0 || choice.index >= sim::count_of<Ware>) return;
  const auto ware = static_cast<Ware>(choice.index);
  if (choice.answers != state.hero.wares[ware] || !can_buy(state, ware)) return;

  const float old_strength = squad_strength(state);
  state.gold -= ware_price(state.hero, ware);
  ++state.hero.wares[ware];
  const Vec2 position = state.hero.at.position;
  battle.events.push_back(
      {.what = EventKind::ware_bought, .at = position, .subject = choice.index});
  if (ware == Ware::health) {
    heal_hero(state, battle.events, hero_max_health(state) * tuning::health_ware_heal_share,
              position);
  }
  for (const int index : battle.allies) {
    state.units[index].health *= squad_strength(state) / old_strength;
    state.units[index].max_health *= squad_strength(state) / old_strength;
  }
  // A friend comes with each squad ware, so that it is of use to a hero who is still alone.
  if (ware == Ware::squad_power || ware == Ware::squad_speed) recruit(battle, 1, position);
}

void pick_perk(State& state, Events& events, const Choice& choice) {
  if (choice.answers != state.offer_number || choice.index < 0 ||
      choice.index >= static_cast<int>(state.offer.size())) {
    return;
  }
  const Perk perk = state.offer[choice.index];
  ++state.hero.perks[perk];
  state.offer.clear();
  // A moment's grace in which to find the stick again.
  state.hero.mercy = sim::ticks(0.7);
  events.push_back({.what = EventKind::perk_picked,
                    .at = state.hero.at.position,
                    .subject = static_cast<int>(perk)});
}

void level_up(Battle& battle) {
  State& state = battle.state;
  Hero& hero = state.hero;
  if (hero.xp >= xp_needed(hero) && hero.health > 0) {
    hero.xp -= xp_needed(hero);
    ++hero.level;
    ++state.picks_owed;
    state.pick_delay = tuning::level_up.pick_delay;
    battle.events.push_back({.what = EventKind::level_up, .at = hero.at.position});
    heal_hero(state, battle.events, hero_max_health(state) * tuning::level_up.heal_share,
              hero.at.position);
  }
  state.pick_delay = std::max(0, state.pick_delay - 1);
  if (state.picks_owed > 0 && state.pick_delay == 0 && hero.still < tuning::level_up.away_after) {
    open_offer(state);
  }
}

}  // namespace bedwars
