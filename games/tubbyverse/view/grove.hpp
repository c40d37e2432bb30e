// The place: the octagon, its posts and lanterns, and the land and sky around it.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/rules/arena.hpp"

namespace tubbyverse {

class Grove {
 public:
  explicit Grove(scene::Effects& effects);

  /// A body has struck this side of the arena: its rope shakes and its ward flares.
  void jolt(int side);
  void tick();
  /// `dusk`, from 0 to 1, darkens the day and brightens the lanterns, for a finisher.
  void draw(const scene::Canvas& canvas, float dusk) const;

 private:
  void draw_ring(const scene::Canvas& canvas, float dusk) const;
  void draw_weather(const scene::Canvas& canvas, float dusk) const;

  /// The land, and all that stands still on it.
  std::array<scene::MeshId, 5> still_;
  scene::MeshId tree_;
  scene::MeshId cloud_;
  scene::MeshId rope_;
  scene::MeshId gleam_;
  scene::MeshId petal_;
  /// For each side, the ticks for which it still shakes.
  std::array<int, arenas[Arena::grove].sides> shaking_{};
};

}  // namespace tubbyverse
