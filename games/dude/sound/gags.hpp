// The noise-makers that only Mr. Dude's effects are played on.
#pragma once

#include <array>

#include "engine/audio/instrument.hpp"

namespace dude::gags {

using audio::Layer;
using audio::Pass;
using audio::Wave;

/// One resonance of a man's throat. It starts `opening` octaves high and closes with the lips,
/// while the voice leaps up with the blow and then sags.
constexpr Layer formant(float hz, float opening, float q, float gain) {
  return {
      .wave = Wave::saw,
      .gain = gain,
      .envelope = {.attack = 0.012F, .decay = 0.5F, .sustain = 0.6F, .release = 0.05F},
      .sweep = {.semitones = -5, .seconds = 0.06F},
      .slide = -36,
      .vibrato = {.hz = 47, .depth = 0.25F},
      .filter = {
          .pass = Pass::band, .hz = hz, .q = q, .octaves = opening, .envelope = {.decay = 0.45F}}};
}

/// From "uh" to "oo", with breath in it.
inline constexpr std::array vowel_oo{
    formant(330, 0.85F, 4, 1),
    formant(760, 0.55F, 7, 1.1F),
    formant(2350, 0.05F, 12, 0.45F),
    Layer{.wave = Wave::noise,
          .gain = 0.3F,
          .envelope = {.attack = 0.004F, .decay = 0.15F},
          .filter = {.pass = Pass::band, .hz = 950, .q = 2}},
};

/// Air between lip and teeth.
inline constexpr std::array consonant_f{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.035F, .decay = 0.25F, .sustain = 0.4F, .release = 0.09F},
          .filter = {.pass = Pass::band, .hz = 3600, .q = 0.6F}},
};

/// A jaw harp: the pitch wobbles upwards while the mouth opens.
inline constexpr std::array jaw_harp{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.004F, .decay = 0.4F},
          .sweep = {.semitones = -10, .seconds = 0.14F},
          .slide = 16,
          .vibrato = {.hz = 24, .depth = 1.8F, .onset = 0.06F},
          .filter = {.pass = Pass::low,
                     .harmonic = 1.6F,
                     .q = 5,
                     .octaves = 1.6F,
                     .envelope = {.attack = 0.12F, .decay = 0.8F}}},
};

inline constexpr std::array rubber_sole{
    Layer{.wave = Wave::triangle,
          .envelope = {.attack = 0.006F, .decay = 0.06F},
          .slide = 130,
          .filter = {.pass = Pass::low, .harmonic = 3}},
};

inline constexpr std::array falling_whistle{
    Layer{.envelope = {.attack = 0.03F, .decay = 3, .sustain = 0.3F, .release = 0.15F},
          .slide = -19,
          .vibrato = {.hz = 7, .depth = 0.35F}},
    Layer{.wave = Wave::noise,
          .gain = 0.8F,
          .envelope = {.attack = 0.02F, .decay = 3, .sustain = 0.3F, .release = 0.15F},
          .slide = -19,
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 9}},
};

inline constexpr std::array air_horn{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.008F, .sustain = 1, .release = 0.08F},
          .sweep = {.semitones = -3, .seconds = 0.07F},
          .filter = {.pass = Pass::band, .hz = 1500, .q = 0.9F},
          .drive = 3},
};

inline constexpr std::array engine{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.02F, .sustain = 1, .release = 0.25F},
          .slide = 42,
          .tremolo = {.hz = 38, .depth = 0.5F},
          .filter = {.pass = Pass::low, .harmonic = 5, .q = 2}},
};

/// Steam, spray or frying, as bright as its note is high.
inline constexpr std::array hiss{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.015F, .decay = 0.9F},
          .slide = -12,
          .tremolo = {.hz = 33, .depth = 0.35F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 0.9F}},
};

/// A dry hinge sticks and slips: slow pulses that ring in the door.
inline constexpr std::array hinge{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.03F, .sustain = 1, .release = 0.08F},
          .slide = 22,
          .vibrato = {.hz = 4.3F, .depth = 2.5F},
          .filter = {.pass = Pass::band,
                     .hz = 900,
                     .q = 11,
                     .octaves = 0.7F,
                     .envelope = {.attack = 0.5F, .decay = 1}}},
};

/// The pea rattles the pitch.
inline constexpr std::array pea_whistle{
    Layer{.envelope = {.attack = 0.01F, .sustain = 1, .release = 0.04F},
          .vibrato = {.hz = 38, .depth = 0.9F},
          .tremolo = {.hz = 38, .depth = 0.5F}},
};

inline constexpr std::array crowd{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.2F, .decay = 2, .sustain = 0.5F, .release = 0.7F},
          .slide = 2,
          .tremolo = {.hz = 7, .depth = 0.2F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 2.5F}},
};

inline constexpr std::array scoreboard{
    Layer{.wave = Wave::pulse,
          .envelope = {.attack = 0.004F, .sustain = 0.7F, .release = 0.1F},
          .filter = {.pass = Pass::low, .harmonic = 2, .octaves = 1.5F}},
};

}  // namespace dude::gags
