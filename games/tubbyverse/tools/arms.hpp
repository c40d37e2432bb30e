// What a sheet says of how its fighter fights.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

/// The first that is named among its `looks`, or that it is said to wield, or that a power names;
/// or else its calling's, or a katana.
Weapon weapon_of(const CharacterSheet& sheet, const Words& looks, std::optional<Weapon> calling);

/// With no power, what fits no field may still say it: "charges like a train".
std::optional<Shape> shape_beside_powers(const CharacterSheet& sheet);

}  // namespace tubbyverse::creator
