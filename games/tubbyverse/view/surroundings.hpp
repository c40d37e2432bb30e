// The place: an arena, its ropes and lanterns, and the land, sky and weather around it.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/view/models/scenery.hpp"

namespace tubbyverse {

class Surroundings {
 public:
  explicit Surroundings(scene::Effects& effects);

  /// A body has struck this side of the arena: its rope shakes and its ward flares.
  void jolt(int side);
  void tick();
  /// An arena's meshes are built when it is first drawn, in the place of the last one's.
  /// `dusk`, from 0 to 1, darkens the day and brightens the lanterns, for a finisher.
  void draw(const scene::Canvas& canvas, Arena arena, float dusk);

 private:
  void build(scene::Frame& frame, Arena arena);
  void draw_ring(const scene::Canvas& canvas, Arena arena, float dusk) const;
  void draw_weather(const scene::Canvas& canvas, Arena arena, float dusk) const;

  std::optional<Arena> built_;
  /// The land, and all that stands still on it.
  std::array<scene::MeshId, 5> still_{};
  std::span<const models::Tree> trees_;
  float level_ = 0;
  scene::MeshId tree_;
  scene::MeshId cloud_;
  scene::MeshId rope_;
  scene::MeshId gleam_;
  scene::MeshId petal_;
  /// For each side, the ticks for which it still shakes.
  std::vector<int> shaking_;
};

}  // namespace tubbyverse
