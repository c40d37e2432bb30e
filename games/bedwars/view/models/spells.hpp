// What the evolved weapons throw. Each is about the origin, and those that travel face +z.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// A funnel of radius 1 at its top and height 1, made of ribbons that blend.
Mesh twister_model();
Mesh ice_spikes();
Mesh storm_cloud();
/// Lies flat, with a radius of 1; it blends.
Mesh cleaver_model();
/// Lies along x, from -1 to 1.
Mesh bolster_model();
/// Its wings rise as it is stretched along y.
Mesh bat_model();
Mesh kernel_model();
/// Flat, to be turned to the viewer; takes the instance's tint.
Mesh note_model();

}  // namespace bedwars
