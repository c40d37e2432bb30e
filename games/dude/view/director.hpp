// Places the camera: behind the player in play, over the course before it, and close at the end.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

using namespace scene;

/// Whom the camera is on.
struct Subject {
  int seat = 0;
  /// The middle of his trunk.
  Vec3 middle;
};

class Director {
 public:
  explicit Director(Effects& effects) : effects_(effects) {}

  void begin(const Seen& seen, const Subject& subject);
  /// `look` is in CSS pixels. A player who moves or looks has no wish to see the fly-through.
  void steer(Vec2 look, bool moving);
  void follow(const Seen& seen, const Subject& subject);
  void frame_menu(Vec3 feet, Framing framing, bool cut);

  /// Radians to the left of looking along -z. The stick is read by this, whatever the shot.
  float swing() const { return swing_; }

 private:
  Shot play_shot(const Seen& seen, const Subject& subject);
  Shot close_shot(const Seen& seen, const Subject& subject, int age) const;
  /// Moves the subject to where a card beside or below him leaves him in view.
  Shot aside(Shot shot, float share) const;

  Effects& effects_;
  Shot shot_;
  Vec3 focus_;
  float swing_ = 0;
  float tilt_ = 0;
  /// The height of what the subject last stood on, so that a jump does not rock the picture.
  float ground_ = 0;
  /// How much of the fly-through is left in the shot, and whether it has been waved away.
  float flight_ = 0;
  bool impatient_ = false;
};

}  // namespace dude
