// Draws the beds and the gates, and animates their hits and falls.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

class Landmarks {
 public:
  explicit Landmarks(Effects& effects);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// Behind the menu there are no bars or captions.
  void draw(const Canvas& canvas, const State& state, bool in_match) const;

 private:
  struct BedLook {
    Bed bed;
    Gauge gauge;
    int since_hit = 1000;
    /// From 1 upright to 0 lying flat.
    Tween<float> standing;
  };

  void tick_bed(BedLook& look);
  void draw_home(const Canvas& canvas, bool in_match) const;
  void draw_outpost(const Canvas& canvas, const BedLook& look, bool in_match) const;
  void draw_gate(const Canvas& canvas, const State& state, std::size_t index, bool in_match) const;

  Effects& effects_;
  MeshId home_bed_;
  MeshId captured_bed_;
  MeshId red_bed_;
  MeshId plinth_;
  MeshId gate_frame_;
  MeshId gate_veil_;
  sim::Table<Gift, MeshId> tokens_;
  BedLook home_;
  std::vector<BedLook> outposts_;
  /// For each gate, from 1 while it is open to 0 once it has sunk away.
  std::vector<float> gate_heights_;
};

}  // namespace bedwars
