// Draws the plots' pads, and the towers, walls and barracks that rise beside them.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Defences {
 public:
  explicit Defences(Stage& stage);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// Behind the menu there are no pads.
  void draw(const Canvas& canvas, const State& state, bool in_match) const;

 private:
  struct PlotLook {
    int tier = 0;
    /// Ticks since its newest tier was built, and since it was hit.
    int since_built = 1000;
    int since_hit = 1000;
    Gauge gauge;
    float health = 1;
  };

  void draw_pad(const Canvas& canvas, const State& state, const Plot& plot) const;
  void draw_building(const Canvas& canvas, const Plot& plot, const PlotLook& look) const;
  void draw_wall(const Canvas& canvas, const Plot& plot, const PlotLook& look, float pose) const;

  Stage& stage_;
  sim::Table<Building, MeshId> meshes_;
  std::vector<PlotLook> looks_;
};

}  // namespace bedwars
