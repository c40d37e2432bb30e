// Draws what is in flight and what is about to land: coins, missiles, bolts and warning marks.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

class Hazards {
 public:
  explicit Hazards(Effects& effects);

  void begin() { bolts_.clear(); }
  void follow(std::span<const Event> events);
  void tick();
  void draw(const Canvas& canvas, const State& state) const;

 private:
  struct Bolt {
    Vec2 from;
    Vec2 along;
    int age = 0;
  };

  void draw_line(const Canvas& canvas, Vec3 from, Vec3 to, float half_width,
                 const Style& style) const;
  /// `lag` is how many ticks the picture is behind the state.
  void draw_strike(const Canvas& canvas, const Strike& strike, Biome biome, float lag) const;
  void draw_missile(const Canvas& canvas, const Missile& missile, float lag) const;
  void draw_bolt(const Canvas& canvas, const Bolt& bolt) const;

  MeshId coin_;
  MeshId arrow_;
  MeshId pillow_;
  MeshId shard_;
  MeshId wave_;
  MeshId mark_;
  MeshId line_;
  std::vector<Bolt> bolts_;
};

}  // namespace bedwars
