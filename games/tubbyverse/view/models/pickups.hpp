// The four shapes of a pickup, each about 0.9 m tall and centred on the origin.
#pragma once

#include "engine/scene/mesh.hpp"
#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse::models {

scene::Mesh treasure(ItemType type);
/// Of its glow, in sRGB: violet, gold, blue or stone.
std::uint32_t treasure_color(ItemType type);

}  // namespace tubbyverse::models
