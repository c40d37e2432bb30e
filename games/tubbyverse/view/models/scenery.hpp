// The meshes of the grove: a hilltop shrine over a lake, with the octagon in its middle.
#pragma once

#include "engine/scene/mesh.hpp"
#include "games/tubbyverse/rules/arena.hpp"

namespace tubbyverse::models {

/// The height of the land round the platform, whose top is at 0.
inline constexpr float meadow_level = -0.75F;
/// From the middle to a rope, and a rope's length from post to post.
inline constexpr float rope_reach = arena_reach + 0.25F;
inline constexpr float rope_length = rope_reach * 0.8284F;

/// The lantern on the post that ends this side. The two nearest the camera are low.
scene::Vec3 lantern_at(int side);
std::uint32_t lantern_color(int side);

/// The grass of the platform and the land, and all that is painted on them. It has no outline.
scene::Mesh turf();
/// The platform's rim and wall, and the low things that cast no shadow.
scene::Mesh groundwork();
/// The posts and lanterns, the gate, the pagoda and whatever else stands still.
scene::Mesh buildings();
/// The pond and the lake. It is tinted.
scene::Mesh waters();
scene::Mesh mountains();

/// Its foliage is tinted.
scene::Mesh conical_tree();
scene::Mesh cloud();
/// It runs along x, centred on the origin, at the height of its ends.
scene::Mesh sacred_rope();

}  // namespace tubbyverse::models
