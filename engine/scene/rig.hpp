// Skeletons and poses. A pose becomes a skin: one placement a bone, which the stage applies.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/scene/keyframes.hpp"

namespace scene {

inline constexpr int most_bones = 24;

struct Bone {
  /// Listed before its children; -1 for the root.
  int parent = -1;
  /// Where it turns, in the model at rest.
  Vec3 pivot;
};

using Skeleton = std::span<const Bone>;

/// How a bone differs from rest. Its children follow.
struct Joint {
  Turn turn;
  Vec3 shift;
  Vec3 scale{1};
};

using Pose = std::array<Joint, most_bones>;

/// One bit a bone.
using BoneMask = std::uint32_t;

template <class... Bones>
constexpr BoneMask mask_of(Bones... bones) {
  return ((1U << static_cast<unsigned>(bones)) | ...);
}

/// The turn that is `share` of the short way from one to the other.
Turn blend(Turn from, Turn to, float share);

/// Moves the masked bones `share` of the way to `target`.
void blend(Pose& pose, const Pose& target, float share, BoneMask mask = ~0U);

struct Key {
  float time = 0;
  const Pose* pose = nullptr;
  Ease ease{};
};

/// Blends the masked bones along keys in order of time. A key with no pose means the pose as it
/// stands, so a clip that starts and ends with one eases in and out of whatever is playing.
void play(Pose& pose, std::initializer_list<Key> keys, float time, BoneMask mask = ~0U);

/// A limb of two equal bones that hangs down at rest. `lower` is relative to `upper`.
struct LimbTurns {
  Turn upper;
  Turn lower;
};

/// Two-bone inverse kinematics. `straight` aims the unbent limb at its target, which is `reach` of
/// its length away. The middle joint goes forward if `way` is 1, and back if it is -1.
LimbTurns solve_limb(Turn straight, float reach, float way = 1);

struct Skin {
  std::array<Place, most_bones> bones;
  std::size_t count = 0;

  std::span<const Place> used() const { return {bones.data(), count}; }
};

Skin skin(Skeleton skeleton, const Pose& pose);

/// The same skin in the frame that holds `place`.
Skin placed(const Place& place, Skin skin);
/// Each bone `share` of the way between two skins, as when a ragdoll gets up.
Skin blend(Skeleton skeleton, const Skin& from, Skin to, float share);

}  // namespace scene
