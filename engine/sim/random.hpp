// Seeded random numbers. Draw once a statement: compilers order a call's arguments differently.
#pragma once

#include <cstdint>

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace sim {

/// SplitMix64, for which neighbouring seeds give unrelated streams.
struct Random {
  std::uint64_t state = 0;

  std::uint32_t next() {
    state += 0x9E3779B97F4A7C15ULL;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) >> 32U);
  }

  /// From 0 up to, but not including, `count`.
  int below(int count) {
    assert(count > 0);
    return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32U);
  }

  auto pick(const auto& list) { return list[below(static_cast<int>(list.size()))]; }
  template <NamedEnum E>
  E pick() {
    return static_cast<E>(below(count_of<E>));
  }

  /// From 0 up to, but not including, 1.
  float fraction() { return static_cast<float>(next() >> 8U) / 16777216.0F; }
  float between(float low, float high) { return low + (high - low) * fraction(); }
  bool chance(float probability) { return fraction() < probability; }

  /// With a mean of 0 and a deviation of 1. Twelve fractions add up to that, with no logarithm.
  float normal() {
    float sum = -6;
    for (int drawn = 0; drawn < 12; ++drawn) sum += fraction();
    return sum;
  }

  Vec2 on_circle() { return from_heading(between(-pi, pi)); }

  Vec2 in_disc(float radius) {
    const float reach = radius * std::sqrt(fraction());
    return on_circle() * reach;
  }

  template <class List>
  void shuffle(List& list) {
    for (int left = static_cast<int>(list.size()); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

  PENTACADE_FIELDS(Random, state)
};

}  // namespace sim
