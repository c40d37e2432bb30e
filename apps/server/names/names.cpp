#include "apps/server/names/names.hpp"

#include <utf8proc.h>

#include <vector>

#include "engine/sim/unicode.hpp"

namespace server {
namespace {

/// The longest emoji has ten. A taller pile of marks ends the name.
constexpr std::size_t most_points_in_character = 16;

const utf8proc_property_t& about(char32_t point) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(point));
}

bool is_blank(char32_t point) {
  constexpr char32_t empty_braille = 0x2800;
  const auto category = about(point).category;
  return category == UTF8PROC_CATEGORY_CC || point == empty_braille ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

bool extends(char32_t point) {
  const auto kind = about(point).boundclass;
  return kind == UTF8PROC_BOUNDCLASS_EXTEND || kind == UTF8PROC_BOUNDCLASS_ZWJ;
}

/// With single spaces between words, and without what cannot be seen.
std::u32string visible_points(std::string_view typed) {
  std::u32string points;
  while (!typed.empty()) {
    utf8proc_int32_t read = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(typed.data()),
                                         std::ssize(typed), &read);
    typed.remove_prefix(length > 0 ? length : 1);
    const char32_t point = length > 0 ? read : U' ';
    const bool in_word = !points.empty() && points.back() != U' ';
    if (is_blank(point)) {
      if (in_word) points += U' ';
    } else if (about(point).ignorable == 0 || (in_word && extends(point))) {
      points += point;
    }
  }
  return points;
}

/// Browsers count consonants that a virama joins as one character. utf8proc does so from 2.9, and
/// for fewer scripts, so that is added here: no name that a page takes may be cut.
std::vector<std::u32string> characters_of(const std::u32string& points) {
  constexpr int virama_class = 9;
  std::vector<std::u32string> characters;
  utf8proc_int32_t state = 0;
  bool linked = false;
  for (const char32_t point : points) {
    const bool parts =
        characters.empty() ||
        utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(characters.back().back()),
                                         static_cast<utf8proc_int32_t>(point), &state);
    if (parts && !(linked && about(point).category == UTF8PROC_CATEGORY_LO)) {
      characters.emplace_back();
    }
    characters.back() += point;
    linked = about(point).combining_class == virama_class || (linked && extends(point));
  }
  return characters;
}

}  // namespace

std::string clean_name(std::string_view typed) {
  std::string name;
  int count = 0;
  for (const std::u32string& character : characters_of(visible_points(typed))) {
    if (++count > longest_name || character.size() > most_points_in_character) break;
    for (const char32_t point : character) sim::append_letter(name, point);
  }
  if (name.ends_with(' ')) name.pop_back();
  return name;
}

}  // namespace server
