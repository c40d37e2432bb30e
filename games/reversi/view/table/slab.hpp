// The board itself: a rounded slab with a lettered rim, and the tiles between its grooves.
#pragma once

#include <span>

#include "engine/scene/mesh.hpp"

namespace reversi::table {

/// One level of a rounded square.
struct Contour {
  /// From the square's edge toward its middle.
  float inset = 0;
  float height = 0;
  float corner_radius = 0;
  std::uint32_t color = 0xffffff;
};

/// Joins contours, listed from the outer foot up and inward. `reach` is half the square's width.
scene::Mesh rounded_square(float reach, std::span<const Contour> contours, int corner_steps);

/// All but the tiles: the rim with its coordinates, the floor of the grooves and the star dots.
scene::Mesh slab_mesh();
/// Takes its instance's tint.
scene::Mesh tile_mesh();

}  // namespace reversi::table
