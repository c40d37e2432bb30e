// The instruments and noise-makers that only Gladiator plays.
#pragma once

#include "engine/audio/instruments.hpp"

namespace gladiator::band {

using audio::Layer;
using audio::Pass;
using audio::Wave;

/// Its second mode and the slap of its skin carry it on a phone's speaker.
inline constexpr std::array war_drum{
    Layer{.ratio = 0.56F,
          .envelope = {.decay = 0.45F},
          .sweep = {.semitones = 9, .seconds = 0.08F},
          .drive = 1},
    Layer{.gain = 0.45F, .ratio = 1.31F, .envelope = {.decay = 0.22F}, .sweep = {.semitones = 4}},
    Layer{.wave = Wave::noise,
          .gain = 1.8F,
          .envelope = {.decay = 0.11F},
          .filter = {.pass = Pass::band, .hz = 520}},
};

/// Short strokes of the bow, for an ostinato.
inline constexpr std::array spiccato = audio::pair_of({
    .wave = Wave::saw,
    .gain = 0.6F,
    .envelope = {.attack = 0.012F, .decay = 0.16F, .sustain = 0.35F, .release = 0.06F},
    .filter = {.pass = Pass::low, .hz = 1100, .harmonic = 2},
});

/// Voices on "ah".
inline constexpr std::array choir = audio::pair_of({
    .wave = Wave::saw,
    .envelope = {.attack = 0.15F, .sustain = 1, .release = 0.35F},
    .vibrato = {.hz = 5.4F, .depth = 0.22F},
    .filter = {.pass = Pass::band, .hz = 820, .q = 2.2F},
});

inline constexpr std::array grindstone{
    Layer{.wave = Wave::noise,
          .gain = 2,
          .envelope = {.attack = 0.012F, .sustain = 0.8F, .release = 0.04F},
          .tremolo = {.hz = 47, .depth = 0.7F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 2, .octaves = 0.7F},
          .drive = 2},
    Layer{.wave = Wave::noise,
          .gain = 0.35F,
          .envelope = {.attack = 0.012F, .sustain = 0.5F, .release = 0.03F},
          .tremolo = {.hz = 71, .depth = 0.9F},
          .filter = {.pass = Pass::band, .harmonic = 7, .q = 1.5F}},
};

inline constexpr std::array steel{
    Layer{.gain = 0.6F,
          .envelope = {.attack = 0.001F, .decay = 0.7F},
          .modulator = {.ratio = 2.76F, .index = 1.6F, .decay = 0.2F}},
    Layer{.gain = 0.4F, .ratio = 1.51F, .envelope = {.attack = 0.001F, .decay = 0.6F}},
    Layer{.gain = 0.3F, .ratio = 3.93F, .envelope = {.attack = 0.001F, .decay = 0.3F}},
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.001F, .decay = 0.03F},
          .filter = {.pass = Pass::band, .hz = 4000}},
};

inline constexpr std::array gold_piece{
    Layer{.envelope = {.attack = 0.001F, .decay = 0.24F}},
    Layer{.gain = 0.5F, .ratio = 2.41F, .envelope = {.attack = 0.001F, .decay = 0.15F}},
    Layer{.gain = 0.3F, .ratio = 3.77F, .envelope = {.attack = 0.001F, .decay = 0.06F}},
};

inline constexpr std::array squelch{
    Layer{.wave = Wave::noise,
          .gain = 3,
          .envelope = {.attack = 0.004F, .decay = 0.2F},
          .tremolo = {.hz = 38, .depth = 0.6F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 6, .octaves = 2.4F}},
};

inline constexpr std::array dry_bone{
    Layer{.envelope = {.attack = 0.001F, .decay = 0.07F},
          .modulator = {.ratio = 2.3F, .index = 1.5F, .decay = 0.03F}},
    Layer{.wave = Wave::noise,
          .gain = 1.5F,
          .envelope = {.attack = 0.001F, .decay = 0.025F},
          .filter = {.pass = Pass::band, .harmonic = 3, .q = 2}},
};

inline constexpr std::array blaze{
    Layer{.wave = Wave::noise,
          .gain = 2,
          .envelope = {.attack = 0.04F, .decay = 0.4F, .sustain = 0.4F, .release = 0.25F},
          .tremolo = {.hz = 13, .depth = 0.35F},
          .filter = {.pass = Pass::band,
                     .harmonic = 1,
                     .octaves = 1.5F,
                     .envelope = {.attack = 0.1F, .decay = 0.6F}}},
};

inline constexpr std::array wolf{
    Layer{.wave = Wave::triangle,
          .envelope = {.attack = 0.08F, .sustain = 1, .release = 0.4F},
          .sweep = {.semitones = -10, .seconds = 0.4F},
          .slide = -2.5F,
          .vibrato = {.hz = 5.5F, .depth = 0.35F, .onset = 0.7F}},
};

/// One of a crowd, whose voice leaps up and sags.
inline constexpr std::array hurrah = audio::pair_of({
    .wave = Wave::saw,
    .envelope = {.attack = 0.07F, .decay = 1, .sustain = 0.5F, .release = 0.4F},
    .sweep = {.semitones = -6, .seconds = 0.25F},
    .slide = -3,
    .vibrato = {.hz = 6.3F, .depth = 0.6F},
    .filter = {.pass = Pass::band, .hz = 1050, .q = 2},
});

inline constexpr std::array jeer = audio::pair_of({
    .wave = Wave::saw,
    .envelope = {.attack = 0.08F, .sustain = 1, .release = 0.3F},
    .sweep = {.semitones = -2, .seconds = 0.15F},
    .slide = -3.5F,
    .vibrato = {.hz = 4.3F, .depth = 0.35F},
    .filter = {.pass = Pass::low, .hz = 420, .q = 3},
});

/// The wash of a whole crowd's breath and hands.
inline constexpr std::array throng{
    Layer{.wave = Wave::noise,
          .gain = 3,
          .envelope = {.attack = 0.12F, .decay = 1.5F, .sustain = 0.5F, .release = 0.6F},
          .tremolo = {.hz = 11, .depth = 0.2F},
          .filter = {.pass = Pass::band, .harmonic = 1, .q = 1.6F}},
};

}  // namespace gladiator::band
