// Turns things that happen into sound cues: placed left or right, varied in pitch, and spaced out.
#pragma once

#include "engine/scene/frame.hpp"
#include "engine/sim/random.hpp"

namespace scene {

struct SoundOptions {
  float volume = 1;
  float pitch = 1;
  /// The share by which the pitch may differ each time.
  float variety = 0.08F;
  /// The same sound is not played again for this many ticks.
  int rest = 3;
};

class Speaker {
 public:
  /// More cues than this between two frames are dropped.
  static constexpr std::size_t most_cues = 24;

  explicit Speaker(Frame& frame) : frame_(frame) {}

  /// `swing` is the camera's, which decides what is to the right.
  void tick(Vec3 listener, float swing = 0) {
    ++clock_;
    listener_ = listener;
    right_ = yaw(swing) * Vec3{1, 0, 0};
  }

  /// Heard the same wherever the listener is.
  template <class Sound>
  void play(Sound sound, const SoundOptions& playing = {}) {
    cue(static_cast<int>(sound), listener_, playing);
  }

  template <class Sound>
  void play_at(Sound sound, Vec3 at, const SoundOptions& playing = {}) {
    cue(static_cast<int>(sound), at, playing);
  }

  void buzz(int milliseconds) { frame_.haptic_ms = std::max(frame_.haptic_ms, milliseconds); }

 private:
  void cue(int sound, Vec3 at, const SoundOptions& playing);

  Frame& frame_;
  Vec3 listener_;
  Vec3 right_{1, 0, 0};
  int clock_ = 0;
  /// For each sound, the tick from which it may play again.
  std::vector<int> free_at_;
  sim::Random random_;
};

}  // namespace scene
