// What people make: fighters, items and chapters. Saves and fighter files hold these names.
#pragma once

#include "games/tubbyverse/rules/look.hpp"

namespace tubbyverse {

PENTACADE_ENUM(Alignment, heroic, neutral, villainous, enemy);
PENTACADE_ENUM(ItemType, item, weapon, accessory, armor);
PENTACADE_ENUM(Stat, attack, defense, speed, healing);
/// What a fighter's skill does besides its damage; see `elements` in tuning.hpp.
PENTACADE_ENUM(Element, spirit, fire, ice, lightning, water, wind, earth, nature, light, shadow,
               poison, sound, charm);
/// A weapon's way of fighting, and how a skill gets to where it makes its ring; see moves.hpp.
PENTACADE_ENUM(Family, blade, heavy, polearm, fists, ranged);
PENTACADE_ENUM(Shape, burst, projectile, rush, trap);

/// Of the text given to a parser, and of all the text in one creation, in bytes of UTF-8.
inline constexpr std::size_t most_text_bytes = 100'000;

using Texts = std::vector<std::string>;

/// A field that the text does not give is empty. An item of a list holds no line break.
struct CharacterSheet {
  std::string name;
  std::string full_name;
  std::string species;
  std::string gender;
  std::string age;
  std::string height;
  std::string occupation;
  /// The name of an `Alignment`.
  std::string type;
  /// The kind of hero or villain.
  std::string archetype;
  std::string lore;
  std::string appearance;
  Texts aliases;
  Texts romantic_interests;
  Texts allies;
  Texts enemies;
  Texts crimes;
  Texts powers;
  Texts goals;
  /// What belongs in no field, as it was written.
  Texts unplaced;

  bool operator==(const CharacterSheet&) const = default;
  PENTACADE_FIELDS(CharacterSheet, name, full_name, species, gender, age, height, occupation, type,
                   archetype, lore, appearance, aliases, romantic_interests, allies, enemies,
                   crimes, powers, goals, unplaced)
};

struct ItemSheet {
  std::string name;
  ItemType type{};
  std::string lore;
  Texts powers;
  Texts skills;
  Texts abilities;
  Stat stat = Stat::healing;
  /// As written. Play caps it, and has a usual amount for an item that names none.
  std::optional<double> amount;
  /// The amount was written as a percentage.
  bool percent = false;
  Texts unplaced;

  bool operator==(const ItemSheet&) const = default;
  PENTACADE_FIELDS(ItemSheet, name, type, lore, powers, skills, abilities, stat, amount, percent,
                   unplaced)
};

struct Character {
  CharacterSheet sheet;
  Look look;
  Element element{};
  /// The colours of the picture that it was made from, each `#rrggbb`.
  Texts swatches;
  /// The ids of stored files, or empty: the crest's picture, and a model of the player's own.
  std::string crest;
  std::string model;
  /// Of the skill and the finisher. Where none is given, the powers' words decide; see styles.hpp.
  std::optional<Shape> shape;
  std::optional<Shape> finisher_shape;

  bool operator==(const Character&) const = default;
  PENTACADE_FIELDS(Character, sheet, look, element, shape, finisher_shape, swatches, crest, model)
};

struct Chapter {
  /// The key of the fighter whose chapter it is.
  std::string fighter;
  std::string title;
  /// A line that opens with a name and a colon is spoken; the rest is the mission.
  std::string text;

  bool operator==(const Chapter&) const = default;
  PENTACADE_FIELDS(Chapter, fighter, title, text)
};

}  // namespace tubbyverse
