// Turns real time into 60 Hz ticks. Hit-stop and slow motion change only how fast they come.
#pragma once

#include <algorithm>

#include "engine/sim/math.hpp"

namespace cabinet {

class Pace {
 public:
  /// A longer frame loses the rest of its time, so that a stall cannot snowball.
  static constexpr double longest_frame_seconds = 0.25;

  /// Lets `seconds` pass and returns how many ticks are due.
  int advance(double seconds) {
    seconds = seconds > 0 ? std::min(seconds, longest_frame_seconds) : 0;
    const double slowed = std::min(seconds, slow_seconds_);
    slow_seconds_ -= slowed;
    owed_ticks_ += (seconds - slowed * (1 - slow_rate_)) * speed_ * sim::ticks_per_second;
    // The margin keeps sixty frames of a sixtieth from rounding to 59 ticks.
    const int due = static_cast<int>(owed_ticks_ + 1e-6);
    owed_ticks_ -= due;
    return due;
  }

  /// How far the picture is from the last tick but one to the last, 0..1.
  float blend() const { return std::clamp(static_cast<float>(owed_ticks_), 0.0F, 1.0F); }

  void slow(double seconds, double rate) {
    if (seconds <= slow_seconds_) return;
    slow_seconds_ = seconds;
    slow_rate_ = rate;
  }

  /// The speed that the player has chosen. Slow motion is a share of it.
  void set_speed(double speed) { speed_ = speed; }

  /// Hit-stop.
  void freeze(int frames) { slow(static_cast<double>(frames) / sim::ticks_per_second, 0); }

 private:
  double owed_ticks_ = 0;
  double slow_seconds_ = 0;
  double slow_rate_ = 1;
  double speed_ = 1;
};

}  // namespace cabinet
