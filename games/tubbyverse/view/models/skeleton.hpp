// The warrior's bones. Every pose, costume and ragdoll is made for these.
#pragma once

#include "engine/scene/rig.hpp"

namespace tubbyverse::models {

/// Left is +x. The weapon is in the right hand.
namespace bone {
PENTACADE_INDICES(Name, root, hips, chest, head, left_arm, left_forearm, right_arm, right_forearm,
                  left_thigh, left_shin, right_thigh, right_shin, weapon, tail, left_wing,
                  right_wing, left_ear, right_ear, cape, eyes, brows, mouth, left_foot, right_foot);
inline constexpr int count = sim::count_of<Name>;
}  // namespace bone

using Bones = std::array<scene::Bone, bone::count>;

/// At rest he stands straight, with his arms hanging a little out from his sides.
inline const Bones warrior_bones{{
    {-1, {0, 0, 0}},
    {bone::root, {0, 0.58F, 0}},
    {bone::hips, {0, 0.7F, 0}},
    {bone::chest, {0, 1.14F, 0}},
    {bone::chest, {0.32F, 1.01F, 0}},
    {bone::left_arm, {0.44F, 0.79F, 0}},
    {bone::chest, {-0.32F, 1.01F, 0}},
    {bone::right_arm, {-0.44F, 0.79F, 0}},
    {bone::hips, {0.17F, 0.56F, 0}},
    {bone::left_thigh, {0.17F, 0.33F, 0}},
    {bone::hips, {-0.17F, 0.56F, 0}},
    {bone::right_thigh, {-0.17F, 0.33F, 0}},
    {bone::right_forearm, {-0.58F, 0.535F, 0}},
    {bone::hips, {0, 0.56F, -0.24F}},
    {bone::chest, {0.1F, 0.98F, -0.28F}},
    {bone::chest, {-0.1F, 0.98F, -0.28F}},
    {bone::head, {0.3F, 1.68F, 0}},
    {bone::head, {-0.3F, 1.68F, 0}},
    {bone::chest, {0, 1.1F, -0.22F}},
    {bone::head, {0, 1.52F, 0.39F}},
    {bone::head, {0, 1.68F, 0.35F}},
    {bone::head, {0, 1.37F, 0.41F}},
    {bone::left_shin, {0.17F, 0.1F, 0}},
    {bone::right_shin, {-0.17F, 0.1F, 0}},
}};

/// A weapon points ahead out of the fist, and its edge faces the way that the knuckles do.
inline scene::Place grip_at_rest() {
  constexpr scene::Vec3 knuckles{-0.48F, -0.877F, 0};
  constexpr scene::Vec3 ahead{0, 0, 1};
  return {knuckles, ahead, glm::cross(knuckles, ahead), warrior_bones[bone::weapon].pivot};
}

/// Where a bow's upper limb ends, as it is held. Its string is drawn apart, since it bends.
inline constexpr scene::Vec3 bow_tip{-0.36F, 0.92F, 0};

}  // namespace tubbyverse::models
