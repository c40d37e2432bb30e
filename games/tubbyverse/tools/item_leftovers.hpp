// Finds what an item's sentences say beyond the fields that were read from them.
#pragma once

#include "games/tubbyverse/tools/description.hpp"

namespace tubbyverse::creator {

struct ItemSentence {
  std::string_view text;
  /// The words that made a request, or gave the name or a move.
  std::vector<Stretch> used;
};

/// Adds the rest to `unplaced`, less the words for the sheet's type and bonus.
void keep_leftovers(const std::vector<ItemSentence>& sentences, ItemSheet& sheet);

}  // namespace tubbyverse::creator
