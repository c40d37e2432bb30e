// Measures a clip's level and keeps it from clipping.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace audio {

inline double seconds_of(const Clip& clip) {
  return static_cast<double>(clip.samples.size()) / clip.channels / clip.rate;
}

float peak_of(std::span<const float> samples);

/// The root mean square.
float loudness_of(std::span<const float> samples);

void amplify(Clip& clip, float gain);

/// Eases the level down ahead of each peak so that no sample passes `ceiling`. The clip is taken
/// as a loop: its end and its start get the same gain.
void limit(Clip& clip, float ceiling);

}  // namespace audio
