#include "games/tubbyverse/rules/menu.hpp"

#include <cctype>

#include "games/tubbyverse/rules/ladder.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {
namespace {

void list_missing(const Profile& profile, std::vector<Named>& missing) {
  const auto list = [&](const std::string& key, const std::string& name) {
    if (profile.deleted.contains(key)) missing.push_back({key, name});
  };
  for (const auto& [key, character] : given_characters(profile)) list(key, character.sheet.name);
  for (const auto& [key, item] : built_in_items()) list(key, item.name);
  for (const auto& [key, chapter] : built_in_chapters()) {
    if (!profile.deleted.contains(chapter.fighter)) list(key, chapter.title);
  }
}

std::vector<Removal> removals_of(const Menu& menu) {
  std::vector<Removal> removals;
  std::map<std::string_view, std::size_t> places;
  for (const CharacterCard& card : menu.characters) {
    places[card.key] = removals.size();
    removals.push_back({EntryKind::character, card.key, card.character.sheet.name, "", {card.key}});
  }
  for (const ItemCard& card : menu.items) {
    removals.push_back(
        {EntryKind::item, card.key, card.item.name, bonus_text(loot_of(card.item)), {card.key}});
  }
  for (const auto& [key, chapter, done] : menu.chapters) {
    Removal& fighter = removals[places[chapter.fighter]];
    fighter.takes.push_back(key);
    removals.push_back({EntryKind::chapter, key, chapter.title, fighter.name, {key}, fighter.key});
  }
  for (const CharacterCard& card : menu.characters) {
    Removal& fighter = removals[places[card.key]];
    const std::size_t chapters = fighter.takes.size() - 1;
    fighter.detail = std::string(sim::name_of(card.type)) + " · " + std::to_string(chapters) +
                     (chapters == 1 ? " chapter" : " chapters");
    fighter.detail[0] = static_cast<char>(std::toupper(fighter.detail[0]));
  }
  return removals;
}

std::vector<RungCard> rung_cards() {
  constexpr sim::Table<Twist, std::string_view> twists{
      {Twist::none, ""},
      {Twist::clutter, "Things to throw keep falling"},
      {Twist::closing, "The ring closes early"},
      {Twist::pair, "Two against one"},
      {Twist::boss, "The boss, roused at half health"}};
  const auto rivals = built_in_rivals();
  std::vector<RungCard> cards;
  for (const Rung& rung : rungs) {
    cards.push_back({.title = std::string(rung.title),
                     .mirror = rung.mirror,
                     .arena = rung.arena,
                     .twist = std::string(twists[rung.twist]),
                     .prize = rung.prize,
                     .prize_name = std::string(rung.prize_name)});
    if (const Character* rival = find_key(rivals, rung.rival)) cards.back().rival = *rival;
  }
  return cards;
}

/// What the menu says of the rules' own tables.
void describe_rules(Menu& menu) {
  for (const Mode mode : sim::all_of<Mode>) {
    menu.modes.push_back({mode, std::string(formations[mode].title), formations[mode].fighters});
  }
  for (const Element element : sim::all_of<Element>) {
    menu.elements.push_back(
        {std::string(sim::name_of(element)), std::string(elements[element].effect)});
  }
  for (const Shape shape : sim::all_of<Shape>)
    menu.shapes.push_back({std::string(sim::name_of(shape)), std::string(shapes[shape].summary)});
  for (const Family family : sim::all_of<Family>)
    menu.families.push_back(
        {family, std::string(families[family].summary), families[family].weapon});
  for (const Arena arena : sim::all_of<Arena>) {
    menu.arenas.push_back(
        {arena, std::string(arenas[arena].title), std::string(arenas[arena].hazard)});
  }
  menu.rungs = rung_cards();
}

}  // namespace

MoveCard moves_of(const Character& character) {
  const Entrant entrant = entrant_of("", character);
  return {entrant.family, entrant.skill, entrant.shape, entrant.finisher, entrant.finisher_shape};
}

Menu menu_of(const Profile& profile) {
  Menu menu{.highest_rung = profile.highest_rung,
            .can_delete_character = profile.characters.size() > fewest_characters,
            .obsolete = profile.obsolete,
            .matches = profile.matches};
  describe_rules(menu);
  for (const auto& [key, character] : profile.characters) {
    menu.characters.push_back({.key = key,
                               .character = character,
                               .type = entrant_of(key, character).type,
                               .moves = moves_of(character),
                               .wins = count_for(profile.wins, key),
                               .climbed = count_for(profile.climbed, key),
                               .next_rung = next_rung(profile, key),
                               .next_chapter = next_chapter(profile, key)});
  }
  for (const auto& [key, item] : profile.items) {
    menu.items.push_back({key, item, effect_text(item), count_for(profile.laid, key)});
  }
  for (const auto& [key, chapter] : profile.chapters) {
    menu.chapters.push_back({key, chapter, count_for(profile.wins, key) > 0});
  }
  menu.item_limits = "There is room for " + std::to_string(most_items) +
                     " items. The arena holds " + std::to_string(most_pickups) +
                     " pickups, up to " + std::to_string(most_laid) + " of each.";
  menu.removals = removals_of(menu);
  list_missing(profile, menu.missing);
  return menu;
}

}  // namespace tubbyverse
