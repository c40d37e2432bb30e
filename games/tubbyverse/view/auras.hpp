// What is drawn round fighters: aura rings, warnings, slashes, shockwaves, bars and marks.
#pragma once

#include "games/tubbyverse/view/cast.hpp"

namespace tubbyverse {

class Auras {
 public:
  Auras(scene::Effects& effects, const Cast& cast);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  /// Bars and players' marks are drawn only `in_match`.
  void draw(const scene::Canvas& canvas, const State& state, bool in_match) const;

 private:
  /// It outlives the rules' wave, to fade.
  struct Ring {
    Vec2 centre;
    float reach = 0;
    Element element{};
    bool grand = false;
    int age = 0;
  };

  void shed_motes(const State& state, int seat);
  void draw_ring(const scene::Canvas& canvas, const Ring& ring) const;
  void draw_move(const scene::Canvas& canvas, const State& state, int seat) const;
  void draw_aura(const scene::Canvas& canvas, const State& state, int seat) const;
  void draw_marks(const scene::Canvas& canvas, const State& state, int seat) const;

  scene::Effects& effects_;
  const Cast& cast_;
  scene::MeshId aura_;
  scene::MeshId zone_;
  scene::MeshId wave_;
  scene::MeshId slash_;
  scene::MeshId bubble_;
  scene::MeshId star_;
  std::vector<Ring> rings_;
  std::array<scene::Gauge, most_fighters> gauges_;
};

}  // namespace tubbyverse
