// What the view asks of the place in which a round is played. It draws no character or pickup.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"

namespace dude {

/// Each is made from the view's `scene::Effects`, when its arena is first seen.
class Venue {
 public:
  virtual ~Venue() = default;

  /// Its arena opens, or a match is resumed in the middle of it.
  virtual void begin(const Seen& seen) = 0;
  /// One tick of the match, with the sounds and particles of the place's own events. Not called
  /// behind the menu.
  virtual void follow(const Seen& seen, std::span<const Event> events) = 0;
  /// One tick of its own animation.
  virtual void tick() = 0;
  /// Sets the sky too. `followed` is the seat that the camera is on. Moving terrain is drawn at
  /// the tick `seen.tick - 1 + canvas.blend`.
  virtual void draw(const scene::Canvas& canvas, const Seen& seen, int followed) = 0;
};

}  // namespace dude
