// Finds where a time falls among the keys of an animation, whatever the keys hold.
#pragma once

#include <span>

#include "engine/scene/space.hpp"

namespace scene {

/// How a key is reached: easing at both ends, at one speed, speeding up, or slowing down.
enum class Ease : std::uint8_t { in_out, linear, in, out };

inline float eased(Ease ease, float t) {
  if (ease == Ease::in_out) return smooth(t);
  return ease == Ease::in ? t * t : ease == Ease::out ? t * (2 - t) : t;
}

template <class T>
struct Keyframe {
  float time = 0;
  Ease ease{};
  T value{};
};

/// Gives `blend(from, to, share)` for the keys on either side of `time`. They are in order, and
/// `start` comes before them all.
template <class Key, class Blend>
auto sample(std::span<const Key> keys, const Key& start, float time, Blend blend) {
  const Key* last = &start;
  for (const Key& key : keys) {
    assert(key.time >= last->time);
    if (key.time > time)
      return blend(*last, key, eased(key.ease, progress(time, last->time, key.time)));
    last = &key;
  }
  return blend(*last, *last, 0.0F);
}

}  // namespace scene
