// What the player decides: wares from the side buttons, and a perk or a reroll at each level-up.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

constexpr int perks_offered = 3;

bool pairs_with_held(const Hero& hero, Perk perk) {
  return sim::any(sim::all_of<Evolution>, [&](Evolution weapon) {
    const auto [first, second] = tuning::evolutions[weapon].pair;
    return (first == perk && hero.perks[second] > 0) || (second == perk && hero.perks[first] > 0);
  });
}

/// So that a build can be finished, one card is of a perk that he holds and one of a partner to
/// such a perk, if there are any. Those `passed` over come again only when nothing else is left.
void deal_offer(State& state, const std::vector<Perk>& passed) {
  const Hero& hero = state.hero;
  std::vector<Perk> deck;
  for (const Perk perk : sim::all_of<Perk>) {
    if (hero.perks[perk] < tuning::top_perk_rank && has_room_for(hero, perk)) deck.push_back(perk);
  }
  state.random.shuffle(deck);
  ++state.offer_number;
  state.offer.clear();
  for (int card = 0; card < perks_offered && !deck.empty(); ++card) {
    const Perk dealt = *sim::least_by(deck, [&](Perk perk) {
      const bool suits = card == 0 ? hero.perks[perk] > 0 : card > 1 || pairs_with_held(hero, perk);
      return std::pair(sim::contains(passed, perk), !suits);
    });
    state.offer.push_back(dealt);
    std::erase(deck, dealt);
  }
  state.random.shuffle(state.offer);
}

void pick_perk(State& state, Events& events, const Choice& choice) {
  if (choice.answers != state.offer_number || choice.index < 0 ||
      choice.index >= static_cast<int>(state.offer.size())) {
    return;
  }
  Hero& hero = state.hero;
  const Perk perk = state.offer[choice.index];
  ++hero.perks[perk];
  state.offer.clear();
  // A moment's grace in which to find the stick again.
  hero.mercy = hero.marked_mercy = sim::ticks(0.7);
  events.push_back(
      {.what = EventKind::perk_picked, .at = hero.at.position, .subject = static_cast<int>(perk)});
  for (const Evolution weapon : sim::all_of<Evolution>) {
    if (!sim::contains(tuning::evolutions[weapon].pair, perk) || !has_evolved(hero, weapon))
      continue;
    events.push_back(
        {.what = EventKind::evolved, .at = hero.at.position, .subject = static_cast<int>(weapon)});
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
    if (!is_in_squad(state.units[index])) continue;
    state.units[index].health *= squad_strength(state) / old_strength;
    state.units[index].max_health *= squad_strength(state) / old_strength;
  }
  // A friend comes with each squad ware, so that it is of use to a hero who is still alone.
  if (ware == Ware::squad_power || ware == Ware::squad_speed) recruit(battle, 1, position);
}

void answer_offer(State& state, Events& events, const Input& input) {
  if (input.pick) pick_perk(state, events, *input.pick);
  if (state.offer.empty() || input.reroll != state.offer_number || state.hero.rerolls == 0) return;
  --state.hero.rerolls;
  deal_offer(state, std::vector(state.offer));
  events.push_back({.what = EventKind::rerolled, .at = state.hero.at.position});
}

void earn_reroll(Battle& battle) {
  Hero& hero = battle.state.hero;
  const Setup& setup = battle.state.setup;
  if (hero.rerolls == tuning::most_rerolls ||
      (setup.mode == Mode::campaign && setup.level < tuning::rerolls_from)) {
    return;
  }
  ++hero.rerolls;
  battle.events.push_back({.what = EventKind::reroll_earned, .at = hero.at.position});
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
    --state.picks_owed;
    deal_offer(state, {});
  }
}

}  // namespace bedwars
