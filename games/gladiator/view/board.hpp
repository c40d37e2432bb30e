// The ground of a fight as a board: its cells, the blows that will fall on them, and whose they
// are.
#pragma once

#include "games/gladiator/view/cast.hpp"

namespace gladiator {

class Board {
 public:
  Board(scene::Frame& frame, const Cast& cast);

  /// Shows the run's marks at once.
  void begin(const Run& run);
  void follow(const Run& run);
  void tick();
  /// Lines lead from the foe that acts, or else from `target`, to the cells that it marks.
  void draw(const scene::Canvas& canvas, const Run& run, int target) const;

 private:
  /// What one foe is about to do to the ground.
  struct Threat {
    Cells aim = 0;
    /// Where the foe stands.
    int cell = 0;
    /// From 0 for a scratch to 1 for a blow that takes much of his health.
    float weight = 0;
    int drags = 0;
    /// A counter that he has not provoked.
    bool dormant = false;
    bool pending = false;
    /// It fades in and out, and after a shove it is this many cells short of its place.
    float presence = 0;
    scene::Tween<float> lag;
  };

  /// Of all the blows that will fall there.
  float weight_on(int cell) const;
  void draw_threat(const scene::Canvas& canvas, float site, const Threat& threat,
                   bool singled_out) const;
  void draw_lines(const scene::Canvas& canvas, float site, int mark) const;

  const Cast& cast_;
  scene::MeshId tile_;
  scene::MeshId stripes_;
  scene::MeshId border_;
  scene::MeshId arrow_;
  scene::MeshId line_;
  std::array<Threat, most_foes> threats_;
  /// The run's step that `threats_` were read from.
  int step_ = -1;
  bool fighting_ = false;
  float presence_ = 0;
};

}  // namespace gladiator
