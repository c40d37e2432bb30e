// What he finds on the path that he chose at a fork.
#pragma once

#include "games/gladiator/view/scenery/mesh_cache.hpp"
#include "games/gladiator/view/scenery/scenery.hpp"

namespace gladiator::land {

/// Where a campfire, a chest or an elite's banner stands, from the waystation.
inline constexpr Vec3 path_spot{1.5F, 0, -0.7F};

/// Builds the prop when it is first needed.
void draw_path(MeshCache& store, const scene::Canvas& canvas, const SceneryState& sights);

}  // namespace gladiator::land
