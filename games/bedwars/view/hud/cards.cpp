#include "games/bedwars/view/hud/cards.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

HeldPerk held_perk(const Hero& hero, Perk perk) {
  return {perk, std::string(tuning::perk_rows[perk].name), hero.perks[perk]};
}

Recipe recipe_for(const Hero& hero, Evolution weapon) {
  const tuning::EvolutionRow& row = tuning::evolutions[weapon];
  return {.id = weapon,
          .name = std::string(row.name),
          .text = std::string(row.text),
          .pair = {held_perk(hero, row.pair[0]), held_perk(hero, row.pair[1])},
          .max_rank = tuning::top_perk_rank,
          .picks_left = picks_short_of(hero, weapon)};
}

/// Puts a recipe after those that are as near or nearer.
void file_recipe(std::vector<Recipe>& recipes, Recipe recipe) {
  const auto farther = [&](const Recipe& other) {
    return recipe.picks_left && (!other.picks_left || *other.picks_left > *recipe.picks_left);
  };
  const auto place = std::find_if(recipes.begin(), recipes.end(), farther);
  recipes.insert(place, std::move(recipe));
}

PerkCard perk_card(const Hero& hero, Perk perk) {
  const tuning::PerkRow& row = tuning::perk_rows[perk];
  PerkCard card{perk, std::string(row.name), std::string(row.text), hero.perks[perk],
                tuning::top_perk_rank};
  Hero after = hero;
  ++after.perks[perk];
  for (const Evolution weapon : sim::all_of<Evolution>) {
    const auto [first, second] = tuning::evolutions[weapon].pair;
    if (perk != first && perk != second) continue;
    Recipe recipe = recipe_for(after, weapon);
    if (!recipe.picks_left) continue;
    if (perk == second) std::swap(recipe.pair[0], recipe.pair[1]);
    card.evolves |= recipe.picks_left == 0;
    file_recipe(card.leads_to, std::move(recipe));
  }
  return card;
}

}  // namespace

std::vector<WareCard> ware_cards(const State& state) {
  const Hero& hero = state.hero;
  std::vector<WareCard> cards;
  cards.reserve(sim::count_of<Ware>);
  for (const Ware ware : sim::all_of<Ware>) {
    cards.push_back({.id = ware,
                     .name = std::string(tuning::wares[ware].name),
                     .rank = hero.wares[ware],
                     .price = ware_price(hero, ware),
                     .enabled = can_buy(state, ware),
                     .maxed = hero.wares[ware] >= tuning::top_ware_rank});
  }
  return cards;
}

std::optional<OfferCard> offer_card(const State& state) {
  if (state.offer.empty()) return std::nullopt;
  OfferCard card{.number = state.offer_number, .rerolls = state.hero.rerolls};
  for (const Perk perk : state.offer) card.perks.push_back(perk_card(state.hero, perk));
  return card;
}

std::vector<HeldPerk> held_perks(const Hero& hero) {
  std::vector<HeldPerk> perks;
  for (const Perk perk : sim::all_of<Perk>) {
    if (hero.perks[perk] > 0) perks.push_back(held_perk(hero, perk));
  }
  return perks;
}

std::vector<HeldWeapon> held_weapons(const Hero& hero) {
  std::vector<HeldWeapon> weapons;
  for (const Evolution weapon : sim::all_of<Evolution>) {
    if (has_evolved(hero, weapon))
      weapons.push_back({weapon, std::string(tuning::evolutions[weapon].name)});
  }
  return weapons;
}

RecipeBook recipe_book(const Hero& hero) {
  RecipeBook book{.rule = "Both perks of a pair at rank " + std::to_string(tuning::top_perk_rank) +
                          " evolve. You can hold " + std::to_string(tuning::perk_slots) +
                          " perks."};
  for (const Evolution weapon : sim::all_of<Evolution>)
    file_recipe(book.recipes, recipe_for(hero, weapon));
  return book;
}

}  // namespace bedwars
