#include "engine/scene/rig.hpp"

namespace scene {
namespace {

Joint between(const Joint& from, const Joint& to, float share) {
  return {blend(from.turn, to.turn, share), mix(from.shift, to.shift, share),
          mix(from.scale, to.scale, share)};
}

void blend_between(Pose& pose, const Pose& from, const Pose& to, float share, BoneMask mask) {
  for (unsigned bone = 0; bone < most_bones; ++bone) {
    if (((mask >> bone) & 1U) != 0) pose[bone] = between(from[bone], to[bone], share);
  }
}

}  // namespace

Turn blend(Turn from, Turn to, float share) {
  return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

void blend(Pose& pose, const Pose& target, float share, BoneMask mask) {
  if (share > 0) blend_between(pose, pose, target, share, mask);
}

void play(Pose& pose, std::initializer_list<Key> keys, float time, BoneMask mask) {
  assert(keys.size() > 0);
  sample<Key>(keys, *keys.begin(), time, [&](const Key& from, const Key& to, float share) {
    blend_between(pose, from.pose != nullptr ? *from.pose : pose,
                  to.pose != nullptr ? *to.pose : pose, share, mask);
  });
}

LimbTurns solve_limb(Turn straight, float reach, float way) {
  // The bones are the equal sides of a triangle, so each leaves its base by acos(reach).
  const float cosine = std::min(reach, 1.0F);
  const float bend = way * sim::atan2(std::sqrt(1 - cosine * cosine), cosine);
  return {straight * pitch(-bend), pitch(2 * bend)};
}

Skin skin(Skeleton skeleton, const Pose& pose) {
  assert(skeleton.size() <= most_bones);
  Skin result{.count = skeleton.size()};
  for (std::size_t index = 0; index < skeleton.size(); ++index) {
    const Bone& bone = skeleton[index];
    assert(bone.parent < static_cast<int>(index));
    Place local = place(bone.pivot + pose[index].shift, pose[index].turn, pose[index].scale);
    local.origin -= local.along(bone.pivot);
    result.bones[index] = bone.parent < 0 ? local : result.bones[bone.parent] * local;
  }
  return result;
}

Skin placed(const Place& place, Skin skin) {
  for (std::size_t bone = 0; bone < skin.count; ++bone) skin.bones[bone] = place * skin.bones[bone];
  return skin;
}

Skin blend(Skeleton skeleton, const Skin& from, Skin to, float share) {
  assert(from.count == to.count && to.count == skeleton.size());
  for (std::size_t bone = 0; bone < to.count; ++bone) {
    const Place& start = from.bones[bone];
    Place& end = to.bones[bone];
    const Bone& joint = skeleton[bone];
    // A child stays on its parent, which has been blended already.
    const Vec3 pivot = joint.parent < 0 ? mix(start * joint.pivot, end * joint.pivot, share)
                                        : to.bones[joint.parent] * joint.pivot;
    end = place(pivot, blend(turn_of(start), turn_of(end), share),
                Vec3{glm::length(end.x), glm::length(end.y), glm::length(end.z)});
    end.origin -= end.along(joint.pivot);
  }
  return to;
}

}  // namespace scene
