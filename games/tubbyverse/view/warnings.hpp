// What is painted on the ground before something lands there, and the closing ring.
#pragma once

#include "games/tubbyverse/view/cast.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {

class Warnings {
 public:
  Warnings(scene::Frame& frame, const Cast& cast);

  void draw(const scene::Canvas& canvas, const State& state);

 private:
  /// What can hurt a player is red, filled and toothed. The rest is a plain line.
  struct Paint {
    scene::Style style;
    bool hostile = false;
  };

  static Paint paint_of(const State& state, const Cause& cause);
  /// An inner ring meets the outer one as `ripeness` reaches 1.
  void draw_zone(const scene::Canvas& canvas, Vec2 centre, float radius, float ripeness,
                 const Paint& paint) const;
  void draw_lane(const scene::Canvas& canvas, Vec2 from, Vec2 to, float girth,
                 const Paint& paint) const;
  void draw_swing(const scene::Canvas& canvas, const State& state, const Intent& intent) const;
  void draw_intent(const scene::Canvas& canvas, const State& state, int seat);
  void draw_shot(const scene::Canvas& canvas, const State& state, const Missile& shot) const;
  void draw_trap(const scene::Canvas& canvas, const State& state, const Trap& trap) const;

  const Cast& cast_;
  scene::MeshId zone_;
  scene::MeshId hoop_;
  scene::MeshId lane_;
  scene::MeshId chevron_;
  scene::MeshId slice_;
  scene::MeshId gloom_;
  State rehearsal_;
};

}  // namespace tubbyverse
