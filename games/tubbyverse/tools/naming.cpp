#include "games/tubbyverse/tools/naming.hpp"

#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
namespace {

constexpr std::string_view given_names[] = {
    "Azuki", "Benko", "Chiri", "Daigo", "Enoki", "Fuku", "Ginko", "Hachi", "Iwa",  "Juno", "Kabu",
    "Maro",  "Nashi", "Okra",  "Ponzu", "Renko", "Sumi", "Tonbo", "Ume",   "Yuzu", "Zeni"};
constexpr sim::Table<Stat, std::string_view> virtues{{Stat::attack, "Fierce"},
                                                     {Stat::defense, "Sturdy"},
                                                     {Stat::speed, "Swift"},
                                                     {Stat::healing, "Soothing"}};
constexpr sim::Table<ItemType, std::string_view> nouns{{ItemType::item, "Treat"},
                                                       {ItemType::weapon, "Blade"},
                                                       {ItemType::accessory, "Charm"},
                                                       {ItemType::armor, "Guard"}};

std::string guessed_name(const std::vector<Guess>& guesses) {
  for (const Guess& guess : guesses) {
    if (guess.field == "name") return guess.value;
  }
  return {};
}

}  // namespace

std::string name_for(const Reading<CharacterSheet>& sheet) {
  if (std::string name = guessed_name(sheet.guesses); !name.empty()) return name;
  if (!sheet.aliases.empty()) return sheet.aliases[0];
  const std::string& sort = sheet.species.empty() ? sheet.occupation : sheet.species;
  std::string name(given_names[hash_of(sort) % std::size(given_names)]);
  if (sort.size() <= 20) extend(name, " the ", sort);
  return name;
}

std::string name_for(const Reading<ItemSheet>& sheet) {
  if (std::string name = guessed_name(sheet.guesses); !name.empty()) return name;
  return std::string(virtues[sheet.stat]) + " " + std::string(nouns[sheet.type]);
}

}  // namespace tubbyverse::creator
