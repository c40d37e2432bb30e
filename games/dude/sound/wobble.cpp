// The jelly tower's tune: a bouncing shuffle in C major, on toy instruments.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array jelly_bass{
    Layer{.wave = Wave::saw,
          .envelope = {.attack = 0.005F, .decay = 0.3F, .sustain = 0.5F, .release = 0.05F},
          .sweep = {.semitones = -3, .seconds = 0.05F},
          .vibrato = {.hz = 9, .depth = 0.3F},
          .filter = {.pass = Pass::low,
                     .harmonic = 2.5F,
                     .q = 4,
                     .octaves = 1.8F,
                     .envelope = {.decay = 0.18F}}},
};

constexpr std::array wobble_parts{
    Part{
        .instrument = marimba, .placement = {.gain = 0.9F, .pan = 0.15F, .echo = 0.2F}, .notes = R"(
    tiptoe: e5 g5 . e5 c6! . g5 . | a5 g#5 a5 c6 . e5 - . | f5 a5 . f5 d6! . a5 . | b5 a#5 b5 d6 . g5 - . |
            e5 g5 . e5 c6! . e6 . | c#6 e6 . c#6 a5 . g5 . | f5 a5 d6 c6 b5 g5 a5 b5 | c6! . g5 . c5 . . . )"},
    Part{.instrument = clarinet,
         .placement = {.gain = 0.6F, .pan = -0.15F, .echo = 0.25F},
         .notes = R"(
    tumble: c6 - a5 f5 . a5 c6 - | c6 - ab5 f5 . ab5 c6 - | b5 g5 e5 g5 b5 - d6 - | c#6! - - a5 . e5 g5 . |
            f5 - a5 d6 . c6 a5 - | f#5 - a5 d6 . c6 a5 - | g5 b5 d6 f6! - d6 b5 g5 | f5 e5 d5 b4 g4 . . . )"},
    Part{.instrument = music_box,
         .placement = {.gain = 0.3F, .pan = 0.5F, .echo = 0.35F},
         .lowest = pitch("g5"),
         .notes = "tumble: 8 5 3 1 8 5 3 5"},
    Part{.instrument = electric_piano,
         .placement = {.gain = 0.35F, .pan = -0.4F},
         .lowest = pitch("g3"),
         .hold = 0.6F,
         .notes = "tiptoe: tumble: . . * . . *? * ."},
    Part{.instrument = jelly_bass,
         .placement = {.gain = 0.6F, .echo = 0},
         .lowest = pitch("f2"),
         .hold = 0.75F,
         .notes = "tiptoe: 1 . . 1 5, . 5 . | tumble: 1 - 3 - 5 - 8 5"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.9F, .echo = 0},
         .notes = "tiptoe: tumble: x . . x? x . . ."},
    Part{.instrument = snare,
         .placement = {.gain = 0.4F},
         .notes = "tiptoe: tumble: . . x . . . x . | . . x . . x? x x?"},
    Part{.instrument = hi_hat,
         .placement = {.gain = 0.3F, .pan = 0.35F},
         .notes = "tiptoe: tumble: x x? x x? x x? x x?"},
};

}  // namespace

constexpr Song wobble{
    .beats_per_minute = 138,
    .swing = 0.62F,
    .room = {.seconds = 0.9F},
    .form = "tiptoe tiptoe tumble",
    .chords = R"(
    tiptoe: C | Am | Dm | G7 | C | A7 | Dm7 G7 | C |
    tumble: F | Fm | Em7 | A7 | Dm7 | D7 | G7 | % )",
    .parts = wobble_parts,
};

}  // namespace dude::songs
