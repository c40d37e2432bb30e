// The instruments that only Reversi Fight plays: a worn tape of a small band, and its marbles.
#pragma once

#include "engine/audio/instruments.hpp"

namespace reversi::band {

using audio::Layer;
using audio::Pass;
using audio::Wave;

/// The slow waver of a stretched tape.
inline constexpr audio::Wobble tape_wow{.hz = 0.7F, .depth = 0.07F};

inline constexpr std::array warm_piano = audio::pair_of({
    .gain = 0.6F,
    .envelope = {.attack = 0.008F, .decay = 4, .sustain = 0.15F, .release = 0.35F},
    .vibrato = tape_wow,
    .tremolo = {.hz = 3.8F, .depth = 0.22F, .onset = 0.3F},
    .modulator = {.ratio = 1, .index = 1.5F, .decay = 2.6F},
    .filter = {.pass = Pass::low, .hz = 1700},
});

inline constexpr std::array vibraphone{
    Layer{.gain = 0.7F,
          .envelope = {.attack = 0.004F, .decay = 2.6F},
          .vibrato = tape_wow,
          .tremolo = {.hz = 5, .depth = 0.3F, .onset = 0.25F}},
    Layer{.gain = 0.09F, .ratio = 4, .envelope = {.decay = 0.4F}},
};

inline constexpr std::array muted_guitar{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.004F, .decay = 1.2F},
          .sweep = {.semitones = -0.4F, .seconds = 0.06F},
          .vibrato = tape_wow,
          .filter =
              {.pass = Pass::low, .harmonic = 1.6F, .octaves = 1.4F, .envelope = {.decay = 0.3F}}},
};

inline constexpr std::array round_bass{
    Layer{.wave = Wave::triangle,
          .envelope = {.attack = 0.012F, .decay = 1.4F, .sustain = 0.4F, .release = 0.12F},
          .filter = {.pass = Pass::low, .hz = 420},
          .drive = 0.9F},
};

inline constexpr std::array brushed_snare{
    Layer{.wave = Wave::triangle, .gain = 0.45F, .ratio = 1.5F, .envelope = {.decay = 0.08F}},
    Layer{.wave = Wave::noise,
          .gain = 1.3F,
          .envelope = {.attack = 0.004F, .decay = 0.22F},
          .filter = {.pass = Pass::band, .hz = 1900, .q = 0.9F}},
};

/// A record's surface. Each note fades into the next.
inline constexpr std::array hiss{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.25F, .sustain = 1, .release = 0.7F},
          .tremolo = {.hz = 0.55F, .depth = 0.3F},
          .filter = {.pass = Pass::band, .hz = 2600, .q = 0.5F}},
};

inline constexpr std::array crackle{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.0003F, .decay = 0.005F},
          .filter = {.pass = Pass::band, .harmonic = 18, .q = 1.2F}},
};

/// Stone on wood: the stone's hard click, over the board's hollow knock.
inline constexpr std::array clack{
    Layer{.wave = Wave::noise,
          .gain = 1.5F,
          .envelope = {.attack = 0.0004F, .decay = 0.018F},
          .filter = {.pass = Pass::band, .harmonic = 9, .q = 1.5F}},
    Layer{.gain = 0.35F, .ratio = 7.3F, .envelope = {.attack = 0.0005F, .decay = 0.035F}},
    Layer{.gain = 0.6F, .ratio = 2.9F, .envelope = {.attack = 0.0005F, .decay = 0.07F}},
    Layer{.gain = 0.7F,
          .envelope = {.attack = 0.001F, .decay = 0.12F},
          .sweep = {.semitones = 4, .seconds = 0.02F}},
};

inline constexpr std::array glass_chime{
    Layer{.gain = 0.7F, .envelope = {.decay = 0.7F}},
    Layer{.gain = 0.2F, .ratio = 2.005F, .envelope = {.decay = 0.4F}},
    Layer{.gain = 0.1F, .ratio = 4.2F, .envelope = {.attack = 0.001F, .decay = 0.1F}},
};

/// Loudest when a marble is at the top of its hop.
inline constexpr std::array whoosh{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.11F, .decay = 0.24F},
          .filter = {.pass = Pass::band,
                     .harmonic = 1,
                     .q = 1.8F,
                     .octaves = 1.5F,
                     .envelope = {.attack = 0.14F, .decay = 0.5F}}},
};

/// Its overtones carry it on a phone's speaker, which cannot play the note itself.
inline constexpr std::array low_buzz{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.008F, .sustain = 1, .release = 0.05F},
          .slide = -8,
          .tremolo = {.hz = 34, .depth = 0.4F},
          .filter = {.pass = Pass::low, .hz = 650, .q = 1.2F}},
};

}  // namespace reversi::band
