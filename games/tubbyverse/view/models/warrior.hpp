// The body that the build writes into warrior.bin. The game itself knows it only from that file.
#pragma once

#include "engine/scene/mesh.hpp"

namespace tubbyverse::models {

/// Bound to `warrior_bones`. Each vertex's `tinted` is the number of its `Dye`.
scene::Mesh warrior_body();

}  // namespace tubbyverse::models
