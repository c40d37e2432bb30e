// Animation as tables. A stance is a few dozen numbers, and a clip moves each along a sine.
#pragma once

#include "engine/scene/rig.hpp"

namespace dude::clips {

namespace dial {
/// In radians or metres from rest; those of the face are shares. From `arm_forward` on, each left
/// dial is followed by its right one.
enum : std::uint8_t {
  rise,
  advance,
  sidestep,
  stretch,
  bow,
  twist,
  tilt,
  chest_bow,
  chest_twist,
  chest_tilt,
  nod,
  look,
  cock,
  plume_bow,
  plume_tilt,
  wide_eyes,
  grin,
  gape,
  worry,
  arm_forward,
  arm_out = arm_forward + 2,
  elbow = arm_out + 2,
  leg_forward = elbow + 2,
  leg_out = leg_forward + 2,
  knee = leg_out + 2,
  toe = knee + 2,
  count = toe + 2
};
}  // namespace dial

using Stance = std::array<float, dial::count>;

/// They are mixed in this order, so the gaits come before the acts that are laid over them.
PENTACADE_ENUM(Clip, idle, run, leap, drop, dive, shove, stagger, search, cower, flail, cheer,
               point_dance, sulk, wave, reach, hurl, ride, twist_dance, flap_dance, take_bow, flex,
               belly_laugh, tantrum, star_dance, robot_dance, floss_dance, kick_dance);

struct Timing {
  /// Cycles a second. With none, the cycle follows the distance covered.
  float pace = 1;
  /// Seconds for it to get half way in.
  float half_life = 0.05F;
  /// It holds at the end of its first cycle.
  bool once = false;
  /// The legs go on running beneath it.
  bool above_waist = false;
};

Timing timing_of(Clip clip);
Stance stance_of(Clip clip, float cycles);
scene::Pose pose_of(const Stance& stance);

}  // namespace dude::clips
