// The room that music and effects are heard in.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace audio {

struct Room {
  /// Until an echo has fallen by 60 dB.
  float seconds = 1.2F;
  /// Within 0..1: how much sooner the high frequencies die.
  float damping = 0.35F;
};

struct Stereo {
  float left = 0;
  float right = 0;
};

/// Eight delay lines that feed each other, behind three all-pass filters that blur the attack.
class Reverb {
 public:
  explicit Reverb(Room room);

  /// Takes one sample and gives the echoes alone.
  Stereo next(float input);

 private:
  struct Line {
    std::vector<float> samples;
    std::size_t at = 0;
    float feedback = 0;
    float muffled = 0;

    float oldest() const { return samples[at]; }
    void push(float sample) {
      samples[at] = sample;
      if (++at == samples.size()) at = 0;
    }
  };

  std::array<Line, 3> blurs_;
  std::array<Line, 8> lines_;
  float damping_;
};

}  // namespace audio
