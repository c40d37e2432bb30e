// The instruments of a shrine festival.
#pragma once

#include "engine/audio/instruments.hpp"

namespace tubbyverse::ensemble {

using audio::Layer;
using audio::Pass;
using audio::Wave;

inline constexpr std::array koto{
    Layer{.wave = Wave::pulse,
          .gain = 0.55F,
          .width = 0.22F,
          .envelope = {.decay = 1.1F},
          .sweep = {.semitones = 0.35F, .seconds = 0.06F},
          .filter =
              {.pass = Pass::low, .harmonic = 1.6F, .octaves = 2.4F, .envelope = {.decay = 0.35F}}},
    Layer{.gain = 0.25F, .ratio = 2.002F, .envelope = {.decay = 0.6F}},
};

/// The plectrum slaps the skin as it plucks the string.
inline constexpr std::array shamisen{
    Layer{.wave = Wave::saw,
          .gain = 0.7F,
          .envelope = {.attack = 0.001F, .decay = 0.34F},
          .sweep = {.semitones = 0.9F, .seconds = 0.05F},
          .filter = {.pass = Pass::low,
                     .hz = 700,
                     .harmonic = 1.5F,
                     .q = 2,
                     .octaves = 2,
                     .envelope = {.decay = 0.16F}},
          .drive = 1},
    Layer{.wave = Wave::noise,
          .gain = 0.6F,
          .envelope = {.attack = 0.001F, .decay = 0.02F},
          .filter = {.pass = Pass::band, .hz = 2300}},
};

/// A bamboo flute, which scoops up to each note through a lot of breath.
inline constexpr std::array shakuhachi{
    Layer{.wave = Wave::triangle,
          .gain = 0.7F,
          .envelope = {.attack = 0.045F, .decay = 0.3F, .sustain = 0.8F, .release = 0.14F},
          .sweep = {.semitones = -1.3F, .seconds = 0.13F},
          .vibrato = {.hz = 5, .depth = 0.3F, .onset = 0.7F},
          .filter = {.pass = Pass::low, .harmonic = 4}},
    Layer{.wave = Wave::noise,
          .gain = 0.55F,
          .envelope = {.attack = 0.02F, .decay = 0.22F, .sustain = 0.3F, .release = 0.1F},
          .filter = {.pass = Pass::band, .harmonic = 2, .q = 3}},
};

inline constexpr std::array taiko{
    Layer{.ratio = 0.55F,
          .envelope = {.decay = 0.55F},
          .sweep = {.semitones = 9, .seconds = 0.12F},
          .drive = 0.9F},
    Layer{.gain = 0.35F, .ratio = 1.13F, .envelope = {.decay = 0.22F}, .sweep = {.semitones = 5}},
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.001F, .decay = 0.07F},
          .filter = {.pass = Pass::low, .hz = 900}},
};

inline constexpr std::array gong{
    Layer{.gain = 0.6F,
          .envelope = {.attack = 0.004F, .decay = 2.4F},
          .sweep = {.semitones = 0.8F, .seconds = 0.8F},
          .modulator = {.ratio = 1.47F, .index = 2.6F, .decay = 2.6F}},
    Layer{.gain = 0.25F,
          .ratio = 3.17F,
          .envelope = {.attack = 0.08F, .decay = 1.9F},
          .tremolo = {.hz = 6, .depth = 0.4F},
          .modulator = {.ratio = 0.71F, .index = 3, .decay = 3}},
};

/// Power being gathered: it rises for as long as it is held.
inline constexpr std::array gathering{
    Layer{.wave = Wave::saw,
          .gain = 0.5F,
          .envelope = {.attack = 0.04F, .sustain = 1},
          .slide = 26,
          .tremolo = {.hz = 19, .depth = 0.5F},
          .filter = {.pass = Pass::low, .harmonic = 3, .q = 3}},
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.3F, .sustain = 1},
          .filter = {.pass = Pass::band,
                     .hz = 700,
                     .q = 3,
                     .octaves = 2.4F,
                     .envelope = {.attack = 0.7F, .sustain = 1}}},
};

}  // namespace tubbyverse::ensemble
