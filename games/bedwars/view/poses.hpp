// How stickmen stand, run, strike and cheer.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

/// Metres that a stickman of size 1 covers in two steps.
inline constexpr float stride_metres = 2.7F;

struct Gait {
  /// Radians through the run's cycle.
  float phase = 0;
  /// From 0 at a stand to 1 at a full run.
  float pace = 0;
  /// Radians of lean into a turn.
  float bank = 0;
  /// Its own time, for breathing and blinking.
  float seconds = 0;
};

/// Standing or running, with the weapon at the ready.
Pose locomotion(const Gait& gait);

/// These lay an action over a pose. `time` runs from 0 to 1 as the blow is raised, and lands at 1;
/// by 2 he has recovered.
void chop(Pose& pose, float time);
void thrust(Pose& pose, float time);
void draw_bow(Pose& pose, float time);
void roar(Pose& pose, float time);
void butt(Pose& pose, float time);

/// The hero's level swing, `ticks` after it began.
void sweep(Pose& pose, float ticks, bool backhand);
void whirl(Pose& pose, float ticks);
/// The other heroes' attacks. `amount` is from 0 to 1, and `turned` in radians.
void take_aim(Pose& pose, float amount, float ticks);
void spin(Pose& pose, float amount, float turned);
void bear_banner(Pose& pose, float ticks);

/// `amount` is from 0 to 1.
void flinch(Pose& pose, float amount);
void cheer(Pose& pose, float seconds, float amount);
void dangle(Pose& pose, float seconds);
void fall_asleep(Pose& pose, float seconds, float amount);
void knock_out(Pose& pose);

}  // namespace bedwars
