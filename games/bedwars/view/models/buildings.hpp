// The tower, the wall and the barracks.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// The bones of a building. The first three are what each tier adds, in its place. A tower's top
/// is at the origin, to be lifted onto its highest storey.
inline constexpr int tower_top_bone = 3;
inline constexpr float storey_height = 0.85F;
/// A wall is a row of these pieces, each this wide along x, with its spikes to +z.
inline constexpr float wall_piece_width = 1.1F;

Mesh building_model(Building kind);

}  // namespace bedwars
