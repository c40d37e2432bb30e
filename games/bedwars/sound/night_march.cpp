// The night's march, in G minor: a patrol on tiptoe, and then a flight among the stars in B flat.
// Also the reveille that ends the night.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars::songs {
namespace {

using namespace audio;

constexpr std::array night_march_parts{
    Part{.instrument = glockenspiel,
         .placement = {.gain = 0.5F, .pan = 0.2F, .echo = 0.45F},
         .notes = R"(
    tiptoe: patrol: g5 . d6 . bb5 a5 g5 . | g5 . eb6 . d6 c6 bb5 . | f5 . bb5 . d6 . f6 d6 |
                    c6! . . a5 f5 . . . | g5 . d6 . bb5 a5 g5 . | eb6 . g6 . eb6 d6 c6 . |
                    d6 . bb5 g5 a5 . f#5 a5 | g5! . . . . . . . |
    flight:         . | . . . . f6? d6? bb5? . | . | . . . . g6? d6? bb5? . | . | . | . |
                    d6? . f#6? . a6? . d7? . )"},
    Part{.instrument = flute, .placement = {.gain = 0.6F, .pan = -0.2F, .echo = 0.4F}, .notes = R"(
    patrol: d5 - - - g5 - f5 d5 | eb5 - - - bb4 - - . | d5 - - - f5 - bb5 - | a5 - - - - - f5 . |
            d5 - - - g5 - a5 bb5 | c6 - - - g5 - - . | bb5 - - - a5 - - - | g5 - - - . . . . |
    flight: g5! - - bb5 eb6 - d6 c6 | d6! - - - bb5 - f5 - | c6! - - a5 f5 - g5 a5 |
            bb5! - - - g5 - d5 - | eb5 - g5 - c6! - d6 eb6 | f6! - - d6 bb5 - d6 - |
            c6 - - bb5 a5 - g5 - | f#5 - - - a5 - . . )"},
    Part{.instrument = pizzicato,
         .placement = {.gain = 0.45F, .pan = -0.45F, .echo = 0.3F},
         .lowest = pitch("g3"),
         .notes = "tiptoe: patrol: 1 5 8 5 3 5 8 5 | flight: 1 3 5 8 5 3 5 8"},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.28F, .pan = 0.4F, .echo = 0.3F},
         .lowest = pitch("a3"),
         .hold = 0.55F,
         .notes = "patrol: . * . * . (* *) . * | flight: *! . . * . . * ."},
    Part{.instrument = strings,
         .placement = {.gain = 0.17F, .pan = 0.3F, .echo = 0.55F},
         .steps_per_bar = 2,
         .lowest = pitch("d4"),
         .notes = "tiptoe: *? *? | patrol: flight: * *"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.85F, .echo = 0.05F},
         .lowest = pitch("d2"),
         .hold = 0.7F,
         .notes = "tiptoe: 1! . . 1 1 . 5 . | patrol: flight: 1! . 1 8 1! . 5 1"},
    Part{.instrument = snare, .placement = {.gain = 0.5F, .pan = 0.1F}, .notes = R"(
    tiptoe:         . . x? . . (x? x?) x? . |
    patrol: flight: . (x? x?) x! . . (x? x?) x! x? | % | % | . (x? x?) x! . (x x) (x x) x! x )"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.62F, .echo = 0.08F},
         .steps_per_bar = 4,
         .notes = "tiptoe: x . x . | patrol: flight: x! x x x"},
    Part{.instrument = shaker,
         .placement = {.gain = 0.36F, .pan = -0.5F},
         .notes = "tiptoe: patrol: flight: x? x x? x! x? x x? x!"},
    Part{.instrument = cymbal,
         .placement = {.gain = 0.3F, .pan = 0.3F},
         .notes = "flight: x | . | . | ."},
};

constexpr std::array dawn_parts{
    Part{.instrument = flute,
         .placement = {.gain = 0.6F, .pan = -0.3F, .echo = 0.4F},
         .notes = "sun: f6 - - - - - - - | d6 - - - - - . ."},
    Part{.instrument = trumpet,
         .placement = {.gain = 0.8F, .pan = 0.2F, .echo = 0.3F},
         .notes = "sun: f5! - (c5 c5) c5 f5 - g5 a5 | bb5! - - - - - . ."},
    Part{.instrument = strings,
         .placement = {.gain = 0.3F, .pan = 0.35F, .echo = 0.5F},
         .steps_per_bar = 1,
         .lowest = pitch("d4"),
         .notes = "sun: * | *!"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.7F},
         .steps_per_bar = 2,
         .lowest = pitch("d2"),
         .notes = "sun: 1 5 | 1! -"},
    Part{.instrument = tubular_bell,
         .placement = {.gain = 0.4F, .pan = -0.4F, .echo = 0.5F},
         .notes = "sun: f4 | bb4!"},
    Part{.instrument = timpani,
         .placement = {.gain = 0.5F, .echo = 0.3F},
         .lowest = pitch("d2"),
         .notes = "sun: 1? 1? 1? 1? (1 1) (1 1) (1 1) (1 1) | 1!"},
    Part{.instrument = cymbal, .placement = {.gain = 0.45F, .pan = 0.3F}, .notes = "sun: . | x!"},
};

}  // namespace

constexpr Song night_march{
    .beats_per_minute = 134,
    .room = {.seconds = 1.9F},
    .loudness = 0.13F,
    .form = "tiptoe patrol flight",
    .chords = R"(
    tiptoe: patrol: Gm | Eb | Bb | F | Gm | Cm | Gm D7 | Gm |
    flight:         Eb | Bb | F | Gm | Cm | Bb | Cm | D7 )",
    .parts = night_march_parts,
};

constexpr Song dawn{
    .beats_per_minute = 176,
    .room = {.seconds = 1.8F},
    .loudness = 0.14F,
    .form = "sun",
    .chords = "sun: F7 | Bb",
    .parts = dawn_parts,
};

}  // namespace bedwars::songs
