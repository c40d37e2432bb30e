// An island's outline as it is drawn, and the turf and cliff that are wrapped round it.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// Where one can walk and, beyond a rim, a verge with lobes for trees. Points are from the centre.
struct Shore {
  struct Landing {
    Vec2 mouth;
    /// Out to sea.
    Vec2 way;
    float half_width = 0;
  };

  const Island& island;
  int seed = 0;
  std::vector<Landing> landings;

  /// These take a unit vector from the centre.
  float walk(Vec2 out) const { return shore_toward(island, out); }
  /// How far the shore there is from the side of the nearest bridge.
  float from_bridge(Vec2 out) const;
  float lobe(Vec2 out) const;
  float edge(Vec2 out) const;
  /// The change of heading that goes this far along the shore.
  float turn_for(float heading, float metres) const;
};

/// Takes the instance's tint.
Mesh turf(const Shore& shore, int sides);
Mesh cliff(const Shore& shore, Biome biome, int sides);
/// What marks the end of the walking: a low kerb, or on an open edge bare and broken earth.
Mesh kerb(const Shore& shore, Biome biome);
Mesh brink(const Shore& shore, Biome biome);
Mesh ice_sheet(const Shore& shore);

}  // namespace bedwars
