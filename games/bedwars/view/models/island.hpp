// Builds an island from the rules' terrain: its turf, its cliff, its bridges and its props.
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
  /// What comes up once the island is his.
  Mesh blossom;
  /// A stream that spills over the edge, of water or of lava; may be empty.
  Mesh stream;
};

IslandModel island_model(const Terrain& terrain, int index, Biome biome);

/// The bridge from `a` to `b`, in world positions.
Mesh bridge_model(const Bridge& span, Biome biome);

/// A small island to be seen from afar.
Mesh islet_model(Biome biome, int seed);

}  // namespace bedwars
