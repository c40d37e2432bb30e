#include "games/gladiator/rules/renown.hpp"

#include <map>

#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {

const ChampionFacts& facts_of(Champion champion) {
  // clang-format off
  static constexpr sim::Table<Champion, ChampionFacts> champions{
      {Champion::veteran, {.trait = {"The Veteran", "Sets out with the gold for a first weapon."},
        .weapon = Line::sword, .armour = Line::light, .purse = campaign_purse}},
      {Champion::huntress, {.trait = {"The Huntress", "Steps twice a turn, but has {1}% less health.",
          {{{When::always, Does::steps, 1}, {When::always, Does::most_health, -35}}}},
        .weapon = Line::spear, .armour = Line::light, .renown = 40}},
      {Champion::titan, {.trait = {"The Titan",
          "Each wound makes his next blow {0}% harder, but Heal waits {1} more turns.",
          {{{When::wound, Does::prime, 25}, {When::always, Does::flask_wait, 4}}}},
        .weapon = Line::mace, .armour = Line::plate, .renown = 190}},
  };
  // clang-format on
  return champions[champion];
}

const Trait& twist_of(int rank) {
  // clang-format off
  static constexpr std::array<Trait, highest_twist> twists{{
      {"Blood Sport", "Each blow that you do not Defend inflicts {0} Bleed.",
       {{{When::wound, Does::bleed, 1, Whom::self}}}},
      {"Restless Crowd", "Foes grow furious {0} turns sooner.",
       {{{When::always, Does::patience, -3}}}},
      {"Cold Camps", "A rest heals {0}% less of your health.", {{{When::always, Does::rest, -12}}}},
      {"Vengeance", "A kill makes the other foes {0}% stronger.",
       {{{When::kill, Does::enrage, 15, Whom::others}}}},
      {"Dear Steel", "Gear costs {0}% more.", {{{When::always, Does::prices, 10}}}},
      {"Ambush", "You begin each fight with {0} Exposed.",
       {{{When::fight_begins, Does::expose, 1, Whom::self}}}},
      {"Slim Pickings", "Spoils hold {0} relic fewer.", {{{When::always, Does::offers, -1}}}},
      {"Thin Draught", "Heal waits {0} more turn.", {{{When::always, Does::flask_wait, 1}}}},
      {"Winded", "You begin each fight with {0} less stamina.",
       {{{When::always, Does::first_stamina, -1}}}},
      {"Tyrants", "Bosses have {0}% more health.", {{{When::always, Does::boss_health, 15}}}},
  }};
  // clang-format on
  return twists[rank - 1];
}

int renown_of(const Run& run) {
  // A boss counts as three fights. The lone goblin counts as none, or restarting would pay best.
  const int fights = std::max(0, run.won - 1) + 2 * (run.won / fights_in_act);
  return fights * (difficulties[run.level].renown + (run.rank + 1) / 2);
}

std::vector<Unlock> unlocks() {
  std::map<int, Unlock> by_renown;
  for (const Relic relic : sim::all_of<Relic>) {
    by_renown[facts_of(relic).renown].relics.push_back(relic);
  }
  for (const Champion champion : sim::all_of<Champion>) {
    by_renown[facts_of(champion).renown].champion = champion;
  }
  std::vector<Unlock> all;
  for (const auto& [renown, unlock] : by_renown) {
    if (renown > 0) all.push_back({renown, unlock.champion, unlock.relics});
  }
  return all;
}

}  // namespace gladiator
