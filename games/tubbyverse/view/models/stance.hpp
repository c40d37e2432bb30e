// A pose in an animator's terms, which blend well. Angles are radians, and lengths metres.
#pragma once

#include "games/tubbyverse/view/models/skeleton.hpp"

namespace tubbyverse::models {

struct Arm {
  /// From hanging, through level at pi / 2; and which way, from straight ahead round to its side.
  float raise = 0;
  float swing = 0;
  /// Turns the elbow's bend from upward to across the body.
  float inward = 0;
  float elbow = 0;
};

/// Where a foot is put, from its place at rest. The knee bends to reach it.
struct Step {
  float out = 0;
  float lift = 0;
  float ahead = 0;
  float toe_down = 0;
};

struct Stance {
  /// The hips go down and forward while the feet stay.
  float crouch = 0;
  float lunge = 0;
  /// These move all of him, feet too. He turns about his middle: to his left, and head first.
  float rise = 0;
  float spin = 0;
  float flip = 0;
  float stretch = 0;
  /// Forward, to his left, and tipping to his right.
  float bow = 0;
  float twist = 0;
  float lean = 0;
  /// The head, against the way that he faces rather than against the chest.
  float nod = 0;
  float look = 0;
  float cock = 0;
  Arm right;
  /// Lays the weapon from square to the forearm to along it, at pi / 2.
  float wrist = 0;
  Arm left;
  Step right_foot;
  Step left_foot;
  /// From -1, drooping, to 1: lifts the tail, wings and ears.
  float spirit = 0;
  /// From 0 to 1: streams the cape and the ears back.
  float wind = 0;
  /// From -1 to 1: shut to wide, sad to fierce, and tight to shouting.
  float eyes = 0;
  float scowl = 0;
  float mouth = 0;
};

/// `flutter` is the angle of the cycle in which the tail, wings and cape wave.
scene::Pose posed(const Stance& stance, float flutter);

}  // namespace tubbyverse::models
