// Weapons, each standing along +y from its grip at the origin, with its flat in x and y.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

/// Its blade takes the instance's tint.
Mesh great_sword();
Mesh toy_sword(Detail detail);
Mesh dagger(Detail detail);
Mesh club(Detail detail);
Mesh mallet(Detail detail);
Mesh bow(Detail detail);
Mesh spear(Detail detail);
Mesh torch(Detail detail);
Mesh bolster_mace();
Mesh icicle_club();
Mesh moon_scythe();

}  // namespace bedwars
