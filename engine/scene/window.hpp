// Frames a shot in a part of the screen, such as the room that a menu leaves for a close-up.
#pragma once

#include "engine/scene/camera.hpp"

namespace scene {

/// Moves `shot` so that a box of this width and height about its focus just fits the window.
Shot shot_through(const Window& window, Shot shot, Vec2 size, const Viewport& viewport);

/// How some points lie on the screen. Perspective has no tidy inverse, so a shot is fitted to them
/// by looking, correcting and looking again.
struct Fit {
  /// The middles of their bounds and of the window, in pixels from the screen's middle.
  Vec2 middle;
  Vec2 wanted;
  /// Their size as a share of the window's, the tighter way.
  float fill = 0;
};

Fit fit_of(std::span<const Vec3> points, const Window& window, const Shot& shot,
           const Viewport& viewport);

}  // namespace scene
