// The instruments that the haunted house's music shares with its effects.
#pragma once

#include <array>

#include "engine/audio/instrument.hpp"

namespace dude::dread {

/// Two strings a little out of tune with each other, and the knock of the hammer.
inline constexpr std::array old_piano{
    audio::Layer{.wave = audio::Wave::saw,
                 .gain = 0.45F,
                 .envelope = {.decay = 2},
                 .filter = {.pass = audio::Pass::low,
                            .hz = 300,
                            .harmonic = 1.5F,
                            .octaves = 2.2F,
                            .envelope = {.decay = 1.4F}}},
    audio::Layer{.gain = 0.4F,
                 .ratio = 1.004F,
                 .envelope = {.decay = 2},
                 .modulator = {.ratio = 1.002F, .index = 1.7F, .decay = 2}},
    audio::Layer{.wave = audio::Wave::noise,
                 .gain = 0.6F,
                 .envelope = {.attack = 0.001F, .decay = 0.03F},
                 .filter = {.pass = audio::Pass::band, .hz = 900}},
};

inline constexpr std::array scraped_violin{
    audio::Layer{.wave = audio::Wave::saw,
                 .envelope = {.attack = 0.5F, .sustain = 1, .release = 0.5F},
                 .slide = 0.3F,
                 .vibrato = {.hz = 7, .depth = 0.2F},
                 .tremolo = {.hz = 13, .depth = 0.7F},
                 .filter = {.pass = audio::Pass::band, .hz = 2200}},
};

}  // namespace dude::dread
