#include "games/gladiator/view/models/stance.hpp"

#include "engine/scene/dials.hpp"
#include "games/gladiator/view/models/bones.hpp"

namespace gladiator::models {
namespace {

using scene::pi;
using scene::pitch;
using scene::roll;
using scene::Turn;
using scene::Vec3;
using scene::yaw;

/// Poses a right-handed body from its hips outward, keeping each bone's turn and place in the
/// root's frame.
class Puppet {
 public:
  explicit Puppet(const Character& character) : character_(character) {}

  scene::Pose pose;

  Vec3 at_rest(int which) const {
    return character_.bones[which].pivot * Vec3{character_.is_left_handed ? -1 : 1, 1, 1};
  }
  /// Where its pivot is, once its parent has been aimed.
  Vec3 at(int which) const {
    const int parent = character_.bones[which].parent;
    return places_[parent] +
           turns_[parent] * (at_rest(which) - at_rest(parent) + pose[which].shift);
  }
  float length(int upper) const { return at_rest(upper).y - at_rest(upper + 2).y; }

  void aim(int which, const Turn& turn) {
    places_[which] = at(which);
    turns_[which] = turn;
    pose[which].turn = glm::conjugate(turns_[character_.bones[which].parent]) * turn;
  }

  /// Takes a bone that has been aimed `share` of the way to another place and turn.
  void carry(int which, Vec3 to, const Turn& turn, float share) {
    const Turn& parent = turns_[character_.bones[which].parent];
    pose[which].shift += glm::conjugate(parent) * (to - at(which)) * share;
    aim(which, scene::blend(turns_[which], turn, share));
  }

  /// Folds a limb of two equal bones to `reach` from its top. Its middle joint goes toward `front`
  /// if `fold` is 1, and away if it is -1.
  void fold_limb(int upper, Vec3 reach, Vec3 front, float fold) {
    const Vec3 y = -scene::unit(reach);
    const Vec3 x = scene::unit(glm::cross(y, front));
    const Turn straight = scene::turn_of({x, y, glm::cross(x, y)});
    const scene::LimbTurns turns =
        scene::solve_limb(straight, glm::length(reach) / length(upper), fold);
    aim(upper, turns.upper);
    aim(upper + 1, turns.upper * turns.lower);
  }

 private:
  const Character& character_;
  std::array<Turn, bone::count> turns_{};
  std::array<Vec3, bone::count> places_{};
};

Vec3 pointing(float angle) { return {0, -sim::cos(angle), sim::sin(angle)}; }

Vec3 reach_of(const Hand& hand) {
  return scene::unit(pointing(hand.angle) - Vec3{hand.out, 0, 0}) * hand.reach;
}

Vec3 front_of(const Hand& hand, float inward) {
  return pointing(hand.angle + pi / 2) * sim::cos(hand.elbow) +
         Vec3{inward * sim::sin(hand.elbow), 0, 0};
}

void pose_arms(Puppet& puppet, const Stance& stance, bool has_bow) {
  using namespace bone;
  const Turn across = yaw(stance.aside);
  const float length = puppet.length(arm);
  const Turn blade = across * pitch(pi - stance.near.holds) * yaw(-pi / 2);
  const Turn face = across * yaw(-stance.far.holds);
  Vec3 near = across * reach_of(stance.near) * length;
  const Vec3 haft = puppet.at(arm) + near + blade * Vec3{0, -0.3F * length, 0};
  const Vec3 far =
      scene::mix(across * reach_of(stance.far) * length, haft - puppet.at(far_arm), stance.grip);
  puppet.fold_limb(far_arm, far, across * front_of(stance.far, -1), -1);
  puppet.aim(shield, face);
  scene::Joint& held = puppet.pose[prop];
  if (has_bow) {
    held.shift.z = -0.75F * length * stance.draw;
    held.scale = Vec3{std::max(1 - stance.prop, 1e-3F)};
    near = scene::mix(near, puppet.at(prop) - puppet.at(arm), scene::clamp01(stance.draw * 3));
  }
  puppet.fold_limb(arm, near, across * front_of(stance.near, 1), -1);
  puppet.aim(weapon, blade);
  if (has_bow) return;
  held.turn = puppet.pose[weapon].turn;
  held.scale = Vec3{std::clamp(stance.prop * 2, 1e-3F, 1.0F)};
  puppet.pose[weapon].scale = Vec3{std::clamp(2 - stance.prop * 2, 1e-3F, 1.0F)};
}

/// The gear lies tipped a little toward the viewer, who would otherwise see only its edge.
void drop_gear(Puppet& puppet, const Character& character, const Stance& stance) {
  using namespace bone;
  const Turn across = yaw(stance.aside);
  const scene::Joint body = puppet.pose[root];
  const Turn undone = glm::conjugate(body.turn);
  const float size = puppet.length(arm) / arm_length;
  const auto lay = [&](int which, Vec3 at, float askew, const Turn& upright) {
    puppet.carry(which, undone * (across * at * size - body.shift) / body.scale,
                 undone * across * yaw(askew) * roll(-1.05F) * upright, stance.drop);
  };
  const Turn side_on = pitch(pi / 2) * yaw(-pi / 2);
  const float height = character.style == Style::keg ? 0.65F : 0.12F;
  lay(weapon, {-1.75F, height, -0.25F}, -0.4F, side_on);
  if (character.has_shield) lay(shield, {-0.3F, 0.1F, 1.3F}, -0.3F, side_on);
  if (character.style == Style::bow) lay(shield, {-1.2F, 0.12F, 0.3F}, 0.2F, pitch(pi / 2));
}

void pose_trimmings(scene::Pose& pose, const Character& character, const Stance& stance,
                    float seconds) {
  using namespace bone;
  const float wave = sim::sin(seconds * 2.6F);
  const float flap = sim::sin(seconds * 15) * std::abs(stance.wind);
  // A cape hangs plumb until it lies on the back.
  const float plumb = std::max(0.0F, -stance.bow) - 0.6F * std::max(0.0F, stance.bow);
  pose[cape].turn =
      pitch(std::max(0.0F, 0.12F + plumb + 0.62F * stance.wind + 0.05F * wave + 0.08F * flap)) *
      roll(0.06F * sim::sin(seconds * 1.9F));
  pose[plume].turn = pitch(0.35F * stance.wind + 0.06F * wave + 0.08F * flap) *
                     yaw(0.08F * sim::sin(seconds * 3.4F));
  pose[ears].turn = pitch(-0.3F * stance.wind + 0.06F * flap) * roll(0.05F * wave);
  const float blink =
      scene::hump(scene::progress(std::fmod(seconds + character.height * 7, 3.3F), 0, 0.18F));
  pose[eyes].scale.y =
      std::max(0.14F, (1 + stance.eyes * (stance.eyes < 0 ? 1 : 0.2F)) * (1 - blink));
  for (const int which : {brow, far_brow}) {
    pose[which].turn = roll((which == brow ? -0.42F : 0.42F) * stance.scowl);
    pose[which].shift.y = 0.022F * (stance.eyes - stance.scowl);
  }
  if (character.has_hinged_jaw) {
    pose[jaw].turn = pitch(0.5F * stance.mouth);
  } else {
    pose[jaw].scale = {0.8F + 0.2F * stance.mouth, 0.36F + 0.85F * stance.mouth, 1};
  }
}

/// The stance's two feet move the legs in diagonal pairs, and a flip lays it on its side.
scene::Pose on_four_legs(const Character& character, const Stance& stance) {
  using namespace bone;
  scene::Pose pose{};
  const Turn across = yaw(stance.aside * 0.5F);
  const Turn whole = across * roll(stance.flip);
  const Vec3 middle = scene::up * character.bones[hips].pivot.y;
  const float rise =
      stance.rise * (stance.rise > 0 ? 0.6F : 0.35F) - (stance.crouch - 0.06F) * 0.4F;
  pose[root] = {whole, middle - whole * middle + across * Vec3{0, rise, stance.lunge},
                Vec3{1, 1 + stance.stretch, 1}};
  const float rearing = std::min(0.0F, stance.bow) * 0.55F;
  pose[hips].turn = pitch(rearing);
  pose[head].turn = yaw(stance.look) * roll(stance.cock) *
                    pitch(0.7F * stance.nod + 0.4F * std::max(0.0F, stance.bow));
  const auto swing = [&](int upper, const Foot& step, float rest) {
    pose[upper].turn = pitch(rest - 1.2F * step.ahead - step.lift - stance.crouch);
    pose[upper + 1].turn = pitch(3 * step.lift + 2 * stance.crouch);
  };
  swing(arm, stance.front, 0);
  swing(far_arm, stance.back, 0);
  swing(thigh, stance.back, -rearing);
  swing(far_thigh, stance.front, -rearing);
  return pose;
}

scene::Pose on_two_legs(const Character& character, const Stance& stance) {
  using namespace bone;
  Puppet puppet(character);
  scene::Pose& pose = puppet.pose;
  const Turn across = yaw(stance.aside);
  const auto leaning = [&](float radians) {
    return across * pitch(radians) * glm::conjugate(across);
  };
  const float size = puppet.length(thigh) / leg_length;
  const float bow = stance.bow + character.hunch;
  pose[hips].shift = across * Vec3{0, -stance.crouch, stance.lunge} * size;
  puppet.aim(hips, leaning(bow * 0.35F) * yaw(stance.twist * 0.6F));
  puppet.aim(chest, leaning(bow) * yaw(stance.twist));
  puppet.aim(head, leaning(stance.nod) * yaw(stance.look) * pitch(-0.08F) * roll(stance.cock));
  pose_arms(puppet, stance, character.style == Style::bow);
  for (const int side : {0, to_far}) {
    const Foot& step = side == 0 ? stance.back : stance.front;
    const Vec3 ankle =
        puppet.at_rest(foot + side) + across * Vec3{-step.out, step.lift, step.ahead} * size;
    // A foot that is behind him turns out to the viewer.
    const Turn toes =
        yaw(stance.aside * std::clamp(step.ahead * 6 - 0.4F, -1.5F, 0.7F) + step.turn);
    puppet.fold_limb(thigh + side, ankle - puppet.at(thigh + side), toes * Vec3{0, 0.3F, 1}, 1);
    puppet.aim(foot + side, toes * pitch(step.toe_down));
  }
  const Turn whole = leaning(stance.flip) * yaw(stance.spin);
  const Vec3 squash{1 - stance.stretch / 2, 1 + stance.stretch, 1 - stance.stretch / 2};
  const Vec3 middle = puppet.at(hips) * squash;
  pose[root] = {whole, middle - whole * middle + scene::up * (stance.rise * size), squash};
  if (character.has_let_go) drop_gear(puppet, character, stance);
  return pose;
}

}  // namespace

Stance between(const Stance& from, Stance to, float share) {
  const auto bring_near = [](float& angle, float other) {
    angle = other + sim::wrap_angle(angle - other);
  };
  bring_near(to.near.angle, from.near.angle);
  bring_near(to.near.holds, from.near.holds);
  bring_near(to.flip, from.flip);
  bring_near(to.spin, from.spin);
  return scene::mix_dials(from, to, share);
}

scene::Pose posed(const Character& character, const Stance& stance, float seconds) {
  scene::Pose pose = character.style == Style::quadruped ? on_four_legs(character, stance)
                                                         : on_two_legs(character, stance);
  pose_trimmings(pose, character, stance, seconds);
  if (character.is_left_handed) {
    for (scene::Joint& joint : pose) {
      joint.turn = {joint.turn.w, joint.turn.x, -joint.turn.y, -joint.turn.z};
      joint.shift.x = -joint.shift.x;
    }
  }
  return pose;
}

}  // namespace gladiator::models
