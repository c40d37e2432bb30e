// The words of a sheet shape the fighter.
#pragma once

#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {

/// The same sheet always gives the same design.
Design design_of(const CharacterSheet& sheet);

}  // namespace tubbyverse::creator
