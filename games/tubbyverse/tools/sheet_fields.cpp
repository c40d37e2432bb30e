#include "games/tubbyverse/tools/sheet_fields.hpp"

#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/side_words.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

Texts& list_field(CharacterSheet& sheet, Field field) {
  switch (field) {
    case Field::aliases: return sheet.aliases;
    case Field::romantic_interests: return sheet.romantic_interests;
    case Field::allies: return sheet.allies;
    case Field::enemies: return sheet.enemies;
    case Field::crimes: return sheet.crimes;
    case Field::goals: return sheet.goals;
    default: return sheet.unplaced;
  }
}

}  // namespace

std::string* text_field(CharacterSheet& sheet, Field field) {
  switch (field) {
    case Field::name: return &sheet.name;
    case Field::full_name: return &sheet.full_name;
    case Field::species: return &sheet.species;
    case Field::gender: return &sheet.gender;
    case Field::age: return &sheet.age;
    case Field::height: return &sheet.height;
    case Field::occupation: return &sheet.occupation;
    case Field::type: return &sheet.type;
    case Field::archetype: return &sheet.archetype;
    case Field::lore: return &sheet.lore;
    case Field::appearance: return &sheet.appearance;
    default: return nullptr;
  }
}

void fill(CharacterSheet& sheet, Field field, std::string_view value) {
  if (says_nothing(value)) return;
  std::string* text = text_field(sheet, field);
  if (field == Field::powers) {
    add_moves(value, sheet.powers, sheet.unplaced);
  } else if (is_list(field)) {
    for (std::string& item : list_items(value, field == Field::aliases))
      list_field(sheet, field).push_back(std::move(item));
  } else if (text != nullptr && is_prose(field)) {
    extend(*text, text->ends_with('.') ? " " : field == Field::lore ? "\n" : ", ", value);
  } else if (text != nullptr && text->empty()) {
    *text = single_value(value);
  } else if (text == nullptr || *text != single_value(value)) {
    sheet.unplaced.emplace_back(value);
  }
}

std::string_view side_of(std::string_view text) {
  const auto side = first_match<alignment_words>(Words(text));
  return side ? sim::name_of(side->is) : "";
}

bool tells_of_looks(std::string_view text) {
  const Words words(text);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words.is(at, "fire flame flames magic")) continue;
    if (match<surface_words>(words, at) || match<wear_words>(words, at) ||
        match<hat_words>(words, at) || match<weapon_words>(words, at) ||
        match<part_words>(words, at) || match<face_words>(words, at) ||
        match<horn_words>(words, at) || match<build_words>(words, at) ||
        (match<color_words>(words, at) && !words[at].capital)) {
      return true;
    }
  }
  return false;
}

}  // namespace tubbyverse::creator
