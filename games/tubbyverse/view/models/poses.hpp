// The warrior's animation. The build bakes it into warrior.bin, and a model with no clips borrows
// it.
#pragma once

#include "games/tubbyverse/view/models/skeleton.hpp"

namespace tubbyverse::models {

/// `brace` is a CPU's warning that it will strike, and `tumble` is flight after a launch.
PENTACADE_ENUM(Act, idle, run, dash, brace, strike_1, strike_2, strike_3, skill, finisher, hit,
               dazed, tumble, down, get_up, cheer, sulk, talk);

/// In each attack the wind-up ends at the first share, and the blow lands at the second.
inline constexpr float wound_up = 0.3F;
inline constexpr float blow_lands = 0.45F;

/// The ground that one cycle of `run` covers, in metres.
inline constexpr float run_stride = 2.4F;

struct Timing {
  float seconds = 1;
  bool loops = false;
  /// How many evenly spaced keys it is baked to, both ends included.
  int keys = 21;
};

Timing timing_of(Act act);
/// `share` is from 0 to 1. Of the bones that a build moves, none is shifted; the root may be.
scene::Pose pose_of(Act act, float share);

}  // namespace tubbyverse::models
