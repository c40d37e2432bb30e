// What grows and lies about on the islands. Each stands on the origin; no two are alike.
#pragma once

#include "engine/scene/shapes.hpp"
#include "engine/sim/random.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// Under the stars, trees are lamps and moons on poles, and bushes are sheep.
Mesh tree(Biome biome, sim::Random& random);
Mesh bush(Biome biome, sim::Random& random);
Mesh rock(Biome biome, float radius, sim::Random& random);
/// Toadstools in the meadow, fallen stars on the clouds, and crystals elsewhere.
Mesh curio(Biome biome, sim::Random& random);
/// Takes the ground's tint.
Mesh tuft(sim::Random& random);
/// Their petals take the instance's tint.
Mesh flowers();
/// A flat, rounded patch that faces up.
Mesh blotch(float radius, sim::Random& random);
/// Runs along x.
Mesh fence(Biome biome);
/// Its pennant takes the instance's tint.
Mesh flagpole();
Mesh foundation(float radius);
/// A red camp. The tent's door and the stakes' feet face +z, and the pit is flat.
Mesh red_tent();
Mesh stakes();
Mesh fire_pit();
/// An outline of radius 1, with its horns toward -x.
std::vector<Vec2> crescent_outline();
/// Stripes a faceted, round thing from top to foot.
Mesh& paint_gores(Mesh& faceted, int gores, Color one, Color other);
/// Takes the instance's tint.
Mesh cloud(Biome biome, sim::Random& random);

}  // namespace bedwars
