// A part of the screen, such as the room that a menu leaves for a close-up.
#pragma once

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

}  // namespace scene
