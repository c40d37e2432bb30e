// What the tagger is shown of each word: its letters, its shape and the tables that know it.
#pragma once

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

using Feature = std::uint32_t;
/// The first is the word itself.
using Features = std::vector<Feature>;

/// Stands in for a word that training never met.
inline constexpr Feature unknown_word = 0;

std::vector<Features> features_of(const Words& words, Subject subject);

}  // namespace tubbyverse::creator
