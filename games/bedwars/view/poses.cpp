#include "games/bedwars/view/poses.hpp"

namespace bedwars {
namespace {

using namespace bone;

constexpr BoneMask arms = mask_of(right_arm, right_forearm, weapon, left_arm, left_forearm);
constexpr BoneMask upper_body = arms | mask_of(chest, head, mouth);

/// Radians. An arm is raised forward from hanging, swung round to his left, and bent at the elbow.
struct Arm {
  float raise = 0;
  float swing = 0;
  float elbow = 0;
};

struct Stance {
  float bow = 0;
  float twist = 0;
  Arm right;
  /// Tips the weapon from square to the forearm toward its line.
  float wrist = 0;
  Arm left;
  float shout = 0;
};

void take_arms(Pose& pose, const Arm& right, float wrist, const Arm& left) {
  pose[right_arm].turn = yaw(right.swing) * pitch(-right.raise);
  pose[right_forearm].turn = pitch(-right.elbow);
  pose[weapon].turn = pitch(wrist);
  pose[left_arm].turn = yaw(left.swing) * pitch(-left.raise);
  pose[left_forearm].turn = pitch(-left.elbow);
}

Pose pose_of(const Stance& stance) {
  Pose pose;
  pose[chest].turn = yaw(stance.twist) * pitch(stance.bow);
  // He keeps his eyes on his target.
  pose[head].turn = yaw(stance.twist * -0.6F) * pitch(stance.bow * -0.5F - 0.1F);
  pose[mouth].scale = {1, 1 + 1.4F * stance.shout, 1};
  take_arms(pose, stance.right, stance.wrist, stance.left);
  return pose;
}

// clang-format off
const Pose overhead = pose_of({.bow = -0.35F, .twist = -0.35F, .right = {2.7F, -0.1F, 0.6F},
                               .wrist = 0.5F, .left = {0.9F, 0.3F, 0.6F}});
const Pose brought_down = pose_of({.bow = 0.55F, .twist = 0.35F, .right = {1.35F, 0.15F, 0.1F},
                                   .wrist = 1.15F, .left = {-0.7F, 0, 0.5F}, .shout = 1});
const Pose drawn_back = pose_of({.bow = -0.1F, .twist = -0.3F, .right = {-0.7F, 0, 1.5F},
                                 .wrist = 0.8F, .left = {0.8F, 0, 0.9F}});
const Pose lunged = pose_of({.bow = 0.35F, .twist = 0.3F, .right = {1.6F, -0.1F, 0},
                             .wrist = 1.3F, .left = {0.3F, 0, 0.9F}, .shout = 1});
const Pose aiming = pose_of({.twist = 0.7F, .right = {1.55F, -0.35F, 0},
                             .left = {1.5F, -0.6F, 1.5F}});
const Pose loosed = pose_of({.bow = -0.15F, .twist = 0.7F, .right = {1.7F, -0.35F, 0},
                             .left = {1.2F, 1.0F, 0.5F}, .shout = 1});
const Pose crouched = pose_of({.bow = 0.5F, .right = {-0.6F, 0, 1.2F}, .left = {-0.6F, 0, 1.2F}});
const Pose arms_high = pose_of({.bow = -0.3F, .right = {2.4F, -1.1F, 0.2F}, .wrist = 1.2F,
                                .left = {2.4F, 1.1F, 0.2F}, .shout = 1.3F});
const Pose triumph = pose_of({.bow = -0.15F, .right = {2.0F, -1.45F, 0.1F}, .wrist = 1.15F,
                              .left = {2.1F, 1.4F, 0.5F}, .shout = 1.3F});
const Pose wound_right = pose_of({.bow = 0.05F, .twist = -0.95F, .right = {1.5F, -0.75F, 0.15F},
                                  .wrist = 1.4F, .left = {1.1F, -0.5F, 0.9F}, .shout = 0.6F});
const Pose wound_left = pose_of({.bow = 0.2F, .twist = 1.0F, .right = {1.5F, 1.0F, 0.1F},
                                 .wrist = 1.35F, .left = {-0.6F, 0, 0.7F}, .shout = 1});
const Pose arms_wide = pose_of({.bow = 0.1F, .right = {1.5F, -0.9F, 0}, .wrist = 1.45F,
                                .left = {1.4F, 1.2F, 0}, .shout = 1});
const Pose head_down = pose_of({.bow = 0.95F, .right = {-1.1F, 0, 0.3F}, .left = {-1.1F, 0, 0.3F},
                                .shout = 1});
const Pose banner_up = pose_of({.bow = -0.08F, .right = {0.7F, -1.2F, 0.75F}, .wrist = -0.1F,
                                .left = {0.2F, 0.9F, 1.4F}});
const Pose banner_out = pose_of({.bow = 0.25F, .twist = 0.4F, .right = {1.6F, -0.4F, 0},
                                 .wrist = 0.9F, .left = {-0.6F, 0, 0.5F}, .shout = 1.3F});
const Pose tucked_up = pose_of({.bow = 0.1F, .right = {0.3F, 0.3F, 1.4F}, .left = {0.3F, -0.3F, 1.4F}});
// clang-format on

void strike(Pose& pose, const Pose& ready, const Pose& landed, float time) {
  play(pose, {{0}, {0.55F, &ready}, {0.85F, &ready}, {1, &landed}, {1.35F, &landed}, {2}}, time,
       upper_body);
}

void step_leg(Pose& pose, int thigh, int shin, float phase, float pace) {
  pose[thigh].turn = pitch((sim::sin(phase) * 0.95F - 0.25F) * pace);
  // The knee folds as the leg comes forward.
  pose[shin].turn = pitch((0.25F + 1.3F * std::max(0.0F, -sim::cos(phase + 0.5F))) * pace);
}

}  // namespace

Pose locomotion(const Gait& gait) {
  const float pace = gait.pace;
  const float swing = sim::sin(gait.phase) * pace;
  const float bounce = sim::cos(2 * gait.phase) * pace;
  const float breath = sim::sin(gait.seconds * 2.6F) * (1 - pace);
  Pose pose;
  pose[hips].shift.y = 0.03F * pace - 0.06F * bounce + 0.012F * breath;
  pose[hips].turn = roll(gait.bank) * pitch(0.16F * pace);
  pose[hips].scale = {1 + 0.025F * bounce, 1 - 0.04F * bounce + 0.012F * breath, 1};
  pose[chest].turn = yaw(-0.22F * swing) * pitch(0.08F * pace);
  pose[head].turn = yaw(0.15F * swing) * pitch(-0.12F - 0.16F * pace + 0.03F * breath);
  pose[cape].turn =
      pitch(0.14F + 0.04F * breath + pace * (0.75F + 0.16F * sim::sin(2 * gait.phase + 1)));
  take_arms(pose, {0.5F + 0.22F * swing + 0.04F * breath, -0.95F, 0.85F}, 0.42F + 0.05F * bounce,
            {-0.95F * swing + 0.05F * breath, 0.15F, 0.35F + 0.9F * pace});
  step_leg(pose, right_thigh, right_shin, gait.phase, pace);
  step_leg(pose, left_thigh, left_shin, gait.phase + pi, pace);
  // At a stand his feet are planted apart.
  pose[right_thigh].turn = roll(-0.2F * (1 - pace)) * pose[right_thigh].turn;
  pose[left_thigh].turn = roll(0.2F * (1 - pace)) * pose[left_thigh].turn;
  const float since_blink = gait.seconds - 3.3F * std::floor(gait.seconds / 3.3F);
  pose[eyes].scale.y = 1 - 0.9F * hump(progress(since_blink, 3.12F, 3.3F));
  return pose;
}

void chop(Pose& pose, float time) { strike(pose, overhead, brought_down, time); }
void thrust(Pose& pose, float time) { strike(pose, drawn_back, lunged, time); }
void draw_bow(Pose& pose, float time) { strike(pose, aiming, loosed, time); }
void roar(Pose& pose, float time) { strike(pose, crouched, arms_high, time); }

void butt(Pose& pose, float time) { strike(pose, head_down, head_down, time); }

void sweep(Pose& pose, float ticks, bool backhand) {
  const Pose* from = backhand ? &wound_left : &wound_right;
  const Pose* to = backhand ? &wound_right : &wound_left;
  play(pose, {{0}, {3.5F, from}, {8.5F, to}, {13, to}, {22}}, ticks, upper_body);
}

void whirl(Pose& pose, float ticks) {
  play(pose, {{0}, {3, &arms_wide}, {14, &arms_wide}, {22}}, ticks, upper_body);
  pose[hips].turn = yaw(tau * smooth(progress(ticks, 1, 15))) * pose[hips].turn;
  pose[hips].shift.y += 0.25F * hump(progress(ticks, 1, 15));
}

void take_aim(Pose& pose, float amount, float ticks) {
  blend(pose, aiming, amount, upper_body);
  play(pose, {{0}, {5}, {7, &loosed}, {11, &loosed}, {20}}, ticks, upper_body);
  // Held level, the bow shows its whole curve to a camera above it.
  pose[weapon].turn = yaw(1.25F * amount) * pose[weapon].turn * roll(0.9F * (1 - amount));
}

void spin(Pose& pose, float amount, float turned) {
  blend(pose, arms_wide, amount, upper_body);
  pose[hips].turn = pose[hips].turn * yaw(turned);
}

void bear_banner(Pose& pose, float ticks) {
  blend(pose, banner_up, 1, mask_of(right_arm, right_forearm, weapon));
  play(pose, {{0}, {3, &overhead}, {7, &banner_out}, {16, &banner_out}, {28}}, ticks, upper_body);
  // The flag flies out to his side, whichever way his arm is swung.
  pose[weapon].turn = pose[weapon].turn * roll(1.2F);
}

void flinch(Pose& pose, float amount) {
  if (amount <= 0) return;
  pose[chest].turn = pitch(-0.5F * amount) * pose[chest].turn;
  pose[hips].scale *= Vec3{1 + 0.14F * amount, 1 - 0.12F * amount, 1 + 0.14F * amount};
  pose[eyes].scale.y *= 1 - 0.75F * amount;
  pose[mouth].scale.y += 1.5F * amount;
}

void cheer(Pose& pose, float seconds, float amount) {
  const float hop = std::abs(sim::sin(seconds * 5.5F));
  blend(pose, triumph, amount * (0.75F + 0.25F * hop), upper_body);
  pose[hips].shift.y += 0.42F * hop * amount;
  pose[hips].scale.y *= 1 - 0.18F * amount * sim::square(1 - hop);
  for (const int shin : {right_shin, left_shin}) pose[shin].turn = pitch(0.9F * hop * amount);
}

void dangle(Pose& pose, float seconds) {
  blend(pose, arms_high, 1, arms);
  step_leg(pose, right_thigh, right_shin, seconds * 7, 0.45F);
  step_leg(pose, left_thigh, left_shin, seconds * 7 + pi, 0.45F);
}

void fall_asleep(Pose& pose, float seconds, float amount) {
  blend(pose, tucked_up, amount, upper_body);
  pose[hips].turn = pitch(-1.45F * amount);
  pose[hips].shift.y = -0.38F * amount;
  pose[chest].scale = Vec3{1 + 0.03F * sim::sin(seconds * 2)};
  pose[eyes].scale.y = 1 - 0.85F * amount;
  pose[weapon].scale *= 1.001F - amount;
}

void knock_out(Pose& pose) {
  pose[hips].scale = Vec3{1};
  pose[eyes].scale.y = 0.18F;
  pose[mouth].scale.y = 2.4F;
}

}  // namespace bedwars
