// What grows and lies about on the islands. Each stands on the origin; no two are alike.
#pragma once

#include "engine/scene/shapes.hpp"
#include "engine/sim/random.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

Mesh tree(Biome biome, sim::Random& random);
Mesh bush(Biome biome, sim::Random& random);
Mesh rock(Biome biome, float radius, sim::Random& random);
/// Toadstools in the meadow, and crystals elsewhere.
Mesh curio(Biome biome, sim::Random& random);
/// Takes the ground's tint.
Mesh tuft(sim::Random& random);
Mesh flower(Color petals, sim::Random& random);
/// A flat, rounded patch that faces up.
Mesh blotch(float radius, sim::Random& random);
/// Runs along x.
Mesh fence(Biome biome);
/// Its pennant takes the instance's tint.
Mesh flagpole();
Mesh cloud(Biome biome, sim::Random& random);

}  // namespace bedwars
