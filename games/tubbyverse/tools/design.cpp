#include "games/tubbyverse/tools/design.hpp"

#include <algorithm>
#include <cmath>

#include "games/tubbyverse/tools/arms.hpp"
#include "games/tubbyverse/tools/coloring.hpp"
#include "games/tubbyverse/tools/colors.hpp"
#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/measures.hpp"
#include "games/tubbyverse/tools/species.hpp"

namespace tubbyverse::creator {
namespace {

constexpr std::uint32_t skin_tones[] = {0xf2c79c, 0xe0a878, 0xb97c52, 0x8a5a3c};
constexpr std::uint32_t hair_tones[] = {0x3b3049, 0x5a3b2c, 0x2b2f4a, 0x8a4a2c};
constexpr double warrior_metres = 1.7;
/// Sizes follow this power of the height, so that a mouse and a giant both fit the arena.
constexpr double size_exponent = 0.45;

/// Not one that only describes a part, as in "bat wings".
const Species* species_in(const Words& words) {
  const Species* found = nullptr;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto species = match<all_species>(words, at);
    if (!species || words.denied(at)) continue;
    const std::size_t next = at + species.length;
    if (match<part_words>(words, next) || words.is(next, "mask like")) continue;
    if (words.is(at, "giant tubby") && match<all_species>(words, next)) continue;
    if (!species->vague) return species.row;
    if (found == nullptr) found = species.row;
  }
  return found;
}

Look body_of(const Species& species) {
  Look look{.build = species.build,
            .face = species.face,
            .ears = species.ears,
            .horns = species.horns,
            .tail = species.tail,
            .tails = species.tails,
            .wings = species.wings,
            .markings = species.markings,
            .hair = species.hair,
            .hat = species.hat,
            .size = species.size};
  if (species.wear) look.worn.push_back(*species.wear);
  return look;
}

/// A part named at `at`, of the kind that the words before it give, or else as it was or `usual`.
template <const auto& kinds, class Kind>
void shape_part(const Words& words, std::size_t at, Kind Species::* of_species, Kind usual,
                Kind& part) {
  if (words.denied(at)) return void(part = Kind::none);
  if (part == Kind::none) part = usual;
  for (std::size_t back = 1;
       back <= 3 && !words[at - back].mark && !words.is(at - back, "and with"); ++back) {
    const auto species = match<all_species>(words, at - back);
    if (species && species.row->*of_species != Kind::none)
      return void(part = species.row->*of_species);
    if (const auto kind = match<kinds>(words, at - back)) return void(part = kind->is);
  }
}

void count_tails(const Words& words, std::size_t at, Look& look) {
  if (words.is(at, "tails")) look.tails = std::max(look.tails, 2);
  for (std::size_t back = 1; back <= 3 && !words[at - back].mark; ++back) {
    if (words.is(at - back, "and with")) break;
    if (words.is(at - back, "a") && words.is(at, "tail")) look.tails = 1;
    if (const auto number = words.number(at - back); number && !height_at(words, at - back)) {
      look.tails = static_cast<int>(std::clamp<double>(number->value, 1, most_tails));
    }
  }
  if (const auto number = words.number(at + 2); number && words.is(at + 1, ":")) {
    look.tails = static_cast<int>(std::clamp<double>(number->value, 1, most_tails));
  }
}

void read_part(const Words& words, std::size_t at, Look& look) {
  if (const auto lacking = match<lacking_words>(words, at)) {
    if (lacking->is == Part::ears) look.ears = Ears::none;
    if (lacking->is == Part::horns) look.horns = Horns::none;
    if (lacking->is == Part::tail) look.tail = Tail::none;
    if (lacking->is == Part::wings) look.wings = Wings::none;
  }
  const auto part = match<part_words>(words, at);
  if (!part) return;
  switch (part->is) {
    case Part::ears:
      return shape_part<ear_kinds>(words, at, &Species::ears, Ears::round, look.ears);
    case Part::horns:
      return shape_part<horn_kinds>(words, at, &Species::horns, Horns::oni, look.horns);
    case Part::wings:
      return shape_part<wing_kinds>(words, at, &Species::wings, Wings::feathered, look.wings);
    case Part::tail:
      shape_part<tail_kinds>(words, at, &Species::tail, Tail::cat, look.tail);
      count_tails(words, at, look);
  }
}

/// Whether the adjective at `at` is about a part or a garment, as in "a thin tail".
bool describes_thing(const Words& words, std::size_t at) {
  for (std::size_t next = at + 1; next <= at + 3 && !words[next].mark; ++next) {
    if (words.is(next, "and with in body wearing") || words[next + 1].tied) break;
    if (match<surface_words>(words, next) || match<weapon_words>(words, next) ||
        match<wear_words>(words, next) || match<hat_words>(words, next)) {
      return true;
    }
  }
  return false;
}

/// Sets `value` from the word at `at`, or clears it if the word is denied. Gives the words taken.
template <const auto& table, class T>
std::size_t read_choice(const Words& words, std::size_t at, T& value) {
  const auto found = match<table>(words, at);
  if (found && !words.denied(at)) value = found->is;
  if (found && words.denied(at) && (value == found->is || words.is(at, "hat"))) value = T{};
  return found.length;
}

std::size_t read_wear(const Words& words, std::size_t at, Look& look) {
  const auto wear = match<wear_words>(words, at);
  if (!wear) return 0;
  std::erase(look.worn, wear->is);
  if (!words.denied(at)) look.worn.push_back(wear->is);
  return wear.length;
}

void read_looks(const Words& words, Look& look) {
  for (std::size_t at = 0; at < words.size();) {
    read_part(words, at, look);
    if (!describes_thing(words, at)) {
      read_choice<build_words>(words, at, look.build);
      read_choice<marking_words>(words, at, look.markings);
      const auto size = match<size_words>(words, at, false);
      if (size && !words.denied(at) && !words.is(at - 1, "cm m feet ft foot \""))
        look.size = size->is;
    } else if (words.is(at + 1, "fur skin scales coat")) {
      read_choice<marking_words>(words, at, look.markings);
    }
    if (words.is(at, "hair haired")) {
      if (words.is(at - 2, "long flowing") || look.hair == Hair::none) look.hair = Hair::flowing;
      if (words.is(at - 2, "short messy spiky")) look.hair = Hair::spiky;
      if (words.denied(at)) look.hair = Hair::none;
    }
    // A witch's "hat" is a witch's hat.
    const bool hatted = look.hat == Hat::wizard && words.is(at, "hat") && !words.denied(at);
    at += std::max<std::size_t>({1, match<weapon_words>(words, at).length,
                                 hatted ? 0 : read_choice<hat_words>(words, at, look.hat),
                                 read_choice<horn_words>(words, at, look.horns),
                                 read_choice<face_words>(words, at, look.face),
                                 read_choice<hair_words>(words, at, look.hair),
                                 read_wear(words, at, look)});
  }
}

void read_height(const Words& words, Look& look) {
  if (const auto size = first_match<size_words>(words)) look.size = size->is;
  std::optional<double> metres;
  for (std::size_t at = 0; at < words.size() && !metres; ++at) {
    if (const auto height = height_at(words, at)) metres = height->metres;
  }
  // With no unit, the number shows which is meant: 1.8, 6 or 180.
  if (const auto bare = words.number(0); !metres && bare && words.size() == bare->length) {
    metres = bare->value * (bare->value < 3 ? 1 : bare->value < 10 ? 0.3048 : 0.01);
  }
  if (!metres) return;
  const double size = std::round(std::pow(*metres / warrior_metres, size_exponent) * 100) / 100;
  look.size = static_cast<float>(std::clamp<double>(size, least_size, most_size));
}

/// The appearance, and the unplaced lines that belong with it: "Eye colour: green".
std::string looks_text(const CharacterSheet& sheet) {
  std::string text = sheet.species;
  extend(text, "\n", sheet.appearance);
  for (const std::string& line : sheet.unplaced) {
    const auto label = label_of(line.substr(0, line.find(':')), Subject::character);
    if (label && label->field == Field::feature) extend(text, "\n", line);
  }
  return text;
}

template <std::size_t count>
std::uint32_t picked(const std::uint32_t (&choices)[count], std::uint32_t pick) {
  return choices[pick % count];
}

/// A hat takes the trim, so where no colour is given some hats choose it.
std::optional<std::uint32_t> trim_under(Hat hat, std::uint32_t cloth) {
  switch (hat) {
    case Hat::hood:
    case Hat::wizard: return shaded(cloth, hsv_of(cloth).value < 0.5F ? 0.15F : -0.2F);
    case Hat::top_hat: return 0x3a3350;
    case Hat::crown: return 0xffc531;
    default: return std::nullopt;
  }
}

void paint(const Words& words, const Species* species, std::uint32_t pick, Look& look) {
  Coloring given = read_colors(words, look);
  // Straw takes no dye.
  if (given.plain_hat && look.hat == Hat::straw) look.hat = Hat::top_hat;
  std::uint32_t usual = picked(skin_tones, pick);
  if (species != nullptr && species->coats[0] != 0) {
    const auto& coats = species->coats;
    usual = coats[pick % (coats.size() - std::count(coats.begin(), coats.end(), 0))];
  }
  const std::uint32_t coat = given[Surface::coat].value_or(usual);
  const std::uint32_t cloth = given[Surface::cloth].value_or(cloth_for(coat, pick >> 4));
  look.coat = hex_of(paintable(coat));
  look.cloth = hex_of(paintable(cloth));
  look.trim = hex_of(paintable(given[Surface::trim].value_or(
      trim_under(look.hat, cloth).value_or(trim_for(coat, cloth, pick >> 8)))));
  const bool furred = look.tail != Tail::none;
  look.hair_color = hex_of(paintable(given[Surface::hair].value_or(
      furred ? shaded(coat, -0.4F) : picked(hair_tones, pick >> 12))));
  look.eyes = hex_of(paintable(given[Surface::eyes].value_or(eyes_for(coat))));
}

/// The element that opens a word such as "Moonbeam".
std::optional<Element> compound_element(const Words& words) {
  constexpr std::size_t longest_opening = 9;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at].plain;
    for (std::size_t cut = 3; cut <= longest_opening && cut < word.size(); ++cut) {
      if (!one_of(word.substr(cut), move_endings)) continue;
      if (const auto element = match<element_words>(Words(word.substr(0, cut)), 0))
        return element->is;
    }
  }
  return std::nullopt;
}

Element element_of(const CharacterSheet& sheet, const Species* species) {
  for (const std::string& power : sheet.powers) {
    const Words words(power);
    if (const auto element = first_match<element_words>(words)) return element->is;
    if (const auto element = compound_element(words)) return *element;
  }
  for (const std::string& line : sheet.unplaced) {
    const Words words(line);
    const auto element = first_match<element_words>(words);
    if (element && words.is(0, "element")) return element->is;
  }
  const auto element = first_match<element_words>(Words(sheet.species));
  if (element && element->is != Element::spirit) return element->is;
  return species != nullptr ? species->element : Element::spirit;
}

}  // namespace

Design design_of(const CharacterSheet& sheet) {
  const std::string text = looks_text(sheet);
  const Words words(text);
  const Species* species = species_in(Words(sheet.species));
  if (species == nullptr) species = species_in(words);
  if (species == nullptr && sheet.species.empty()) species = species_in(Words(sheet.name));
  Look look =
      species != nullptr ? body_of(*species) : Look{.ears = Ears::small, .hair = Hair::topknot};
  const std::string work = sheet.occupation + "\n" + sheet.species + "\n" + sheet.archetype;
  const auto calling = first_match<occupations>(Words(work));
  look.weapon = weapon_of(sheet, words, calling ? std::optional(calling->weapon) : std::nullopt);
  if (calling) {
    if (look.hat == Hat::none) look.hat = calling->hat;
    if (calling->wear) look.worn.push_back(*calling->wear);
  }
  read_looks(words, look);
  read_height(Words(sheet.height), look);
  if (look.tail == Tail::none) look.tails = 1;
  std::sort(look.worn.begin(), look.worn.end());
  look.worn.erase(std::unique(look.worn.begin(), look.worn.end()), look.worn.end());
  paint(words, species, hash_of(sheet.name), look);
  return {look, element_of(sheet, species), shape_beside_powers(sheet)};
}

}  // namespace tubbyverse::creator
