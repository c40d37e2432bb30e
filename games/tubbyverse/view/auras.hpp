// What shows a fighter's condition: its aura ring, guard, charge, statuses and dizzy stars.
#pragma once

#include "games/tubbyverse/view/cast.hpp"

namespace tubbyverse {

class Auras {
 public:
  Auras(scene::Effects& effects, const Cast& cast);

  void follow(const State& state);
  void draw(const scene::Canvas& canvas, const State& state) const;

 private:
  void shed_motes(const State& state, int seat);
  void draw_aura(const scene::Canvas& canvas, const State& state, int seat) const;
  void draw_stance(const scene::Canvas& canvas, const State& state, int seat) const;

  scene::Effects& effects_;
  const Cast& cast_;
  scene::MeshId aura_;
  scene::MeshId bubble_;
  scene::MeshId ward_;
  scene::MeshId star_;
  scene::MeshId flare_;
};

}  // namespace tubbyverse
