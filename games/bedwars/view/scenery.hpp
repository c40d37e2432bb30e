// The islands, and the sky with its clouds, islets and weather.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

class Scenery {
 public:
  explicit Scenery(Effects& effects);

  void begin(const State& state);
  /// An island changes colour as its bed is captured or retaken.
  void follow(const State& state);
  void tick();
  void draw(const Canvas& canvas) const;

 private:
  struct Plot {
    MeshId ground{};
    MeshId props{};
    MeshId blossom{};
    MeshId water{};
    MeshId lava{};
    Vec2 centre;
    float radius = 0;
    bool his = false;
    /// Eases to 1 when the island is his.
    float bloom = 0;
  };

  void build(const State& state);
  void draw_plot(const Canvas& canvas, const Plot& plot) const;
  void draw_far_layer(const Canvas& canvas) const;

  Effects& effects_;
  /// Meshes' ids are kept from level to level, so there may be more plots than islands.
  std::vector<Plot> plots_;
  std::size_t islands_ = 0;
  MeshId bridges_;
  MeshId cloud_;
  MeshId islet_;
  Biome biome_{};
  /// Of the terrain for which the meshes were built.
  std::string built_for_;
};

}  // namespace bedwars
