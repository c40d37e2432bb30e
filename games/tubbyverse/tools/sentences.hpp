// Reads what the text under no label says, by the tagger.
#pragma once

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/sheets.hpp"
#include "games/tubbyverse/tools/tagger/tags.hpp"

namespace tubbyverse::creator {

struct Phrase {
  Tag tag{};
  /// As written, on one line.
  std::string text;
  bool sure = true;
};

/// All that is not glue, in order. What lies past the tagger's reach is lore.
std::vector<Phrase> phrases_in(std::string_view text, Subject subject);

/// Adds to what the labels gave, which stands.
void read_sentences(std::string_view text, Reading<CharacterSheet>& sheet);

}  // namespace tubbyverse::creator
