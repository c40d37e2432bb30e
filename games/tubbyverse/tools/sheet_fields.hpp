// Puts what was read into a character's sheet, losing nothing.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/labels.hpp"

namespace tubbyverse::creator {

/// Null for a list.
std::string* text_field(CharacterSheet& sheet, Field field);

/// A list or prose grows. A second, different value for any other field goes to `unplaced`.
void fill(CharacterSheet& sheet, Field field, std::string_view value);

/// The side that these words name, as `CharacterSheet::type` holds it, or nothing.
std::string_view side_of(std::string_view text);

/// Whether the text mentions colours, body parts, clothes or arms.
bool tells_of_looks(std::string_view text);

}  // namespace tubbyverse::creator
