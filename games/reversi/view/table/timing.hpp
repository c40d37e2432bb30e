// Clocks for easings that end exactly, so that a settled picture repeats bit for bit.
#pragma once

#include "engine/scene/space.hpp"

namespace reversi::table {

/// Counts ticks up to a start, and from it.
class Timer {
 public:
  void start(int delay = 0) { ticks_ = -delay; }
  void stop() { ticks_ = long_ago; }
  void tick() { ticks_ = std::min(ticks_ + 1, long_ago); }

  bool is_at(int ticks) const { return ticks_ == ticks; }
  /// Ticks since the start.
  float age(float blend) const { return static_cast<float>(ticks_) + blend; }
  /// From 0 to 1, as its age goes from `from` to `to`.
  float share(float blend, float from, float to) const {
    return scene::progress(age(blend), from, to);
  }

 private:
  static constexpr int long_ago = 1000;
  int ticks_ = long_ago;
};

/// Goes to 1 while something holds, and back to 0 when it does not.
class Fade {
 public:
  void tick(bool holds, float step) {
    before_ = now_;
    now_ = scene::clamp01(now_ + (holds ? step : -step));
  }
  float at(float blend) const { return scene::smooth(scene::mix(before_, now_, blend)); }

 private:
  float before_ = 0;
  float now_ = 0;
};

/// Swings `turns` times between -1 and 1, and dies away as `share` goes to 1.
inline float wobble(float share, float turns) {
  return sim::sin(share * turns * scene::tau) * (1 - share);
}

}  // namespace reversi::table
