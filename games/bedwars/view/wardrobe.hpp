// The stickmen's meshes, each built when it is first drawn.
#pragma once

#include "engine/scene/frame.hpp"
#include "games/bedwars/view/models/costumes.hpp"

namespace bedwars {

class Wardrobe {
 public:
  explicit Wardrobe(Frame& frame)
      : frame_(frame),
        hero_(frame.add_mesh(hero_model(), {.material = Material::toon, .shows_through = true})) {}

  MeshId hero() const { return hero_; }

  /// A boss is always fine, and casts a true shadow as the hero does.
  MeshId unit(Kind kind, Detail detail) {
    const bool boss = is_boss(kind);
    if (boss) detail = Detail::fine;
    auto& mesh = units_[kind][detail];
    if (!mesh) {
      mesh = frame_.add_mesh(unit_model(kind, detail),
                             {.material = Material::toon, .casts_shadow = boss});
    }
    return *mesh;
  }

 private:
  Frame& frame_;
  MeshId hero_;
  sim::Table<Kind, sim::Table<Detail, std::optional<MeshId>>> units_;
};

}  // namespace bedwars
