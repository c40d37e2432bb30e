// Reads a chapter's text as narration and dialogue.
#pragma once

#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

/// No line has a seat yet, and none is longer than a card can show. A heading such as "Location:"
/// is narration, unless it is one of `names`.
std::vector<Line> script_of(std::string_view text, const Texts& names = {});

/// How much of a fighter's name a speaker is, in any letter case.
enum class Likeness : std::uint8_t { none, later_words, first_words, whole };
Likeness likeness_of(std::string_view name, std::string_view speaker);

std::string_view trimmed(std::string_view text);
/// On one line, and cut with an ellipsis after `most` letters.
std::string shortened(std::string_view text, int most);

}  // namespace tubbyverse
