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

/// Where a fist is put, from its shoulder and along the way that he faces. The elbow bends to reach
/// it. As far as it is `firm`, it overrules the `Arm`.
struct Hand {
  float out = 0;
  float up = 0;
  float ahead = 0;
  /// A punch grows by this share as it lands.
  float swell = 0;
  float firm = 0;
};

/// Where the weapon points in a firm right hand, whichever way his chest is turned.
struct Aim {
  /// To his left, up from level, and its edge round from facing down.
  float heading = 0;
  float climb = 0;
  float edge = 0;
  /// How far it has slid forward through his fist.
  float slide = 0;
  /// From 0 to 1: the left hand holds it too, `gap` further along.
  float both = 0;
  float gap = 0;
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
  Hand right_hand;
  Aim aim;
  Hand left_hand;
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

inline constexpr Step behind{.out = 0.08F, .ahead = -0.1F};
inline constexpr Step before{.out = 0.07F, .ahead = 0.1F};
inline constexpr Step far_behind{.out = 0.1F, .ahead = -0.2F};
inline constexpr Step far_before{.out = 0.08F, .ahead = 0.26F};
inline constexpr Step tucked{.out = 0.04F, .lift = 0.2F, .ahead = 0.1F, .toe_down = 0.5F};
inline constexpr Step trailing{.out = 0.04F, .lift = 0.06F, .ahead = -0.14F, .toe_down = 0.9F};

/// `flutter` is the angle of the cycle in which the tail, wings and cape wave.
scene::Pose posed(const Stance& stance, float flutter);

}  // namespace tubbyverse::models
