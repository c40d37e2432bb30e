// Sums notes into a stereo clip and puts them in a room.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/audio/reverb.hpp"
#include "engine/audio/sound.hpp"

namespace audio {

struct Placement {
  float gain = 1;
  /// From -1 (left) to 1 (right).
  float pan = 0;
  /// How much goes to the room, within 0..1.
  float echo = 0.2F;
};

class Mixer {
 public:
  /// With a `loop_seconds`, whatever rings past the end is heard at the start. Without one, the
  /// clip lasts until all is quiet.
  explicit Mixer(double loop_seconds = 0);

  void add(std::span<const float> note, double start_seconds, Placement placement);

  Clip finish(Room room) &&;

 private:
  void lengthen(std::size_t frames);

  bool loops_;
  /// Left and right, interleaved.
  std::vector<float> dry_;
  std::vector<float> sent_;
};

}  // namespace audio
