// Builds an island from the rules' terrain: its ground, and what grows and stands on it.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// All about the island's centre.
struct IslandModel {
  /// Its tint is the grass's colour. It casts no shadow.
  Mesh ground;
  /// Its tint is the colour of the side that holds the island.
  Mesh props;
  /// These may be empty. The first is its pools and a stream, of water or of lava.
  Mesh liquid;
  Mesh ice;
  /// Where flowers come up once the island is his.
  std::vector<Vec3> flower_beds;
};

IslandModel island_model(const Terrain& terrain, int index, Biome biome);

/// A small island to be seen from afar.
Mesh islet_model(Biome biome, int seed);

}  // namespace bedwars
