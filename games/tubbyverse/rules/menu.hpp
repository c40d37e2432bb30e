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

/// How a fighter fights, and what its skill and finisher are called.
struct MoveCard {
  Family family{};
  std::string skill;
  Shape shape{};
  std::string finisher;
  Shape finisher_shape{};
  PENTACADE_FIELDS(MoveCard, family, skill, shape, finisher, finisher_shape)
};

struct FamilyCard {
  Family family{};
  std::string summary;
  /// What a fighter is handed who changes to it.
  Weapon weapon{};
  PENTACADE_FIELDS(FamilyCard, family, summary, weapon)
};

struct ArenaCard {
  Arena arena{};
  std::string title;
  /// Empty where there is none.
  std::string hazard;
  PENTACADE_FIELDS(ArenaCard, arena, title, hazard)
};

struct RungCard {
  std::string title;
  /// Its own rival. With none, the foe is the climber's `mirror` image or comes from the roster.
  std::optional<Character> rival;
  bool mirror = false;
  Arena arena{};
  /// Empty where there is none.
  std::string twist;
  std::optional<Wear> prize;
  std::string prize_name;
  PENTACADE_FIELDS(RungCard, title, rival, mirror, arena, twist, prize, prize_name)
};

struct CharacterCard {
  std::string key;
  Character character;
  Alignment type{};
  MoveCard moves;
  int wins = 0;
  /// The highest rung that it has won, and the one that it fights next.
  int climbed = 0;
  int next_rung = 1;
  /// The key of the chapter that Mission Mode would tell next.
  std::optional<std::string> next_chapter;
  PENTACADE_FIELDS(CharacterCard, key, character, type, moves, wins, climbed, next_rung,
                   next_chapter)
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
  /// Each shape, and how it gets a skill to its foe.
  std::vector<Named> shapes;
  std::vector<FamilyCard> families;
  std::vector<ArenaCard> arenas;
  std::vector<RungCard> rungs;
  /// That any fighter has won. The prizes up to it can be worn.
  int highest_rung = 0;
  std::string item_limits;
  std::vector<Removal> removals;
  bool can_delete_character = false;
  /// Built-in things that have been deleted, which `restore` brings back.
  std::vector<Named> missing;
  /// The ids of entries that may be dropped from the save.
  Texts obsolete;
  int matches = 0;
  PENTACADE_FIELDS(Menu, modes, characters, items, chapters, elements, shapes, families, arenas,
                   rungs, highest_rung, item_limits, removals, can_delete_character, missing,
                   obsolete, matches)
};

MoveCard moves_of(const Character& character);
Menu menu_of(const Profile& profile);

}  // namespace tubbyverse
