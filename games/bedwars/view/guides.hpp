// Shows where to go and what is coming: the next raid's way, an escort's road, and the pointers.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Guides {
 public:
  explicit Guides(Stage& stage);

  /// On the ground and in the air.
  void draw(const Canvas& canvas, const State& state) const;
  /// Arrows toward a bed in danger, a raid, and what he should take next.
  void draw_pointers(const Canvas& canvas, const State& state) const;

 private:
  void draw_raid(const Canvas& canvas, const State& state) const;
  void draw_escort(const Canvas& canvas, const State& state) const;

  Stage& stage_;
  MeshId chevron_;
  MeshId flag_;
};

}  // namespace bedwars
