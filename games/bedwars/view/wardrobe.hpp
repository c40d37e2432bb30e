// The stickmen's meshes, each built when it is first drawn.
#pragma once

#include "engine/scene/frame.hpp"
#include "games/bedwars/view/models/costumes.hpp"
#include "games/bedwars/view/models/heroes.hpp"

namespace bedwars {

class Wardrobe {
 public:
  explicit Wardrobe(Frame& frame)
      : frame_(frame),
        hero_(frame.add_mesh({}, {.material = Material::toon, .shows_through = true})),
        hero_in_front_(frame.add_mesh({}, shadowless(Material::toon))),
        hero_outline_(frame.add_mesh({}, shadowless())) {}

  void dress_hero(HeroKind kind, bool crowned) {
    const std::pair outfit(kind, crowned);
    if (std::exchange(outfit_, outfit) == outfit) return;
    Mesh model = hero_model(kind, crowned);
    frame_.replace_mesh(hero_, model);
    frame_.replace_mesh(hero_in_front_, model);
    const Color pale = rgb(0xfffdf0);
    model.paint(pale, pale).glow(1).each([](Vertex& vertex) {
      vertex.position += vertex.normal * 0.08F;
      vertex.tinted = 0;
    });
    frame_.replace_mesh(hero_outline_, std::move(model));
  }

  MeshId hero() const { return hero_; }
  /// For when he is brought forward, from where his shadow would fall in the wrong place.
  MeshId hero_in_front() const { return hero_in_front_; }

  /// A pale, swollen copy, to be drawn just behind that one.
  MeshId hero_outline() const { return hero_outline_; }

  /// A boss is always fine, and casts a true shadow.
  MeshId unit(Kind kind, Detail detail) {
    const bool boss = is_boss(kind);
    if (boss) detail = Detail::fine;
    auto& mesh = units_[kind][detail];
    if (mesh) return *mesh;
    Mesh model = unit_model(kind, detail);
    const bool plain = kind == Kind::nipper ? detail != Detail::fine : detail == Detail::plain;
    // Lit more evenly, a plain one matches its neighbours' toon shading.
    if (plain) model.each([](Vertex& vertex) { vertex.glow = std::max(vertex.glow, 0.35F); });
    mesh = frame_.add_mesh(
        std::move(model),
        {.material = plain ? Material::lambert : Material::toon, .casts_shadow = boss});
    return *mesh;
  }

 private:
  Frame& frame_;
  MeshId hero_;
  MeshId hero_in_front_;
  MeshId hero_outline_;
  std::optional<std::pair<HeroKind, bool>> outfit_;
  sim::Table<Kind, sim::Table<Detail, std::optional<MeshId>>> units_;
};

}  // namespace bedwars
