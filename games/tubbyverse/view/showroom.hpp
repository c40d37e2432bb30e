// The line-up behind the menu: a fight with no foes, in which moves can be shown.
#pragma once

#include "engine/scene/camera.hpp"
#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

class Showroom {
 public:
  /// With the built-in fighters.
  Showroom();

  void show(const Exhibit& exhibit);
  void demonstrate(Press press) { press_ = press; }
  void tick();

  const State& state() const { return state_; }
  const Events& events() const { return events_; }
  scene::Shot shot(const scene::Viewport& viewport) const;

 private:
  Vec2 mark_of(int seat) const;

  State state_;
  Events events_;
  Window window_;
  bool turning_ = false;
  Press press_ = Press::none;
};

}  // namespace tubbyverse
