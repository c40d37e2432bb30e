// The warrior's animation. The build bakes a swordsman's into warrior.bin; the other families' is
// worked out as it plays, and so is whatever a player's model has no clip for.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/view/models/skeleton.hpp"

namespace tubbyverse::models {

/// `brace` is a CPU's warning that it will strike, and `tumble` is flight after a launch.
/// `strike_3` ends every combo, and `follow_up` comes before it in one of four. `skill` and
/// `finisher` are bursts; `hurl`, `lay` and `rush` are the other shapes, and `toss` is of a toy.
PENTACADE_ENUM(Act, idle, run, dash, brace, strike_1, strike_2, strike_3, skill, finisher, hit,
               dazed, tumble, down, get_up, cheer, sulk, talk, follow_up, charge, smash, guard,
               recoil, toss, hurl, lay, crouch, rush);

/// What changes how an act is done.
struct Manner {
  Family family = Family::blade;
  /// It holds a toy aloft in its left hand.
  bool carrying = false;
};

/// In each attack the wind-up ends at the first share, and the blow lands at the second.
inline constexpr float wound_up = 0.3F;
inline constexpr float blow_lands = 0.45F;

/// The ground that one cycle of `run` covers, in metres.
inline constexpr float run_stride = 2.4F;

struct Timing {
  float seconds = 1;
  bool loops = false;
  /// How many evenly spaced keys it is baked to, both ends included; with none it is not baked.
  int keys = 21;
};

Timing timing_of(Act act);
/// Whether the baked clip shows the act in this manner.
bool is_baked(Act act, Manner manner = {});
/// `share` is from 0 to 1. Of the bones that a build moves, only the weapon is shifted.
scene::Pose pose_of(Act act, float share, Manner manner = {});

}  // namespace tubbyverse::models
