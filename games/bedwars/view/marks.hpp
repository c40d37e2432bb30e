// The red marks: where a blow is about to land, a bridge burns or an archer aims.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

/// `lag` is how many ticks the picture is behind the state.
void draw_marks(const Stage& stage, const State& state, float lag);

/// How much of a strike's fuse has burnt, 0..1.
inline float burnt_share(const Strike& strike, float lag) {
  return clamp01(1 -
                 (static_cast<float>(strike.fuse) + lag) / static_cast<float>(strike.fuse_length));
}

}  // namespace bedwars
