// The lobby's tune, in C: a bossa nova for a lift, which a kazoo gets into on the second floor.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array vibraphone{
    Layer{.gain = 0.7F, .envelope = {.decay = 1.4F}, .tremolo = {.hz = 5.5F, .depth = 0.4F}},
    Layer{.gain = 0.2F, .ratio = 4, .envelope = {.decay = 0.3F}},
};

constexpr std::array kazoo{
    Layer{.wave = Wave::pulse,
          .width = 0.16F,
          .envelope = {.attack = 0.02F, .sustain = 0.85F, .release = 0.06F},
          .sweep = {.semitones = -2.5F, .seconds = 0.12F},
          .vibrato = {.hz = 6.5F, .depth = 0.35F, .onset = 0.25F},
          .filter = {.pass = Pass::band, .hz = 1300, .q = 1.6F}},
};

constexpr std::array elevator_parts{
    Part{.instrument = vibraphone,
         .placement = {.gain = 0.75F, .pan = 0.15F, .echo = 0.3F},
         .notes = R"(
    ground: e5 . g5 b5 . a5 . g5 | . e5 . c#5 e5 . g5 . | f5 . a5 c6 . b5 . a5 |
            . f5 . d5 . . g5 f5  | e5 . g5 b5 . d6 . c#6 | . a5 . g5 e5 . c#5 . |
            d5 f5 a5 . g5 . b4 . | c5 . . . . . . . |
    second: . | . . . . ab5? f5? d5? . | . | . . . . g5? e5? c#5? . | . | . | . |
            . . g5 f5 d5 b4 g4 . |
    roof:   e5 . g5 b5 . a5 . g5 | . e5 . c#5 e5 . a5 . | f5 a5 c6 . b5 . d6 . | c6 . . . . . . . )"},
    Part{.instrument = kazoo, .placement = {.gain = 0.75F, .pan = -0.2F}, .notes = R"(
    second: a4 - - c5 e5 - d5 c5 | d5 - - - . . . . | g4 - - b4 d5 - c5 b4 | c#5 - - - . . . . |
            f#4 . a4 . c5 . e5! - | - - d5 . d5 . . . | f5 . e5 . d5 . a4 bb4 | b4 - - . . . . . |
    roof:   c5? - - - b4? - - - | c#5? - - - . . . . | d5? - - - f5? - - - | e5? - - . . . . . )"},
    Part{.instrument = electric_piano,
         .placement = {.gain = 0.26F, .pan = -0.4F, .echo = 0.25F},
         .lowest = pitch("f3"),
         .hold = 0.7F,
         .notes = "ground: second: roof: * - . * . . * - | . . * . . * - ."},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.8F, .echo = 0.05F},
         .lowest = pitch("e2"),
         .notes = "ground: second: roof: 1 - . 5,? 5, - . 1?"},
    // The lift arrives.
    Part{.instrument = glockenspiel,
         .placement = {.gain = 0.5F, .pan = 0.5F, .echo = 0.4F},
         .steps_per_bar = 4,
         .notes = "roof: . | . | . | . . e6 c6"},
    Part{.instrument = props::bubble,
         .placement = {.gain = 0.45F, .pan = 0.5F},
         .notes = "ground: . | . | . | . | . | . | . | . . . g5 . c5 g5 ."},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.5F, .echo = 0.03F},
         .notes = "ground: second: roof: x . . x? x . . x?"},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.4F, .pan = 0.3F},
         .lowest = pitch("g3"),
         .notes = "ground: second: roof: x . . x . . x . | . . x . . x . ."},
    Part{.instrument = shaker,
         .placement = {.gain = 0.4F, .pan = -0.5F},
         .notes = "ground: second: roof: x! x? x x? x! x? x x"},
};

constexpr std::array fanfare_parts{
    Part{.instrument = trumpet,
         .placement = {.gain = 0.8F, .echo = 0.25F},
         .notes = "win: (g4 c5) (e5 g5) . e5 ab5 . bb5 . | c6! - - - . . . ."},
    Part{.instrument = kazoo,
         .placement = {.gain = 0.6F, .pan = -0.3F},
         .notes = "win: (e4 g4) (c5 e5) . c5 eb5 . f5 . | g5 - - - . . . ."},
    Part{.instrument = electric_piano,
         .placement = {.gain = 0.4F, .pan = 0.3F},
         .lowest = pitch("g3"),
         .notes = "win: * . . * * . * . | * - - - . . . ."},
    Part{.instrument = plucked_bass,
         .lowest = pitch("e2"),
         .notes = "win: 1 . . 1 1 . 1 . | 1 - - - . . . ."},
    Part{.instrument = snare,
         .placement = {.gain = 0.5F},
         .notes = "win: (x x?) (x? x?) . x x! . x! (x? x) | ."},
    Part{.instrument = cymbal, .placement = {.gain = 0.4F}, .notes = "win: . | x"},
};

}  // namespace

constexpr Song elevator{
    .beats_per_minute = 138,
    .swing = 0.54F,
    .room = {.seconds = 1.1F},
    .loudness = 0.115F,
    .form = "ground second roof",
    .chords = R"(
    ground: Cmaj7 | A7 | Dm7 | G7 | Em7 | A7 | Dm7 G7 | C6 |
    second: Fmaj7 | Fm6 | Em7 | A7 | D9 | % | Dm7 | G7 |
    roof:   Cmaj7 | A7 | Dm7 G7 | C6 )",
    .parts = elevator_parts,
};

constexpr Song fanfare{
    .beats_per_minute = 168,
    .room = {.seconds = 1},
    .form = "win",
    .chords = "win: C C Ab Bb | C",
    .parts = fanfare_parts,
};

}  // namespace dude::songs
