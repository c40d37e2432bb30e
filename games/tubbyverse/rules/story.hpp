// Reads a chapter's text as narration and dialogue.
#pragma once

#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

/// No line has a seat yet, and none is longer than a card can show.
std::vector<Line> script_of(std::string_view text);

/// Whether a speaker is this fighter: by the whole name or any word of it, in any letter case.
bool is_called(std::string_view name, std::string_view speaker);

std::string_view trimmed(std::string_view text);
/// On one line, and cut with an ellipsis after `most` letters.
std::string shortened(std::string_view text, int most);

}  // namespace tubbyverse
