// White noise that is the same on every run and machine.
#pragma once

#include <cstdint>

namespace audio {

class Noise {
 public:
  explicit Noise(std::uint32_t seed) : state_((seed * 0x9E3779B9U) | 1U) {}

  /// Within -1..1.
  float next() {
    state_ ^= state_ << 13U;
    state_ ^= state_ >> 17U;
    state_ ^= state_ << 5U;
    return static_cast<float>(static_cast<std::int32_t>(state_)) * 0x1p-31F;
  }

 private:
  std::uint32_t state_;
};

}  // namespace audio
