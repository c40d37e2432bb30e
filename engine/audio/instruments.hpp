// The pitched instruments that every game may use. One costs a module nothing until it is played.
#pragma once

#include <array>

#include "engine/audio/instrument.hpp"

namespace audio {

/// A copy of a layer, off pitch by `ratio`: the two beat against each other like two players.
constexpr Layer detuned(Layer layer, float ratio, float gain) {
  layer.ratio *= ratio;
  layer.gain *= gain;
  layer.vibrato.hz *= 1.13F;
  layer.delay += 0.0031F;
  return layer;
}

constexpr std::array<Layer, 2> pair_of(const Layer& layer) {
  return {layer, detuned(layer, 1.004F, 0.45F)};
}

// Brass: the lips scoop up to the note, and the tone brightens a moment after it starts.

inline constexpr std::array trumpet = pair_of({
    .wave = Wave::saw,
    .gain = 0.6F,
    .envelope = {.attack = 0.018F, .decay = 0.35F, .sustain = 0.7F, .release = 0.09F},
    .sweep = {.semitones = -0.8F, .seconds = 0.07F},
    .vibrato = {.hz = 5.6F, .depth = 0.14F, .onset = 0.45F},
    .filter = {.pass = Pass::low,
               .hz = 350,
               .harmonic = 1,
               .q = 1.2F,
               .octaves = 2.1F,
               .envelope = {.attack = 0.035F, .decay = 0.4F, .sustain = 0.7F, .release = 0.15F}},
});

inline constexpr std::array trombone = pair_of({
    .wave = Wave::saw,
    .gain = 0.6F,
    .envelope = {.attack = 0.025F, .decay = 0.4F, .sustain = 0.75F, .release = 0.1F},
    .sweep = {.semitones = -1, .seconds = 0.1F},
    .vibrato = {.hz = 5, .depth = 0.1F, .onset = 0.6F},
    .filter = {.pass = Pass::low,
               .hz = 220,
               .harmonic = 1,
               .q = 1.4F,
               .octaves = 2.3F,
               .envelope = {.attack = 0.05F, .decay = 0.5F, .sustain = 0.65F, .release = 0.15F}},
});

inline constexpr std::array french_horn = pair_of({
    .wave = Wave::saw,
    .gain = 0.6F,
    .envelope = {.attack = 0.025F, .decay = 0.3F, .sustain = 0.8F, .release = 0.1F},
    .sweep = {.semitones = -0.4F, .seconds = 0.06F},
    .filter = {.pass = Pass::low,
               .hz = 250,
               .harmonic = 1,
               .q = 0.9F,
               .octaves = 1.3F,
               .envelope = {.attack = 0.04F, .decay = 0.4F, .sustain = 0.6F}},
});

inline constexpr std::array tuba{
    Layer{.wave = Wave::saw,
          .gain = 0.8F,
          .envelope = {.attack = 0.015F, .decay = 0.4F, .sustain = 0.6F, .release = 0.08F},
          .sweep = {.semitones = -1, .seconds = 0.06F},
          .filter = {.pass = Pass::low,
                     .hz = 120,
                     .harmonic = 1.2F,
                     .q = 1.3F,
                     .octaves = 2.2F,
                     .envelope = {.attack = 0.03F, .decay = 0.3F, .sustain = 0.4F}}},
};

// Woodwind.

inline constexpr std::array flute{
    Layer{.wave = Wave::triangle,
          .gain = 0.7F,
          .envelope = {.attack = 0.025F, .decay = 0.2F, .sustain = 0.8F, .release = 0.08F},
          .vibrato = {.hz = 5.8F, .depth = 0.16F, .onset = 0.3F},
          .filter = {.pass = Pass::low, .harmonic = 4}},
    Layer{.gain = 0.12F,
          .ratio = 2,
          .envelope = {.attack = 0.03F, .decay = 0.2F, .sustain = 0.6F, .release = 0.06F},
          .vibrato = {.hz = 5.8F, .depth = 0.16F, .onset = 0.3F}},
    Layer{.wave = Wave::noise,
          .gain = 0.3F,
          .envelope = {.attack = 0.008F, .decay = 0.1F, .sustain = 0.25F},
          .filter = {.pass = Pass::band, .harmonic = 2, .q = 4}},
};

inline constexpr std::array clarinet{
    Layer{.wave = Wave::pulse,
          .gain = 0.45F,
          .width = 0.48F,
          .envelope = {.attack = 0.025F, .decay = 0.2F, .sustain = 0.85F, .release = 0.08F},
          .vibrato = {.hz = 5, .depth = 0.07F, .onset = 0.5F},
          .filter = {.pass = Pass::low,
                     .hz = 500,
                     .harmonic = 1.5F,
                     .octaves = 0.8F,
                     .envelope = {.attack = 0.04F, .sustain = 0.8F}}},
};

// Struck bars and bells, whose overtones are not whole multiples of the note.

inline constexpr std::array glockenspiel{
    Layer{.gain = 0.6F, .envelope = {.attack = 0.001F, .decay = 0.9F}},
    Layer{.gain = 0.2F, .ratio = 2.76F, .envelope = {.attack = 0.001F, .decay = 0.3F}},
    Layer{.gain = 0.07F, .ratio = 5.4F, .envelope = {.attack = 0.001F, .decay = 0.08F}},
};

inline constexpr std::array marimba{
    Layer{.gain = 0.8F, .envelope = {.decay = 0.55F}},
    Layer{.gain = 0.25F, .ratio = 4, .envelope = {.decay = 0.12F}},
    Layer{.wave = Wave::noise,
          .gain = 0.3F,
          .envelope = {.attack = 0.001F, .decay = 0.015F},
          .filter = {.pass = Pass::band, .hz = 1500}},
};

inline constexpr std::array music_box{
    Layer{.gain = 0.6F,
          .envelope = {.decay = 1.3F},
          .modulator = {.ratio = 5, .index = 0.8F, .decay = 0.25F}},
    Layer{.gain = 0.16F, .ratio = 2.003F, .envelope = {.decay = 0.7F}},
};

inline constexpr std::array tubular_bell{
    Layer{.gain = 0.5F,
          .envelope = {.decay = 2.2F},
          .modulator = {.ratio = 3.5F, .index = 1.8F, .decay = 2.5F}},
    Layer{.gain = 0.2F, .ratio = 0.501F, .envelope = {.attack = 0.01F, .decay = 2.6F}},
};

// Strings and keys.

inline constexpr std::array strings = pair_of({
    .wave = Wave::saw,
    .gain = 0.5F,
    .envelope = {.attack = 0.18F, .sustain = 1, .release = 0.5F},
    .vibrato = {.hz = 5.1F, .depth = 0.1F, .onset = 0.2F},
    .filter = {.pass = Pass::low, .hz = 900, .harmonic = 2, .q = 0.6F},
});

inline constexpr std::array pizzicato = pair_of({
    .wave = Wave::saw,
    .gain = 0.8F,
    .envelope = {.attack = 0.003F, .decay = 0.4F},
    .filter = {.pass = Pass::low, .harmonic = 1.5F, .octaves = 2.4F, .envelope = {.decay = 0.18F}},
});

inline constexpr std::array plucked_bass{
    Layer{.wave = Wave::pulse,
          .gain = 0.6F,
          .width = 0.35F,
          .envelope = {.attack = 0.005F, .decay = 0.9F, .sustain = 0.2F, .release = 0.1F},
          .sweep = {.semitones = 0.5F, .seconds = 0.05F},
          .filter = {.pass = Pass::low,
                     .hz = 180,
                     .harmonic = 1.5F,
                     .octaves = 2,
                     .envelope = {.decay = 0.25F}}},
};

inline constexpr std::array electric_piano{
    Layer{.gain = 0.6F,
          .envelope = {.attack = 0.003F, .decay = 2.5F, .sustain = 0.1F, .release = 0.2F},
          .tremolo = {.hz = 4.5F, .depth = 0.2F},
          .modulator = {.ratio = 1, .index = 1.6F, .decay = 1.8F}},
    Layer{.gain = 0.04F, .ratio = 7, .envelope = {.decay = 0.1F}},
};

}  // namespace audio
