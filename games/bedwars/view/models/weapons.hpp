// Weapons, each standing along +y from its grip at the origin, with its flat in x and y.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

/// The heroes'. Their blades, tips and star take the instance's tint.
Mesh great_sword();
Mesh great_bow();
Mesh sabre();
Mesh banner();

Mesh toy_sword(Detail detail);
Mesh dagger(Detail detail);
Mesh club(Detail detail);
Mesh mallet(Detail detail);
Mesh bow(std::uint32_t color, Detail detail);
Mesh bomb(Detail detail);
Mesh spear(Detail detail);
Mesh torch(Detail detail);
Mesh bolster_mace();
Mesh icicle_club();
Mesh moon_scythe();
Mesh hourglass_staff();

}  // namespace bedwars
