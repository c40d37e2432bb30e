// The two parsers. docs/tubbyverse-sheets.md lists what they read.
#pragma once

#include "engine/sim/result.hpp"
#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse::creator {

/// A reading that is too unsure to fill a field, for the player to accept.
struct Guess {
  /// The name of a sheet's field, and what would go there.
  std::string field;
  std::string value;
  /// The entry of `unplaced` that it was read from.
  std::string words;
  PENTACADE_FIELDS(Guess, field, value, words)
};

template <class Sheet>
struct Reading : Sheet {
  std::vector<Guess> guesses;
  /// For a text that gives no name. It is never empty.
  std::string suggested_name;
};

sim::Result<Reading<CharacterSheet>> read_character(std::string_view bytes);
sim::Result<Reading<ItemSheet>> read_item(std::string_view bytes);

}  // namespace tubbyverse::creator
