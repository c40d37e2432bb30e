// The trails that blows leave in the air, and the rings that spread where things land.
#pragma once

#include "games/tubbyverse/view/cast.hpp"

namespace tubbyverse {

class Strokes {
 public:
  Strokes(scene::Effects& effects, const Cast& cast);

  void begin() { rings_.clear(); }
  void follow(const State& state, std::span<const Event> events);
  void draw(const scene::Canvas& canvas, const State& state) const;

 private:
  /// It outlives the rules' wave, to fade.
  struct Ring {
    Vec2 centre;
    float reach = 0;
    Element element{};
    bool grand = false;
    int age = 0;
  };

  void draw_ring(const scene::Canvas& canvas, const Ring& ring) const;
  void draw_trail(const scene::Canvas& canvas, const State& state, int seat) const;

  scene::Effects& effects_;
  const Cast& cast_;
  scene::MeshId wave_;
  scene::MeshId slash_;
  scene::MeshId stab_;
  std::vector<Ring> rings_;
};

}  // namespace tubbyverse
