// Sheets in a notation with a structure of its own, rewritten as lines of `label: value`.
#pragma once

#include <string>
#include <string_view>

namespace tubbyverse::creator {

bool is_wikitext(std::string_view text);
std::string from_wikitext(std::string_view text);

/// JSON, however loosely it is typed: keys may lack quotes, and commas may trail.
bool is_object_notation(std::string_view text);
std::string from_object_notation(std::string_view text);

}  // namespace tubbyverse::creator
