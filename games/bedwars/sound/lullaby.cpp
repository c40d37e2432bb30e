// The menu's tune, in F: a music box that will not go to sleep, over a shuffle.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars::songs {
namespace {

using namespace audio;

constexpr std::array lullaby_parts{
    Part{.instrument = music_box,
         .placement = {.gain = 0.8F, .pan = 0.15F, .echo = 0.35F},
         .notes = R"(
    yawn:   a5 c6 . a5 f5 . c5 . | d5 f5 . a5 . . . . | bb5 d6 . bb5 g5 . d5 . |
            e5 g5 . c6 . . bb5 . | a5 c6 . a5 f6! . e6 . | d6 . a5 f#5 . . a5 . |
            bb5 a5 g5 . e5 . g5 . | f5 . . . . . . c5 |
    bounce: . | . . . . db6? bb5? g5? . | . | . . . . c6? a5? f#5? . | . | . | . |
            . . c6 bb5 g5 e5 c5 . |
    doze:   a5 c6 . a5 f5 . c5 . | d5 f5 . a5 . . c6 . | d6! . bb5 . db6 . e5 g5 |
            f5 . . . . . . . )"},
    Part{.instrument = flute, .placement = {.gain = 0.5F, .pan = -0.2F, .echo = 0.35F}, .notes = R"(
    bounce: d5 - - f5 bb5 - a5 g5 | f5 - - - . . db5 bb4 |
            c5 - - e5 a5 - g5 e5  | f#5 - - - . . d5 c5 |
            bb4 - d5 - g5 - a5 bb5 | b5 - - a5 g5 - f5 d5 | f5 - - - g5 - - - | e5 - - - . . . . |
    doze:   c5? - - - a4? - - - | a4? - - - f4? - - - | bb4? - - - g4? - bb4? - |
            a4? - - - . . . . )"},
    Part{.instrument = marimba,
         .placement = {.gain = 0.4F, .pan = -0.4F},
         .lowest = pitch("a3"),
         .notes = "yawn: doze: . . * . . *? * . | . . * . . . * *? | bounce: . * . * . * . *"},
    Part{.instrument = electric_piano,
         .placement = {.gain = 0.24F, .pan = 0.45F, .echo = 0.4F},
         .steps_per_bar = 2,
         .lowest = pitch("e3"),
         .notes = "yawn: doze: * *? | bounce: *"},
    Part{.instrument = pizzicato,
         .placement = {.gain = 0.4F, .pan = 0.5F, .echo = 0.3F},
         .lowest = pitch("d4"),
         .notes = "doze: 1 . 5 3 . 5 8 ."},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.8F, .echo = 0.05F},
         .steps_per_bar = 4,
         .lowest = pitch("e2"),
         .hold = 0.75F,
         .notes = "yawn: doze: 1 . 1 (. 5?) | 1 . 5, (3, 5,?) | bounce: 1 3 5 3"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.6F, .echo = 0.05F},
         .notes = "yawn: bounce: doze: x . . . x . . . | x . . x? x . . ."},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.45F, .pan = 0.35F},
         .steps_per_bar = 4,
         .notes = "yawn: doze: . f3 . c3"},
    Part{.instrument = snare,
         .placement = {.gain = 0.45F, .pan = 0.1F},
         .steps_per_bar = 4,
         .notes = "bounce: . x . x | . x (. x?) x"},
    Part{.instrument = shaker,
         .placement = {.gain = 0.4F, .pan = -0.5F},
         .notes = "yawn: bounce: doze: x x? x! x? x x? x! x?"},
};

}  // namespace

constexpr Song lullaby{
    .beats_per_minute = 116,
    .swing = 0.64F,
    .room = {.seconds = 1.5F},
    .loudness = 0.11F,
    .form = "yawn bounce doze",
    .chords = R"(
    yawn:   F | Dm | Gm | C7 | F | D7 | Gm C7 | F |
    bounce: Bb | Bbm6 | Am7 | D7 | Gm | G7 | Csus4 | C7 |
    doze:   F | Dm7 | Gm Edim7 | F6 )",
    .parts = lullaby_parts,
};

}  // namespace bedwars::songs
