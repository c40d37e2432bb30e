// The one body that every character shares. It stands 1.7 m tall, faces +z and has its left at +x.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "engine/scene/rig.hpp"
#include "games/dude/view/models/pieces.hpp"

namespace dude {

namespace bone {
/// Each right bone follows its left one. `plume` and `tail` carry whatever dangles.
enum : int {
  hips,
  chest,
  head,
  eyes,
  pupils,
  crosses,
  grin,
  gape,
  plume,
  tail,
  left_brow,
  right_brow,
  left_arm,
  right_arm,
  left_forearm,
  right_forearm,
  left_thigh,
  right_thigh,
  left_shin,
  right_shin,
  left_foot,
  right_foot,
  count
};
}  // namespace bone

/// Landmarks of the body at rest. Those of limbs are on the left side.
namespace body {
inline constexpr Vec3 hips{0, 0.48F, 0};
inline constexpr Vec3 neck{0, 0.98F, 0};
inline constexpr Vec3 head{0, 1.3F, 0};
inline constexpr float head_radius = 0.39F;
inline constexpr Vec3 crown{0, 1.72F, 0};
inline constexpr Vec3 shoulder{0.27F, 0.87F, 0};
inline constexpr Vec3 elbow{0.43F, 0.69F, 0};
inline constexpr Vec3 hand{0.52F, 0.49F, 0};
inline constexpr Vec3 hip{0.15F, 0.45F, 0};
inline constexpr Vec3 knee{0.16F, 0.28F, 0};
inline constexpr Vec3 ankle{0.165F, 0.12F, 0};
/// The gaping mouth and the crossed-out eyes are modelled this many times too small, so that the
/// face at rest has neither.
inline constexpr float hidden_growth = 100;

constexpr Vec3 right(Vec3 left) { return {-left.x, left.y, left.z}; }
}  // namespace body

Skeleton dude_skeleton();
std::span<const ragdoll::Part> dude_parts();

namespace models {

struct Costume {
  std::uint32_t skin = hue::peach;
  std::uint32_t shirt = hue::white;
  std::uint32_t trousers = shirt;
  std::uint32_t arms = shirt;
  std::uint32_t legs = trousers;
  std::uint32_t hands = skin;
  /// These three are left out when they are 0.
  std::uint32_t hood = 0;
  std::uint32_t belt = 0;
  std::uint32_t brows = hue::brown;
  /// Square in the head and the trunk.
  bool blocky = false;
  bool has_eyes = true;
  bool has_mouth = true;
  bool has_nose = true;
  /// About the middle of the head.
  Pieces headgear;
  /// In the model's own frame, and carried by the chest unless they name a bone.
  Pieces gear;
};

Mesh dressed(const Costume& costume);
/// Pieces in the model's own frame. A twin's right half follows the right bone of a pair.
Mesh worn(Pieces pieces, int usual_bone);

}  // namespace models
}  // namespace dude
