// Sheets in a notation with a structure of its own, rewritten as lines of `label: value`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tubbyverse::creator {

bool is_wikitext(std::string_view text);
std::string from_wikitext(std::string_view text);

/// JSON, however loosely it is typed: keys may lack quotes, and commas may trail.
bool is_object_notation(std::string_view text);
std::string from_object_notation(std::string_view text);

/// A character card's name, description, personality and scenario, if the text is a card. Its
/// greetings, sample chats and settings are not about the character.
std::optional<std::string> from_card(std::string_view text);
/// `[character("Odo") {Age("31")}]` and `[Odo's body= "spines"; age: 31]`, if a line opens so.
std::optional<std::string> from_brackets(std::string_view text);

}  // namespace tubbyverse::creator
