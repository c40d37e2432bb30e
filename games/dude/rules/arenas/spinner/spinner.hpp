// A rotor of low and high bars that quickens, over a round floor that loses its slices. The first
// slabs are the slices, and one that is about to fall has that tick in `sprung`.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

namespace spinner_round {
inline constexpr float floor_radius = 10;
inline constexpr float hub_radius = 1.9F;
inline constexpr float hub_height = 3.2F;
inline constexpr float doom_height = -6;
/// A bar hits within as many metres of its line as it covers in this time, within these bounds. So
/// a slow one, as near the hub, can be cleared from a standstill too.
inline constexpr float passing_seconds = 0.09F;
inline constexpr float least_reach = 0.16F;
inline constexpr float most_reach = 0.5F;
/// Feet clear a low bar above the first. A high bar hangs between the other two.
inline constexpr float low_top = 0.55F;
inline constexpr float high_foot = 1.1F;
inline constexpr float high_top = 2.6F;
/// A dive with the stick at rest stays on the spot, for this long.
inline constexpr int duck_ticks = sim::ticks(0.65);

inline constexpr int first_warning = sim::ticks(11);
inline constexpr int warnings_apart = sim::ticks(9);
inline constexpr int warning_ticks = sim::ticks(3.5);

/// Bars that pass a place each second, and how many more do with each second.
struct Tempo {
  float first = 0;
  float gain = 0;
};
inline constexpr sim::Table<Level, Tempo> tempos{{Level::easy, {.first = 0.36F, .gain = 0.015F}},
                                                 {Level::normal, {.first = 0.45F, .gain = 0.016F}},
                                                 {Level::hard, {.first = 0.54F, .gain = 0.017F}}};
}  // namespace spinner_round

PENTACADE_ENUM(Bar, low, high);

struct Spinner : ArenaPart {
  /// Ticks for which it has turned.
  int age = 0;
  /// Evenly spaced, in the order that they pass.
  std::vector<Bar> bars;
  bool clockwise = false;

  float way() const { return clockwise ? -1 : 1; }
  float spacing() const { return sim::tau / std::max<float>(1, bars.size()); }
  /// Radians a second.
  float speed(Level level) const {
    const spinner_round::Tempo tempo = spinner_round::tempos[level];
    return spacing() * (tempo.first + tempo.gain * sim::tick_seconds * age);
  }
  float heading(int bar, Level level, float at_age) const {
    const spinner_round::Tempo tempo = spinner_round::tempos[level];
    const float seconds = at_age * sim::tick_seconds;
    const float passes = seconds * (tempo.first + tempo.gain * seconds / 2);
    return sim::wrap_angle(way() * spacing() * (passes - bar - 0.9F));
  }

  struct Coming {
    int bar = 0;
    /// Until it passes one who stands still.
    float ticks = 0;
  };
  Coming next_at(Vec2 point, Level level) const;

  static void list_shared(auto& codec, auto& self) { codec(self.age, self.bars, self.clockwise); }
  PENTACADE_FIELDS(Spinner, age, bars, clockwise)
};

namespace spinner_round {
inline int slice_at(Vec2 point) {
  return static_cast<int>(sim::heading_of(point) / slice_angle + slice_count) % slice_count;
}
/// `across` is from 0 to 1.
inline Vec2 point_in_slice(int slice, float radius, float across = 0.5F) {
  return sim::from_heading(slice_angle * (slice + across)) * radius;
}
}  // namespace spinner_round

}  // namespace dude
