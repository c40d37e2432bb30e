#include "games/tubbyverse/rules/menu.hpp"

#include "games/tubbyverse/rules/casting.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {
namespace {

void list_missing(const Profile& profile, std::vector<Named>& missing) {
  const auto list = [&](const std::string& key, const std::string& name) {
    if (profile.deleted.contains(key)) missing.push_back({key, name});
  };
  for (const auto& [key, character] : built_in_characters()) list(key, character.sheet.name);
  for (const auto& [key, item] : built_in_items()) list(key, item.name);
  for (const auto& [key, chapter] : built_in_chapters()) {
    if (!profile.deleted.contains(chapter.fighter)) list(key, chapter.title);
  }
}

}  // namespace

Menu menu_of(const Profile& profile) {
  Menu menu{.can_delete_character = profile.characters.size() > fewest_characters,
            .obsolete = profile.obsolete,
            .matches = profile.matches};
  for (const Mode mode : sim::all_of<Mode>) {
    menu.modes.push_back({mode, std::string(formations[mode].title), formations[mode].fighters});
  }
  for (const auto& [key, character] : profile.characters) {
    const Entrant entrant = entrant_of(key, character);
    menu.characters.push_back({key, character, entrant.type, entrant.skill,
                               count_for(profile.wins, key), next_chapter(profile, key)});
  }
  for (const auto& [key, item] : profile.items) {
    const Loot loot = loot_of(item);
    menu.items.push_back({key, item, bonus_text(loot), item.amount.value_or(0) > loot.amount + 0.5,
                          count_for(profile.laid, key)});
  }
  for (const auto& [key, chapter] : profile.chapters) {
    menu.chapters.push_back({key, chapter, count_for(profile.wins, key) > 0});
  }
  for (const Element element : sim::all_of<Element>) {
    menu.elements.push_back(
        {std::string(sim::name_of(element)), std::string(elements[element].effect)});
  }
  list_missing(profile, menu.missing);
  return menu;
}

}  // namespace tubbyverse
