// Finds what a stranger's names for bones and clips mean.
#pragma once

#include "engine/scene/model.hpp"
#include "games/tubbyverse/view/models/poses.hpp"

namespace tubbyverse {

/// For each act, the index of the clip that means it, or -1.
sim::Table<models::Act, int> match_clips(const std::vector<std::string>& names);

/// False for the name of a clip such as a death, which would look wrong played over and over.
bool may_repeat(std::string_view clip);

/// For each of the warrior's bones, the index of the node that means it, or -1.
/// An empty name is passed over.
std::array<int, models::bone::count> match_bones(const std::vector<std::string>& names);

/// Whether a node's name has this word, in any letter case and however its words are joined.
bool has_word(std::string_view name, std::string_view word);

}  // namespace tubbyverse
