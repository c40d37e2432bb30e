// The two parsers. docs/tubbyverse-sheets.md lists what they read.
#pragma once

#include "engine/sim/result.hpp"
#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse::creator {

sim::Result<CharacterSheet> read_character(std::string_view bytes);
sim::Result<ItemSheet> read_item(std::string_view bytes);

}  // namespace tubbyverse::creator
