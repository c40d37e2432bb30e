// The bridges and Hell, in E minor: a tiptoe and then a dash, in a gale, over bubbling lava.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

/// A narrow band of noise that climbs as the gust builds, over a broad one that rushes.
constexpr std::array gust{
    Layer{.wave = Wave::noise,
          .gain = 7,
          .envelope = {.attack = 1.5F, .decay = 5, .sustain = 0.4F, .release = 2.5F},
          .vibrato = {.hz = 0.7F, .depth = 1.2F},
          .filter = {.pass = Pass::band,
                     .harmonic = 1,
                     .q = 22,
                     .octaves = 0.9F,
                     .envelope = {.attack = 1.7F, .decay = 7}}},
    Layer{.wave = Wave::noise,
          .gain = 0.7F,
          .envelope = {.attack = 1.3F, .decay = 4, .sustain = 0.4F, .release = 2.5F},
          .tremolo = {.hz = 1.7F, .depth = 0.3F},
          .filter = {.pass = Pass::band,
                     .harmonic = 1,
                     .octaves = 1.3F,
                     .envelope = {.attack = 1.5F, .decay = 6}}},
};

constexpr std::array wind_parts{
    Part{.instrument = gust,
         .placement = {.gain = 0.7F, .pan = -0.6F, .echo = 0.4F},
         .notes = "tiptoe: dash: e4 | - | . | ."},
    Part{.instrument = gust,
         .placement = {.gain = 0.6F, .pan = 0.6F, .echo = 0.4F},
         .notes = "tiptoe: dash: . | . | b4 | - | . | . | g4 | -"},
    Part{.instrument = props::bubble,
         .placement = {.gain = 0.26F, .pan = 0.3F, .echo = 0.4F},
         .notes = R"(
    tiptoe: dash: . (. d3) . . (a3? . f3) . . (. . c4?) | . . (g3 . .) . . (. c3 e3?) . . |
                  (. . f3?) . . (bb3 .) . . (. d3 .) . | . (c3 . g3?) . . . (. eb3) (a3? .) . )"},
    Part{.instrument = pizzicato,
         .placement = {.gain = 0.5F, .pan = -0.3F},
         .lowest = pitch("a3"),
         .notes = "tiptoe: 1 . 5 1 . 5 8 5 | dash: 1 5 8 5 3 5 8 5"},
    Part{.instrument = clarinet,
         .placement = {.gain = 0.6F, .pan = 0.2F, .echo = 0.3F},
         .hold = 0.7F,
         .notes = R"(
    tiptoe: e4 . g4 . b4 . bb4 - | b4 . . . . . . . | e4 . g4 . c5 . b4 - | c5 . . . . . b4 c5 |
            e5 . c5 . a4 . c5 . | b4 . g4 . e4 . g4 . | f#4 . a4 . c5 - b4 a4 | b4 - - - . . . . )"},
    Part{
        .instrument = trombone, .placement = {.gain = 0.6F, .pan = 0.1F, .echo = 0.3F}, .notes = R"(
    dash: e4 - - g4 - - c5 - | a4 - - f#4 - - d4 - | e4 - - g4 - - b4 - | e5! - - - d5 - b4 - |
          c5 - - b4 - - a4 - | c5 - - a4 - - f4 - | f#4 - - a4 - - b4 - | d#5! - - - b4 . . . )"},
    Part{.instrument = strings,
         .placement = {.gain = 0.18F, .pan = 0.4F, .echo = 0.4F},
         .lowest = pitch("g3"),
         .notes = "dash: *"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.75F, .echo = 0.03F},
         .lowest = pitch("b1"),
         .hold = 0.7F,
         .notes = "tiptoe: 1 . . 1 . . 1 . | dash: 1! 1 1 1! 1 1 8 5"},
    Part{.instrument = tom,
         .placement = {.gain = 0.6F, .echo = 0.25F},
         .lowest = pitch("e2"),
         .notes = "tiptoe: dash: x! . . x . . x . | % | % | x! . . x . b2 (b2 g2) (g2 e2)"},
    Part{.instrument = snare,
         .placement = {.gain = 0.45F},
         .notes = "dash: . . x . . . x . | . . x . . x? x (x? x?)"},
    Part{.instrument = hi_hat,
         .placement = {.gain = 0.3F, .pan = 0.4F},
         .notes = "tiptoe: dash: x x? x x? x x? x x?"},
};

}  // namespace

constexpr Song howling_wind{
    .beats_per_minute = 126,
    .room = {.seconds = 1.8F},
    .loudness = 0.125F,
    .form = "tiptoe dash",
    .chords = R"(
    tiptoe: Em | % | C | % | Am | Em | F#dim | B7 |
    dash:   C | D | Em | % | Am | F | B7 | % )",
    .parts = wind_parts,
};

}  // namespace dude::songs
