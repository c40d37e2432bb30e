// A part of the screen, such as the room that a menu leaves for a close-up.
#pragma once

#include "engine/scene/camera.hpp"
#include "engine/sim/fields.hpp"

namespace scene {

/// In shares of the screen's width and height, from the top left corner.
struct Window {
  float left = 0;
  float top = 0;
  float width = 1;
  float height = 1;

  Vec2 middle() const { return {left + width / 2, top + height / 2}; }
  /// The height of a view in which a box of this width and height just fits it.
  float view_height(Vec2 size, float aspect) const {
    return std::max(size.y / height, size.x / width / aspect);
  }
  PENTACADE_FIELDS(Window, left, top, width, height)
};

/// What the page's result card leaves free: the left of a wide screen, and the top of a tall one.
Window clear_of_result(const Viewport& viewport);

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
