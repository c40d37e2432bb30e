// Draws rows of props, and gives an orthographic picture the parallax that it lacks.
#pragma once

#include "games/gladiator/view/scenery/mesh_cache.hpp"
#include "games/gladiator/view/scenery/settings.hpp"

namespace gladiator::land {

/// Metres from the middle of the screen to its side, up to a limit past which nothing is drawn.
float half_view(const scene::Frame& frame);

void draw_row(const MeshCache& store, const scene::Canvas& canvas, const Row& row, int seed);

}  // namespace gladiator::land
