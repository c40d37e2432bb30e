// The percussion that every game may use. It is tuned for c3, the pitch of a part's plain `x`.
#pragma once

#include <array>

#include "engine/audio/instrument.hpp"

namespace audio {

inline constexpr std::array bass_drum{
    Layer{.ratio = 0.44F,
          .envelope = {.decay = 0.32F},
          .sweep = {.semitones = 17, .seconds = 0.09F},
          .drive = 0.6F},
    Layer{.wave = Wave::noise,
          .gain = 0.7F,
          .envelope = {.attack = 0.001F, .decay = 0.04F},
          .filter = {.pass = Pass::low, .hz = 1200}},
};

inline constexpr std::array snare{
    Layer{.wave = Wave::triangle,
          .gain = 0.55F,
          .ratio = 1.6F,
          .envelope = {.attack = 0.001F, .decay = 0.09F},
          .sweep = {.semitones = 6, .seconds = 0.03F}},
    Layer{.wave = Wave::noise,
          .gain = 1.2F,
          .envelope = {.attack = 0.001F, .decay = 0.17F},
          .filter = {.pass = Pass::band, .hz = 3400, .q = 0.6F}},
};

inline constexpr std::array tom{
    Layer{.gain = 0.9F, .envelope = {.decay = 0.35F}, .sweep = {.semitones = 7, .seconds = 0.2F}},
    Layer{.wave = Wave::noise,
          .gain = 0.6F,
          .envelope = {.attack = 0.001F, .decay = 0.04F},
          .filter = {.pass = Pass::band, .harmonic = 7}},
};

/// Unlike the other drums it plays in tune.
inline constexpr std::array timpani{
    Layer{.gain = 0.7F, .envelope = {.decay = 1}, .sweep = {.semitones = 1.5F}},
    Layer{.gain = 0.35F, .ratio = 1.5F, .envelope = {.decay = 0.7F}},
    Layer{.gain = 0.2F, .ratio = 1.98F, .envelope = {.decay = 0.5F}},
    Layer{.wave = Wave::noise,
          .envelope = {.decay = 0.12F},
          .filter = {.pass = Pass::low, .hz = 600}},
};

inline constexpr std::array hi_hat{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.001F, .decay = 0.07F},
          .filter = {.pass = Pass::band, .hz = 8500, .q = 1.4F}},
};

inline constexpr std::array shaker{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 0.018F, .decay = 0.08F},
          .filter = {.pass = Pass::band, .hz = 6000, .q = 1.6F}},
};

inline constexpr std::array cymbal{
    Layer{.wave = Wave::noise,
          .gain = 0.9F,
          .envelope = {.attack = 0.004F, .decay = 1.5F},
          .filter = {.pass = Pass::band,
                     .hz = 5200,
                     .q = 0.9F,
                     .octaves = 0.6F,
                     .envelope = {.decay = 1.5F}}},
    Layer{.gain = 0.12F,
          .ratio = 23.7F,
          .envelope = {.decay = 0.9F},
          .modulator = {.ratio = 0.237F, .index = 7, .decay = 9}},
};

inline constexpr std::array wood_block{
    Layer{.gain = 0.8F, .ratio = 6, .envelope = {.attack = 0.001F, .decay = 0.06F}},
    Layer{.gain = 0.3F, .ratio = 14.3F, .envelope = {.attack = 0.001F, .decay = 0.025F}},
};

}  // namespace audio
