// A pose in an animator's terms, for a fighter who is seen from his right and faces across the
// screen. Angles are radians. Lengths are the gladiator's metres, and scale with a character.
#pragma once

#include "games/gladiator/view/models/characters.hpp"

namespace gladiator::models {

/// Where a hand is, from its shoulder.
struct Hand {
  /// In the screen's plane: 0 is down, pi / 2 is ahead and pi is up.
  float angle = 0;
  /// A share of the arm's length. With none, it is where the character's style holds it.
  float reach = 0;
  /// Toward the viewer, as a share of the reach.
  float out = 0;
  /// Rolls the elbow outward; at pi it bends the other way.
  float elbow = 0.5F;
  /// The weapon's angle, as above; or how far the shield turns from ahead to face the viewer.
  float holds = 0;
};

struct Foot {
  float ahead = 0;
  float lift = 0;
  float toe_down = 0;
  /// Toward the viewer; and how far the knee and the toes turn away from the viewer.
  float out = 0;
  float turn = 0;
};

/// The defaults are a fighter's ready stance.
struct Stance {
  /// The hips go down and ahead while the feet stay.
  float crouch = 0.06F;
  float lunge = 0;
  /// These move his feet too. He flips head first about his hips.
  float rise = 0;
  float flip = 0;
  float spin = 0;
  float stretch = 0;
  /// The chest leans ahead, and turns away from the viewer.
  float bow = 0;
  float twist = -0.5F;
  /// The head, whatever the chest does.
  float nod = 0;
  float look = -0.38F;
  float cock = 0;
  Hand near;
  Hand far;
  /// From 0 to 1: the far hand takes the haft; the near one draws the string; the prop shows.
  float grip = 0;
  float draw = 0;
  float prop = 0;
  /// From 0 to 1: the gear of one who has let go leaves his hands and lies on the ground.
  float drop = 0;
  Foot back{-0.16F};
  Foot front{0.17F};
  /// From -1 to 1: throws the cape, the plume and the ears ahead or streams them back.
  float wind = 0;
  /// From -1 to 1: shut to wide, and sad to fierce. The mouth opens from 0 to 1.
  float eyes = 0;
  float scowl = 0.4F;
  float mouth = 0;
  /// How far "ahead" is turned from the way that he faces, since he faces the viewer a little.
  float aside = 0.52F;
};

/// Hands and weapons turn the short way.
Stance between(const Stance& from, Stance to, float share);
scene::Pose posed(const Character& character, const Stance& stance, float seconds);

}  // namespace gladiator::models
