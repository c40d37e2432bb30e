// The lobby's playground, and the podium that stands in the same plaza.
#pragma once

#include "games/dude/rules/terrain.hpp"

namespace dude {

/// The plaza is a disc at y = 0 with a fence at this radius.
inline constexpr float plaza_radius = 13;
/// Where the first seat stands, and Mr. Dude behind the menu.
inline const Vec3 plaza_spawn{0, 0, 5};

/// The plaza is the first slab of both. The podium's steps follow it, from first place to third.
Terrain lobby_terrain();
Terrain podium_terrain();

}  // namespace dude
