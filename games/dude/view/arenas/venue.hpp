// What the view asks of the place in which a round is played. It draws no player or pickup.
#pragma once

#include <deque>
#include <functional>

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"

namespace dude {

/// Each is made while the players wait for a round, or else when its arena is first seen.
class Venue {
 public:
  virtual ~Venue() = default;

  /// Does one of its `jobs_`, or returns false. All are done before `begin`.
  bool build_ahead() {
    if (jobs_.empty()) return false;
    jobs_.front()();
    jobs_.pop_front();
    return true;
  }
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
  /// After the players: its own characters, and its pointers for the followed player.
  virtual void draw_over(const scene::Canvas& /*canvas*/, const Seen& /*seen*/, int /*followed*/) {}
  /// What a player has that floats over his head, in place of his name.
  virtual std::optional<scene::MeshId> carried(const Seen& /*seen*/, int /*seat*/) const {
    return {};
  }
  /// Draws what the round puts on a player. `head` is on top of his, and turns with it.
  virtual void dress(const scene::Canvas& /*canvas*/, const Seen& /*seen*/, int /*seat*/,
                     const scene::Place& /*head*/, const scene::Place& /*hips*/) const {}

 protected:
  /// The shares of building a large place, each short enough for one tick.
  std::deque<std::function<void()>> jobs_;
};

}  // namespace dude
