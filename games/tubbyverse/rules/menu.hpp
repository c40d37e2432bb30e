// What the menu shows of a profile, with its words and flags decided.
#pragma once

#include "games/tubbyverse/rules/library.hpp"

namespace tubbyverse {

struct ModeCard {
  Mode mode{};
  std::string title;
  int fighters = 0;
  PENTACADE_FIELDS(ModeCard, mode, title, fighters)
};

struct CharacterCard {
  std::string key;
  Character character;
  Alignment type{};
  /// The first power, or a name from the element.
  std::string skill;
  int wins = 0;
  /// The key of the chapter that Mission Mode would tell next.
  std::optional<std::string> next_chapter;
  PENTACADE_FIELDS(CharacterCard, key, character, type, skill, wins, next_chapter)
};

struct ItemCard {
  std::string key;
  ItemSheet item;
  /// What it does in play, such as "+5 attack: 15% more damage dealt".
  std::string bonus;
  /// How many lie in the arena when a fight starts.
  int laid = 0;
  PENTACADE_FIELDS(ItemCard, key, item, bonus, laid)
};

struct ChapterCard {
  std::string key;
  Chapter chapter;
  bool done = false;
  PENTACADE_FIELDS(ChapterCard, key, chapter, done)
};

struct Named {
  std::string key;
  std::string name;
  PENTACADE_FIELDS(Named, key, name)
};

/// Something that can be deleted.
struct Removal {
  EntryKind kind{};
  std::string key;
  std::string name;
  std::string detail;
  /// The keys of all that goes: its own, and a character's chapters'.
  Texts takes;
  /// The key of what must be there for it to come back: a chapter's character.
  std::optional<std::string> needs;
  PENTACADE_FIELDS(Removal, kind, key, name, detail, takes, needs)
};

struct Menu {
  std::vector<ModeCard> modes;
  std::vector<CharacterCard> characters;
  std::vector<ItemCard> items;
  std::vector<ChapterCard> chapters;
  /// Each element, and what it makes a skill do.
  std::vector<Named> elements;
  std::string item_limits;
  std::vector<Removal> removals;
  bool can_delete_character = false;
  /// Built-in things that have been deleted, which `restore` brings back.
  std::vector<Named> missing;
  /// The ids of entries that may be dropped from the save.
  Texts obsolete;
  int matches = 0;
  PENTACADE_FIELDS(Menu, modes, characters, items, chapters, elements, item_limits, removals,
                   can_delete_character, missing, obsolete, matches)
};

Menu menu_of(const Profile& profile);

}  // namespace tubbyverse
