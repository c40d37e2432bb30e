#include "games/tubbyverse/view/models/stance.hpp"

namespace tubbyverse::models {
namespace {

using scene::pitch;
using scene::roll;
using scene::Turn;
using scene::Vec3;
using scene::yaw;

constexpr float splay_at_rest = 0.5F;
constexpr float arm_length = 0.54F;

/// `side` is 1 for the left and -1 for the right.
Turn hinge(float side, float radians) {
  return scene::turn_about({0.877F, 0.48F * side, 0}, radians);
}

void pose_arm(scene::Pose& pose, int upper, float side, const Arm& arm) {
  pose[upper].turn = yaw(side * arm.swing) * pitch(-arm.raise) * yaw(-side * arm.inward) *
                     roll(-side * splay_at_rest);
  pose[upper + 1].turn = hinge(side, -arm.elbow);
}

/// Moves a fist `share` of the way to `reach`, which is from its shoulder along the chest's axes.
void reach_for(scene::Pose& pose, int upper, float side, Vec3 reach, float share) {
  if (share <= 0) return;
  const Vec3 back = -scene::unit(reach);
  const Vec3 from_elbow{-0.8F * side, 0.6F, 0.35F};
  const Vec3 across = scene::unit(glm::cross(back, from_elbow));
  const Turn straight = scene::turn_of({across, back, glm::cross(across, back)});
  const float bend = std::acos(std::min(1.0F, glm::length(reach) / arm_length));
  share = std::min(share, 1.0F);
  pose[upper].turn =
      scene::blend(pose[upper].turn, straight * pitch(bend) * roll(-side * splay_at_rest), share);
  pose[upper + 1].turn = scene::blend(pose[upper + 1].turn, hinge(side, -2 * bend), share);
}

void pose_hands(scene::Pose& pose, const Stance& stance, Turn trunk) {
  const Turn undo = glm::conjugate(trunk);
  const auto reach_of = [](const Hand& hand, float side) {
    return Vec3{hand.out * side, hand.up, hand.ahead};
  };
  const Vec3 right = reach_of(stance.right_hand, -1);
  reach_for(pose, bone::right_arm, -1, undo * right, stance.right_hand.firm);
  reach_for(pose, bone::left_arm, 1, undo * reach_of(stance.left_hand, 1), stance.left_hand.firm);
  pose[bone::right_forearm].scale = Vec3{1 + stance.right_hand.swell};
  pose[bone::left_forearm].scale = Vec3{1 + stance.left_hand.swell};
  if (stance.right_hand.firm <= 0) return;

  const Aim& aim = stance.aim;
  const Turn aimed = yaw(aim.heading) * pitch(-aim.climb) * roll(aim.edge + splay_at_rest);
  const Vec3 along = aimed * Vec3{0, 0, 1};
  const Turn undo_arm =
      glm::conjugate(trunk * pose[bone::right_arm].turn * pose[bone::right_forearm].turn);
  scene::Joint& weapon = pose[bone::weapon];
  weapon.turn = scene::blend(weapon.turn, undo_arm * aimed, std::min(stance.right_hand.firm, 1.0F));
  weapon.shift = undo_arm * along * aim.slide;
  const Vec3 shoulders = warrior_bones[bone::right_arm].pivot - warrior_bones[bone::left_arm].pivot;
  reach_for(pose, bone::left_arm, 1, shoulders + undo * (right + along * aim.gap), aim.both);
}

void pose_leg(scene::Pose& pose, int thigh, int foot, const Step& step, Vec3 sunk) {
  const Vec3 hips = warrior_bones[bone::hips].pivot;
  const Vec3 socket = warrior_bones[thigh].pivot;
  const Vec3 ankle = warrior_bones[foot].pivot;
  const float side = socket.x < 0 ? -1 : 1;
  const Turn undo_hips = glm::conjugate(pose[bone::hips].turn);
  const Vec3 wanted = ankle + Vec3{step.out * side, step.lift, step.ahead} - sunk;
  const Vec3 reach = undo_hips * (wanted - hips) + hips - socket;
  const scene::LimbTurns turns =
      scene::solve_limb(scene::aim_up(-reach), glm::length(reach) / (socket.y - ankle.y));
  pose[thigh].turn = turns.upper;
  pose[thigh + 1].turn = turns.lower;
  pose[foot].turn = glm::conjugate(pose[thigh].turn * pose[thigh + 1].turn) * undo_hips *
                    yaw(side * step.out * 3) * pitch(step.toe_down);
}

void pose_trimmings(scene::Pose& pose, const Stance& stance, float flutter) {
  const float wave = sim::sin(flutter);
  const float late_wave = sim::sin(flutter - 1.2F);
  pose[bone::tail].turn =
      yaw(0.35F * wave) * roll(-0.2F * late_wave) *
      pitch(0.2F * stance.spirit - 0.45F * stance.wind + 0.3F * std::min(stance.spirit, 0.0F));
  pose[bone::cape].turn = pitch(0.08F + stance.wind * (0.6F + 0.14F * late_wave) + 0.04F * wave) *
                          roll(0.08F * late_wave);
  for (const int pair : {0, 1}) {
    const float side = pair == 0 ? 1 : -1;
    pose[bone::left_wing + pair].turn =
        yaw(side * (0.2F * wave + 0.4F * stance.wind - 0.2F * stance.spirit)) *
        roll(side * (0.35F * stance.spirit + 0.12F * late_wave));
    pose[bone::left_ear + pair].turn =
        pitch(-0.4F * stance.wind) *
        roll(side * (0.05F * late_wave + 0.5F * std::min(stance.spirit, 0.2F)));
  }
  pose[bone::eyes].scale.y = 1 + stance.eyes * (stance.eyes < 0 ? 0.98F : 0.15F);
  // Shut, they sink behind the lines that are painted under them.
  pose[bone::eyes].shift.z = -0.05F * scene::progress(stance.eyes, -0.8F, -1);
  // The brows curve round the head, so to pitch them is to lift or drop their outer ends.
  pose[bone::brows].turn = pitch(0.75F * stance.scowl);
  pose[bone::brows].scale.y = 1 + 0.3F * std::abs(stance.scowl);
  pose[bone::brows].shift = {0, 0.025F * stance.eyes - 0.03F * stance.scowl,
                             stance.scowl * (stance.scowl < 0 ? -0.035F : 0.025F)};
  pose[bone::mouth].scale = {1 + 0.2F * stance.mouth, 1 + 0.72F * stance.mouth, 1};
}

}  // namespace

scene::Pose posed(const Stance& stance, float flutter) {
  constexpr Vec3 middle{0, 0.85F, 0};
  constexpr float hips_share = 0.4F;
  scene::Pose pose;
  const Vec3 sunk{0, -stance.crouch, stance.lunge};
  const Turn whole = yaw(stance.spin) * pitch(stance.flip);
  const float girth = 1 - stance.stretch / 2;
  const Vec3 scale{girth, 1 + stance.stretch, girth};
  pose[bone::root] = {whole, middle + whole * (sunk * scale - middle) + scene::up * stance.rise,
                      scale};
  const Turn trunk = pitch(stance.bow) * yaw(stance.twist) * roll(stance.lean);
  pose[bone::hips].turn = scene::blend({}, trunk, hips_share);
  pose[bone::chest].turn = glm::conjugate(pose[bone::hips].turn) * trunk;
  pose[bone::head].turn =
      glm::conjugate(trunk) * yaw(stance.look) * pitch(stance.nod) * roll(stance.cock);
  pose_arm(pose, bone::left_arm, 1, stance.left);
  pose_arm(pose, bone::right_arm, -1, stance.right);
  pose[bone::weapon].turn = hinge(-1, stance.wrist);
  pose_hands(pose, stance, trunk);
  pose_leg(pose, bone::left_thigh, bone::left_foot, stance.left_foot, sunk);
  pose_leg(pose, bone::right_thigh, bone::right_foot, stance.right_foot, sunk);
  pose_trimmings(pose, stance, flutter);
  return pose;
}

}  // namespace tubbyverse::models
