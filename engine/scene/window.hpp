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
  PENTACADE_FIELDS(Window, left, top, width, height)
};

/// What the page's result card leaves free: the left of a wide screen, and the top of a tall one.
Window clear_of_result(const Viewport& viewport);

/// Moves `shot` so that a box of this width and height about its focus just fits the window.
Shot shot_through(const Window& window, Shot shot, Vec2 size, const Viewport& viewport);

}  // namespace scene
