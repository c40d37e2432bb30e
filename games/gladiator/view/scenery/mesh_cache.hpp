// The scenery's meshes, each built once, and the drawing of a prop with its fire.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {

class MeshCache {
 public:
  explicit MeshCache(scene::Frame& frame);

  /// Builds a prop unless that has been done, and tells whether it had to.
  bool prepare(Prop prop);
  void prepare(Recipes recipes);

  void draw(Prop prop, const scene::Place& place, Color dye = Color{1}, float alpha = 1) const;
  /// A flickering flame `height` metres high, in a glow of `radius`. Either may be 0.
  void draw_fire(Vec3 at, float height, float radius) const;
  /// A plume that rises about twice `size`, and leans with the wind.
  void draw_smoke(Vec3 at, float size, Color color) const;
  /// Whether any of the prop would be in view there.
  bool is_seen(Prop prop, const scene::Lens& lens, Vec3 at, float size = 1) const;
  /// How far it reaches from its origin along x.
  float reach(Prop prop) const { return items_[prop].reach; }

 private:
  struct Item {
    const Recipe* recipe = nullptr;
    std::optional<scene::MeshId> mesh;
    float reach = 0;
    float foot = 0;
    float head = 0;
  };

  scene::Frame& frame_;
  sim::Table<Prop, Item> items_;
};

}  // namespace gladiator::land
