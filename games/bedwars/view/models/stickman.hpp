// The stickman's skeleton and bare body. He stands 1.9 m tall, faces +z and has his right at -x.
#pragma once

#include "engine/scene/rig.hpp"
#include "engine/scene/shapes.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

namespace bone {
enum : int {
  hips,
  chest,
  head,
  eyes,
  mouth,
  cape,
  right_arm,
  right_forearm,
  weapon,
  left_arm,
  left_forearm,
  right_thigh,
  right_shin,
  left_thigh,
  left_shin,
  count
};
}  // namespace bone

/// Landmarks of the body at rest. Those of limbs are on the left side.
namespace body {
inline constexpr Vec3 hips{0, 0.64F, 0};
inline constexpr Vec3 neck{0, 1.13F, 0};
inline constexpr Vec3 head{0, 1.5F, 0};
inline constexpr float head_radius = 0.42F;
inline constexpr Vec3 shoulder{0.17F, 1.03F, 0};
inline constexpr Vec3 elbow{0.28F, 0.81F, 0};
inline constexpr Vec3 hand{0.34F, 0.58F, 0};
inline constexpr Vec3 hip{0.1F, 0.62F, 0};
inline constexpr Vec3 knee{0.125F, 0.36F, 0};
inline constexpr Vec3 ankle{0.135F, 0.12F, 0};

inline Vec3 right(Vec3 left) { return {-left.x, left.y, left.z}; }
}  // namespace body

Skeleton stickman_skeleton();

/// `fine` is for the hero and bosses, `crowd` for the rest, and `plain` for a crowd's far edge.
/// A plain model carries its own outline, to be drawn in one pass.
PENTACADE_ENUM(Detail, plain, crowd, fine);

/// How many sides a part that has `in_a_crowd` of them gets.
int sides(Detail detail, int in_a_crowd);

struct Build {
  std::uint32_t skin = 0;
  std::uint32_t boots = hue::ink;
  std::uint32_t gloves = skin;
  std::uint32_t belt = hue::leather;
  /// Multiply the thickness of the limbs and of the trunk.
  float limbs = 1;
  float trunk = 1;
  /// Radians by which the brows dip toward the nose.
  float scowl = 0;
  std::uint32_t eyes = hue::linen;
};

/// A dark shell, inside out, which shows as an outline round a part.
Mesh ink_hull(Mesh part, float width);

Mesh stickman(const Build& build, Detail detail);

/// Lays a part that faces +z on the head's surface: `turn` to his left, `rise` up, in radians.
Place on_head(float turn, float rise, float lift = 0);

}  // namespace bedwars
