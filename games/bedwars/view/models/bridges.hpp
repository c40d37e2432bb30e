// Bridges of each kind, and ferries.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// In world positions. Of a ferry it is the docks and the ropes.
Mesh bridge_model(const Terrain& terrain, const Bridge& bridge, Biome biome);
/// About the origin. It travels along z.
Mesh raft_model();

}  // namespace bedwars
