// The camera's work: what each scene must show, and the orthographic shot that shows it.
#pragma once

#include "games/gladiator/view/cast.hpp"

namespace gladiator {

/// What is to be in the picture, whatever the screen.
struct Subject {
  /// The middle of its foot, and its size in metres.
  Vec3 foot;
  float width = 0;
  float height = 0;
  /// It goes in the window that a menu leaves, and not above the HUD's buttons.
  bool close_up = false;
  /// Radians by which the camera looks down on it, at the least.
  float tilt = 0.2F;
};

Subject subject_of(const Run& run, const Cast& cast, const scene::Viewport& viewport);
Subject portrait_of(const Figure& figure);
scene::Shot shot_of(const Subject& subject, const Window& window, const scene::Viewport& viewport);

}  // namespace gladiator
