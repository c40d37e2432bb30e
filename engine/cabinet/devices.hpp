// One player's sticks, pointer and buttons, as the page reads them.
#pragma once

#include <cstdint>

#include "engine/sim/math.hpp"

namespace cabinet {

struct Devices {
  /// +y is up the screen.
  sim::Vec2 move;
  /// CSS pixels of dragging since the last tick.
  sim::Vec2 look;
  /// CSS pixels from the top left corner.
  sim::Vec2 pointer;
  /// One bit for each of the game's actions. A press is kept until a tick has seen it.
  std::uint32_t held = 0;
  std::uint32_t pressed = 0;

  bool was_pressed(int action) const { return ((pressed >> action) & 1U) != 0; }
};

}  // namespace cabinet
