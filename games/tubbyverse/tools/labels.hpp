// The labels that sheets use, and the field that each one names.
#pragma once

#include <optional>
#include <string_view>

#include "engine/sim/fields.hpp"

namespace tubbyverse::creator {

enum class Subject { character, item };

enum class Field {
  /// Text under no label.
  loose,
  /// A label that we know and have no field for, or one that we do not know.
  other,
  /// A heading over other labels.
  section,
  /// One part of the appearance, such as hair colour.
  feature,
  name,
  given_name,
  surname,
  title,
  full_name,
  species,
  gender,
  age,
  height,
  occupation,
  /// An occupation or a side, as the value shows.
  role,
  type,
  archetype,
  lore,
  appearance,
  /// Lore or appearance, as the value shows.
  description,
  aliases,
  romantic_interests,
  allies,
  enemies,
  crimes,
  powers,
  goals,
  skills,
  abilities,
  /// What an item does to a stat.
  bonus,
};

constexpr bool is_prose(Field field) {
  return sim::is_among(field, Field::lore, Field::appearance, Field::description);
}
constexpr bool names_people(Field field) {
  return sim::is_among(field, Field::romantic_interests, Field::allies, Field::enemies);
}
constexpr bool is_list(Field field) {
  return names_people(field) ||
         sim::is_among(field, Field::aliases, Field::crimes, Field::powers, Field::goals,
                       Field::skills, Field::abilities, Field::bonus);
}
constexpr bool is_physical(Field field) {
  return sim::is_among(field, Field::species, Field::gender, Field::age, Field::height);
}
/// It has a place of its own in what is read.
constexpr bool is_stored(Field field) {
  return !sim::is_among(field, Field::loose, Field::other, Field::section, Field::feature);
}
constexpr bool is_single(Field field) {
  return is_stored(field) && !is_prose(field) && !is_list(field);
}

struct Label {
  Field field = Field::loose;
  /// Alone on a line it could as well be a value: "Speed" in a list of powers.
  bool doubtful = false;
  /// Doubtful, but a label if it stands among labels of other fields that are as bare.
  bool likely = false;
};

/// Whatever its case, alphabet, ornaments and number. "Powers / Skills" is read by its parts.
std::optional<Label> label_of(std::string_view text, Subject subject);

}  // namespace tubbyverse::creator
