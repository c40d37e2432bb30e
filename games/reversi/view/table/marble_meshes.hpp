// What a marble is made of: two halves, the bands on the blue one, and the shade beneath.
#pragma once

#include "engine/scene/mesh.hpp"

namespace reversi::table {

/// The upper half of a sphere of 28 by 16 segments. It takes its instance's tint.
scene::Mesh half_marble_mesh();
/// Lie on that half, and tell blue from yellow, which is plain, without colour.
scene::Mesh bands_mesh();
/// Where a marble keeps the sky's light from the board. The sun's shadow is the stage's.
scene::Mesh contact_shadow_mesh();

}  // namespace reversi::table
