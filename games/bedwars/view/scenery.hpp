// The islands, and the bridges and ferries between them.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Scenery {
 public:
  explicit Scenery(Stage& stage);

  void begin(const State& state);
  /// An island changes colour as its bed is captured or retaken.
  void follow(const State& state);
  void tick();
  /// `shade` multiplies the ground's colour, and `lag` is how many ticks the picture is behind.
  void draw(const Canvas& canvas, const State& state, Color shade, float lag) const;

 private:
  struct IslandLook {
    MeshId ground{};
    MeshId props{};
    std::vector<Vec3> flower_beds;
    Vec2 centre;
    /// Of a circle that holds it all.
    float radius = 0;
    bool his = false;
    /// Eases to 1 when the island is his.
    float bloom = 0;
  };

  void build(const State& state);
  void tend_fire(const Bridge& bridge);
  void draw_island(const Canvas& canvas, const IslandLook& look, Color shade) const;

  Stage& stage_;
  /// Meshes' ids are kept from level to level, so there may be more looks than islands.
  std::vector<IslandLook> looks_;
  std::size_t islands_ = 0;
  /// Each of these holds the whole level's.
  MeshId bridges_;
  MeshId liquid_;
  MeshId ice_;
  MeshId raft_;
  MeshId flowers_;
  Biome biome_{};
  /// Of the level for which the meshes were built.
  std::string built_for_;
};

}  // namespace bedwars
