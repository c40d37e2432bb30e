// What leaves a fighter's hands or the arena's: arrows, bolts, mines, toys and boulders.
#pragma once

#include "games/tubbyverse/view/cast.hpp"

namespace tubbyverse {

class Missiles {
 public:
  Missiles(scene::Effects& effects, const Cast& cast);

  /// Sheds their sparks and smoke.
  void follow(const State& state);
  void draw(const scene::Canvas& canvas, const State& state) const;

 private:
  void draw_bolt(const scene::Canvas& canvas, scene::Vec3 at, float size, scene::Color color) const;
  void draw_shot(const scene::Canvas& canvas, const State& state, const Missile& shot) const;
  void draw_trap(const scene::Canvas& canvas, const State& state, const Trap& trap) const;
  void draw_bow(const scene::Canvas& canvas, const State& state, int seat) const;
  void draw_held(const scene::Canvas& canvas, const State& state, int seat) const;

  scene::Effects& effects_;
  const Cast& cast_;
  sim::Table<Toy, scene::MeshId> toys_;
  scene::MeshId arrow_;
  scene::MeshId string_;
  scene::MeshId bolt_;
  scene::MeshId tail_;
  scene::MeshId pool_;
  scene::MeshId mine_;
  scene::MeshId boulder_;
};

}  // namespace tubbyverse
