// The pickups: they float, turn and glow.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

class Pickups {
 public:
  explicit Pickups(scene::Effects& effects);

  void follow(const State& state);
  void draw(const scene::Canvas& canvas, const State& state) const;

 private:
  scene::Effects& effects_;
  sim::Table<ItemType, scene::MeshId> shapes_;
  scene::MeshId glow_;
};

}  // namespace tubbyverse
