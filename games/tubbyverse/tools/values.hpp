// What stands after a label: one value, or a list of them.
#pragma once

#include <string_view>

#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse::creator {

/// "None", "N/A", "???" and the like.
bool says_nothing(std::string_view text);

/// Without the quotation marks, brackets or full stop around it; empty if it says nothing.
std::string single_value(std::string_view text);

/// Parts a line at commas, bullets, "and" and the like, but not within brackets, quotes or numbers.
/// With `choices` it parts at "or" too.
Texts list_items(std::string_view text, bool choices = false);

/// Adds the items of a line to a list of named moves. What describes a move goes to `unplaced`.
void add_moves(std::string_view line, Texts& moves, Texts& unplaced);

/// "Power: 25" and "Powers: 6/10" name no power.
bool is_rating(std::string_view value);

/// Drops the items that the list has had before.
void drop_repeats(Texts& list);

}  // namespace tubbyverse::creator
