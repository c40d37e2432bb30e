// Draws the beds and the gates, and animates their hits and falls.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Landmarks {
 public:
  explicit Landmarks(Stage& stage);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// Behind the menu, and once the match is over, there are no bars or captions.
  void draw(const Canvas& canvas, const State& state, bool in_match) const;

 private:
  struct BedLook {
    Bed bed;
    Gauge gauge;
    int since_hit = 1000;
    /// From 1 upright to 0 lying flat or, for the home bed, wrecked.
    Tween<float> standing;
    /// Eases to 1 while he is behind it.
    float hiding = 0;
  };

  void show_state(const BedLook& look);
  void draw_carriage(const Canvas& canvas, const Place& bed) const;
  void draw_home(const Canvas& canvas, bool in_match) const;
  void draw_outpost(const Canvas& canvas, const BedLook& look, bool in_match) const;
  void draw_gate(const Canvas& canvas, const State& state, std::size_t index, bool in_match) const;

  Stage& stage_;
  Effects& effects_;
  MeshId home_bed_;
  MeshId captured_bed_;
  MeshId red_bed_;
  /// The same, to be seen through while the hero is behind it.
  MeshId sheer_bed_;
  MeshId plinth_;
  MeshId gate_frame_;
  MeshId gate_veil_;
  MeshId carriage_;
  /// The first is home.
  std::vector<BedLook> beds_;
  bool won_ = false;
  bool escorted_ = false;
  /// These three follow an escorted bed. The last is in metres.
  Tween<Vec2> home_at_;
  Tween<float> home_heading_;
  Tween<float> rolled_;
  /// For each gate, from 1 while it is open to 0 once it has sunk away.
  std::vector<float> gate_heights_;
};

}  // namespace bedwars
