// What the player may buy or pick, what he holds, and what that can evolve into.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

std::vector<WareCard> ware_cards(const State& state);
std::optional<OfferCard> offer_card(const State& state);
std::vector<HeldPerk> held_perks(const Hero& hero);
std::vector<HeldWeapon> held_weapons(const Hero& hero);
/// Every evolution, the nearest first.
RecipeBook recipe_book(const Hero& hero);

}  // namespace bedwars
