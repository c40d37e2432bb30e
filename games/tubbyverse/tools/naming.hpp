// Names for what a text leaves unnamed. The same sheet always gets the same one.
#pragma once

#include "games/tubbyverse/tools/sheets.hpp"

namespace tubbyverse::creator {

std::string name_for(const Reading<CharacterSheet>& sheet);
std::string name_for(const Reading<ItemSheet>& sheet);

}  // namespace tubbyverse::creator
