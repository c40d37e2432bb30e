// The battle march, in B flat: a bugle tune played twice, a smooth trio in E flat, and a quarrel
// between low and high brass that leads back round. The fanfare is its first bar, grown grand.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars::songs {
namespace {

using namespace audio;

constexpr std::array march_parts{
    Part{.instrument = trumpet,
         .placement = {.gain = 0.85F, .pan = 0.1F, .echo = 0.25F},
         .hold = 0.8F,
         .notes = R"(
    call:    bb4! . (f4 f4) f4 bb4 . d5 .  | f5! - - d5 bb4 - . . |
             g5! . (g5 g5) g5 eb5 . g5 .   | f5! - - d5 bb4 - . . |
             eb5 . (eb5 f5) g5 eb5 . c5 .  | d5 . (d5 eb5) f5 d5 . bb4 . |
             c5 . e5 . g5 - f5 e5          | f5! . c5 . f4 . (g4 g4) a4 |
    answer:  bb4! . (f4 f4) f4 bb4 . d5 .  | f5! - - d5 bb4 - ab5 - |
             g5! . (g5 g5) g5 eb5 . g5 .   | bb5! - - gb5 eb5 - . . |
             f5 . (f5 g5) f5 d5 . b4 .     | c5 . (c5 d5) eb5 a4 . c5 . |
             bb4! - d5 f5 eb5 c5 a4 c5     | bb4! . f5 . bb5! . . . |
    quarrel: . | . . (d5 d5) d5 g5! . d5 . | . | . . (c5 c5) c5 f5! . c5 . |
             eb5! . eb5 g5 . eb5 g5 .      | e5! . e5 g5 . e5 bb5 . |
             a5! - - - f5 - eb5 -          | c5! . . . . . (f4 g4) a4 )"},
    Part{.instrument = glockenspiel,
         .placement = {.gain = 0.3F, .pan = 0.45F, .echo = 0.35F},
         .steps_per_bar = 4,
         .notes = R"(
    answer: bb5 f5 bb5 d6 | f6 . bb5 ab6 | g6 g6 eb6 g6 | bb6 . eb6 . |
            f6 f6 d6 b5   | c6 c6 a5 c6  | bb5 d6 eb6 a5 | bb5 f6 bb6 . |
    trio:   g5 . bb5 eb6  | d6 . bb5 .   | c6 . eb6 c6  | bb5 . g5 . |
            ab5 . c6 f6   | eb6 . c6 .   | d6 bb5 c6 d6 | eb6 . . . )"},
    Part{.instrument = flute, .placement = {.gain = 0.3F, .pan = -0.4F, .echo = 0.3F}, .notes = R"(
    answer: . | . . . . (bb5 c6) (d6 eb6) (f6 g6) ab6 | g6 - . . . . . . |
            . . . . (bb6 gb6) (eb6 gb6) (bb6 gb6) eb6 | f6 - . . . . . . | . |
            (f6 g6) (f6 g6) (f6 g6) f6 eb6 . c6 . | d6 . f6 . bb6 . . . |
    trio:   . | . . . . (g6 f6) (d6 f6) g6 . | . | . . (bb5 c6) (d6 eb6) g6 . eb6 . |
            . | . . . . (f6 eb6) (c6 eb6) a6 . | (bb6 c7) (bb6 c7) bb6 . f6 . ab6 . |
            g6 . eb6 . . . . . )"},
    Part{.instrument = clarinet,
         .placement = {.gain = 0.62F, .pan = -0.1F, .echo = 0.3F},
         .hold = 0.97F,
         .notes = R"(
    trio: g4 - - - bb4 - eb5 - | d5 - - c5 bb4 - - - | c5 - - - eb5 - c5 - | bb4 - - ab4 g4 - - - |
          ab4 - - - c5 - f5 -  | eb5 - - d5 c5 - - - | d5 - bb4 - c5 - d5 - | eb5 - - - - - . . )"},
    Part{.instrument = trombone, .placement = {.gain = 0.55F, .pan = -0.3F}, .notes = R"(
    answer:  d4 - - - f3 - bb3 - | ab3 - - - bb3 c4 d4 - | eb4 - - - bb3 - g3 - |
             gb3 - - - bb3 - c4 - | d4 - - - b3 - g3 - | g3 - eb4 - c4 - a3 - |
             f3 - bb3 - a3 - eb4 - | d4 . bb3 . bb2! . . . |
    quarrel: d3! . (d3 e3) f#3! a3! . c4! . | bb3! - g3! . . . . . |
             c3! . (c3 d3) e3! g3! . bb3! . | a3! - f3! . . . . . |
             g3! . g3 bb3 . g3 bb3 .        | g3! . g3 bb3 . g3 db4 . |
             c4! - - - a3 - c4 -            | f3! . . . . . . . )"},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.34F, .pan = 0.35F},
         .lowest = pitch("g3"),
         .hold = 0.55F,
         .notes = R"(
    call: answer: . * . * . * . * | . * . * . (* *) * * |
    trio:         . *? . * . *? . * |
    quarrel:      *! . . * . . * . )"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.85F, .echo = 0.08F},
         .steps_per_bar = 4,
         .lowest = pitch("f2"),
         .hold = 0.6F,
         .notes = R"(
    call:    1 5, 1 5, | 1 5, 1 (c3 d3) | 1 5, 1 5, | 1 5, 1 b2 | 1 5, 1 5, | 1 5, 1 1 |
             1 5, 1 3, | f2 c3 (f3 eb3) (d3 c3) |
    answer:  1 5, 1 5, | 1 5, 1 (c3 d3) | 1 5, 1 5, | 1 5, 1 3, | 1 5, 1 3 | 1 5, 1 3 |
             1 5, 1 3 | 1 5, 1! . |
    trio:    1 5, 1 5, | 1 5 1 5 | 1 5 1 5 | 1 5, 1 5, | 1 5 1 3 | 1 5 1 3 | 1 5, 1 3 | 1 5, 1 . |
    quarrel: 1 5, 1 3, | 1 5 1 . | 1 5, 1 3, | 1 5 1 . | 1, 1, 1, 1, | 1, 1, 1, 1, |
             1 1 3 5 | 1! . . . )"},
    Part{.instrument = snare, .placement = {.gain = 0.62F, .pan = -0.15F}, .notes = R"(
    call: answer: x! . (x x?) x x! . (x x?) x | x! (x? x?) x (x? x?) x! x x . |
                  x! . (x x?) x x! . (x x?) x | x! . (x? x? x?) (x? x? x) x! (x x) x! x |
    trio:         . x? . (x? x?) . x? . x? | % | % | . x? . (x? x?) (x? x?) (x? x?) (x x) x |
    quarrel:      x! . . x! . . x! . | . . (x x) x x! . x . |
                  x! . . x! . . x! . | . . (x x) x x! . x . |
                  x! (x? x?) x x! (x? x?) x x! (x? x?) | % |
                  (x? x? x?) (x? x? x?) (x? x? x?) (x? x? x) (x x x) (x x x) (x x x) (x x x) |
                  x! . (x! x) (x x) x! (x x) (x! x) x! )"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.7F, .echo = 0.1F},
         .steps_per_bar = 4,
         .notes = R"(
    call: answer: x! x? x x? | % | % | x! x? x (x x) |
    trio:         x . x? . |
    quarrel:      x! (. x) . x | . x x! x )"},
    Part{.instrument = cymbal,
         .placement = {.gain = 0.4F, .pan = 0.3F},
         .steps_per_bar = 2,
         .notes = R"(
    call:    x! | . | . | . | x? | . | . | . |
    answer:  x! | . | x? | x | x? | . | x? | . x! |
    quarrel: x | . x? | x | . x? | x | x | x! | . )"},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.4F, .pan = 0.5F},
         .steps_per_bar = 4,
         .notes = "trio: . eb3 . bb2 | . eb3 (. eb3) bb2"},
};

constexpr std::array fanfare_parts{
    Part{.instrument = trumpet,
         .placement = {.pan = 0.1F, .echo = 0.3F},
         .steps_per_bar = 4,
         .notes = "all: (f4 f4 f4) bb4 (bb4 d5 f5) (g5 - a5) | bb5+f5! - - ."},
    Part{.instrument = trombone,
         .placement = {.gain = 0.4F, .pan = -0.3F},
         .steps_per_bar = 4,
         .lowest = pitch("g3"),
         .notes = "all: . * * * | *! - - ."},
    Part{.instrument = tuba, .steps_per_bar = 4, .notes = "all: . bb2 d3 f2 | bb2! - - ."},
    Part{.instrument = glockenspiel,
         .placement = {.gain = 0.35F, .pan = 0.4F, .echo = 0.4F},
         .steps_per_bar = 4,
         .notes = "all: . | (bb5 d6 f6) (bb6 f6 d6) bb6 ."},
    Part{.instrument = snare,
         .placement = {.gain = 0.5F},
         .steps_per_bar = 4,
         .notes = "all: (x x x) x! (x? x? x? x?) (x x x x) | x! . . ."},
    Part{.instrument = bass_drum, .placement = {.gain = 0.7F}, .notes = "all: . | x!"},
    Part{.instrument = cymbal, .placement = {.gain = 0.6F}, .notes = "all: . | x!"},
};

}  // namespace

constexpr Song march{
    .beats_per_minute = 138,
    .room = {.seconds = 1.2F},
    .form = "call answer trio quarrel",
    .chords = R"(
    call:    Bb | Bb | Eb | Bb | Cm | Bb Bb Bb Gm | C7 | F |
    answer:  Bb | Bb7 | Eb | Ebm | Bb G7 | Cm F7 | Bb F7 | Bb |
    trio:    Eb | Gm | Ab | Eb | Fm | F7 | Bb7 | Eb |
    quarrel: D7 | Gm | C7 | F | Eb | Edim7 | F7 | F7 )",
    .parts = march_parts,
};

constexpr Song fanfare{
    .beats_per_minute = 168,
    .room = {.seconds = 1.3F},
    .loudness = 0.15F,
    .form = "all",
    .chords = "all: Bb Bb Bb F9 | Bb",
    .parts = fanfare_parts,
};

}  // namespace bedwars::songs
