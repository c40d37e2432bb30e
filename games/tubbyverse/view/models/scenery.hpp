// The meshes of the arenas and the land round them.
#pragma once

#include <optional>
#include <span>

#include "engine/scene/mesh.hpp"
#include "games/tubbyverse/rules/arena.hpp"

namespace tubbyverse::models {

/// From the middle to a rope, and the length of its mesh, which is the grove's from post to post.
inline constexpr float rope_reach = arena_reach + 0.25F;
inline constexpr float rope_length = rope_reach * 0.8284F;

struct Tree {
  Vec2 at;
  float size = 1;
  std::uint32_t foliage = 0;
  /// Of its foot, where that is not on the land.
  std::optional<float> level;
};

struct Scenery {
  /// The floor and the land, and all that is painted on them. It has no outline.
  scene::Mesh ground;
  /// The platform's rim and wall, and the low things that cast no shadow.
  scene::Mesh groundwork;
  /// The posts and lanterns, the gate, and whatever else stands still.
  scene::Mesh buildings;
  /// Or magma. It is tinted.
  scene::Mesh waters;
  scene::Mesh distance;
  /// Its foliage is tinted.
  scene::Mesh tree;
  std::span<const Tree> trees;
  /// The height of the land round the platform, whose top is at 0.
  float level = 0;
};

Scenery scenery_of(Arena arena);

/// The lantern on the post that ends this side. Those nearest the camera are low.
scene::Vec3 lantern_at(Arena arena, int side);
std::uint32_t lantern_color(Arena arena, int side);

scene::Mesh cloud();
/// It runs along x, centred on the origin, at the height of its ends.
scene::Mesh sacred_rope();

}  // namespace tubbyverse::models
