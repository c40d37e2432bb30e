// The noise-makers that any game may play its effects on.
#pragma once

#include <array>

#include "engine/audio/instrument.hpp"

namespace audio::props {

inline constexpr std::array soft_tap{
    Layer{.envelope = {.attack = 0.003F, .decay = 0.04F},
          .sweep = {.semitones = 7, .seconds = 0.03F}},
    Layer{.wave = Wave::noise,
          .gain = 1.6F,
          .envelope = {.attack = 0.004F, .decay = 0.04F},
          .filter = {.pass = Pass::band, .hz = 1100, .q = 1.1F}},
};

/// Air parted by a blade: a band of noise that rises and falls.
inline constexpr std::array swish{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.06F, .decay = 0.13F},
          .filter = {.pass = Pass::band,
                     .harmonic = 1,
                     .q = 2.6F,
                     .octaves = 2,
                     .envelope = {.attack = 0.07F, .decay = 0.3F}}},
};

inline constexpr std::array coconut{
    Layer{.envelope = {.attack = 0.001F, .decay = 0.12F},
          .sweep = {.semitones = 10, .seconds = 0.05F},
          .slide = -25,
          .modulator = {.ratio = 1.6F, .index = 1.3F, .decay = 0.07F}},
    Layer{.wave = Wave::noise,
          .gain = 0.8F,
          .envelope = {.attack = 0.001F, .decay = 0.02F},
          .filter = {.pass = Pass::band, .hz = 1800}},
};

inline constexpr std::array thud{
    Layer{.envelope = {.decay = 0.2F}, .sweep = {.semitones = 14, .seconds = 0.1F}, .drive = 1.2F},
};

inline constexpr std::array splinter{
    Layer{.wave = Wave::noise,
          .gain = 2,
          .envelope = {.attack = 0.001F, .decay = 0.09F},
          .tremolo = {.hz = 85, .depth = 0.85F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 1.8F},
          .drive = 3},
};

inline constexpr std::array saucepan{
    Layer{.gain = 0.7F,
          .envelope = {.attack = 0.001F, .decay = 0.3F},
          .modulator = {.ratio = 1.41F, .index = 2.2F, .decay = 0.25F}},
    Layer{.gain = 0.3F, .ratio = 2.32F, .envelope = {.attack = 0.001F, .decay = 0.36F}},
    Layer{.gain = 0.15F, .ratio = 4.25F, .envelope = {.attack = 0.001F, .decay = 0.15F}},
};

/// A small voice saying "ow": two formants that close as the pitch drops.
inline constexpr std::array yelp{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.01F, .sustain = 0.7F, .release = 0.07F},
          .slide = -42,
          .filter =
              {.pass = Pass::band, .hz = 420, .q = 3, .octaves = 1, .envelope = {.decay = 0.4F}}},
    Layer{
        .wave = Wave::saw,
        .envelope = {.attack = 0.01F, .sustain = 0.6F, .release = 0.06F},
        .slide = -42,
        .filter =
            {.pass = Pass::band, .hz = 850, .q = 5, .octaves = 0.8F, .envelope = {.decay = 0.4F}}},
};

inline constexpr std::array coin{
    Layer{.envelope = {.decay = 0.16F}},
    Layer{.gain = 0.15F, .ratio = 2, .envelope = {.decay = 0.08F}},
};

inline constexpr std::array bubble{
    Layer{.envelope = {.attack = 0.004F, .decay = 0.1F},
          .sweep = {.semitones = -12, .seconds = 0.09F},
          .slide = 20},
};

inline constexpr std::array bowstring{
    Layer{.wave = Wave::saw,
          .envelope = {.decay = 0.2F},
          .sweep = {.semitones = -5, .seconds = 0.04F},
          .vibrato = {.hz = 38, .depth = 0.7F},
          .filter = {.pass = Pass::low,
                     .harmonic = 2,
                     .q = 2,
                     .octaves = 2.5F,
                     .envelope = {.decay = 0.12F}}},
};

/// Rises for as long as it is held, like a breath drawn before a blow.
inline constexpr std::array slide_whistle{
    Layer{.wave = Wave::pulse,
          .width = 0.4F,
          .envelope = {.attack = 0.02F, .sustain = 1},
          .slide = 30,
          .tremolo = {.hz = 16, .depth = 0.7F},
          .filter = {.pass = Pass::low, .harmonic = 2.5F}},
};

inline constexpr std::array rumble{
    Layer{.wave = Wave::noise,
          .gain = 2.5F,
          .envelope = {.attack = 0.004F, .decay = 0.8F},
          .tremolo = {.hz = 21, .depth = 0.4F},
          .filter =
              {.pass = Pass::low, .harmonic = 1, .octaves = 3.3F, .envelope = {.decay = 0.55F}}},
};

inline constexpr std::array spark{
    Layer{.wave = Wave::saw,
          .envelope = {.decay = 0.22F},
          .sweep = {.semitones = 26, .seconds = 0.2F},
          .vibrato = {.hz = 70, .depth = 5},
          .filter = {.pass = Pass::low, .hz = 3800, .q = 1.5F}},
    Layer{.wave = Wave::noise,
          .envelope = {.decay = 0.2F},
          .tremolo = {.hz = 55, .depth = 1},
          .filter = {.pass = Pass::band, .hz = 4200, .q = 1.5F}},
};

inline constexpr std::array bedspring{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.004F, .decay = 0.42F},
          .sweep = {.semitones = -9, .seconds = 0.25F},
          .vibrato = {.hz = 19, .depth = 2},
          .filter = {.pass = Pass::low, .harmonic = 3.5F, .q = 3.5F}},
};

inline constexpr std::array clock_bell{
    Layer{.envelope = {.attack = 0.003F, .sustain = 0.8F, .release = 0.14F},
          .tremolo = {.hz = 24, .depth = 0.85F},
          .modulator = {.ratio = 2.4F, .index = 0.9F, .decay = 6}},
};

inline constexpr std::array growl{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.08F, .sustain = 1, .release = 0.3F},
          .sweep = {.semitones = -8, .seconds = 0.3F},
          .slide = -7,
          .vibrato = {.hz = 31, .depth = 1.6F},
          .filter = {.pass = Pass::low,
                     .hz = 320,
                     .q = 3.5F,
                     .octaves = 1.8F,
                     .envelope = {.attack = 0.18F, .decay = 2.4F}},
          .drive = 4},
    Layer{.wave = Wave::noise,
          .gain = 2.5F,
          .envelope = {.attack = 0.12F, .decay = 1, .sustain = 0.5F, .release = 0.3F},
          .tremolo = {.hz = 27, .depth = 0.7F},
          .filter = {.pass = Pass::band,
                     .hz = 700,
                     .q = 2,
                     .octaves = 1.2F,
                     .envelope = {.attack = 0.2F, .decay = 2}}},
};

/// A trombone with a plunger over its bell that opens and shuts on each note.
inline constexpr std::array plunger{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.03F, .sustain = 1, .release = 0.12F},
          .sweep = {.semitones = -1, .seconds = 0.12F},
          .slide = -0.8F,
          .vibrato = {.hz = 6.5F, .depth = 0.7F, .onset = 1},
          .filter = {.pass = Pass::low,
                     .hz = 300,
                     .q = 3.5F,
                     .octaves = 2.3F,
                     .envelope = {.attack = 0.12F, .decay = 0.6F, .sustain = 0.4F}}},
};

}  // namespace audio::props
