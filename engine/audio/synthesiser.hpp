// Plays one note of an instrument.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/audio/instrument.hpp"

namespace audio {

inline constexpr int sample_rate = 44100;

/// The nearest whole number of samples.
std::size_t samples_in(double seconds);

/// `pitch` is a MIDI number: 60 is middle C and 69 is 440 Hz.
float frequency_of(float pitch);

/// Mono samples of a note held for `seconds`, with its tail. They start and end in silence.
std::vector<float> synthesise(Instrument instrument, float pitch, float seconds);

}  // namespace audio
