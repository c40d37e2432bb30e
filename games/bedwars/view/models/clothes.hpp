// The clothes that stickmen share, each in its place on the body and bound to its bone.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

/// Puts a weapon in his right hand.
Mesh held(Mesh weapon);
/// Headwear is modelled about the head's centre, and tipped back to leave the face clear.
Mesh worn(Mesh headwear, float tipped = 0.42F);

/// Headwear, to be `worn`.
Mesh headband(std::uint32_t color, Detail detail);
Mesh skullcap(std::uint32_t color, Detail detail);
Mesh horns(float length, float girth, std::uint32_t color, Detail detail);
Mesh nightcap(std::uint32_t color, Detail detail);

Mesh cloak(float length, float width, std::uint32_t color);
Mesh collar(float radius, float thickness, std::uint32_t color, Detail detail);
Mesh buckle(float girth);
Mesh pauldron(float radius, std::uint32_t color, Detail detail);
Mesh quiver(Detail detail);
Mesh skirt(float width, float length, std::uint32_t color);

}  // namespace bedwars
