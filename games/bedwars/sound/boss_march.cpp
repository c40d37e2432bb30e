// The boss's march, in G minor: a pantomime villain stomps in on trombones, the trumpets take up
// his tune, and the hero's bugle call from the battle march fights back.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars::songs {
namespace {

using namespace audio;

constexpr std::array boss_march_parts{
    Part{.instrument = trombone,
         .placement = {.gain = 0.9F, .pan = -0.15F},
         .hold = 0.82F,
         .notes = R"(
    stomp: chase: g3! . g3 bb3 . g3 c#4! - | d4! - - bb3 g3 . d3 . |
                  eb3! . eb3 g3 . bb3 db4! - | d4! - - a3 f#3 . d3 . |
                  g3! . g3 bb3 . d4 g4! - | ab4! - - eb4 c4 . ab3 . |
                  g3 bb3 d4 bb3 a3 c4 f#3 a3 | g3! . d3 . g2! . . . |
    stand:        g3? - - - bb3? - - - | a3? - - - c4? - - - | bb3? - - - d4? - - - |
                  d4? - - - b3? - - - | c4? - - - eb4? - - - | c#4 - - - e4 - - - |
                  d4 - - - c4 - - - | a3! . f#3! . d3! (d3 d3) e3 f#3 )"},
    Part{.instrument = trumpet,
         .placement = {.gain = 0.7F, .pan = 0.2F, .echo = 0.25F},
         .lowest = pitch("a4"),
         .hold = 0.78F,
         .notes = R"(
    stomp: . | . . . . . (*? *?) *? . | . | . . . . . (*? *?) *? . | . | . | . |
           . . . . *? . (d4 e4) f#4 |
    chase: g4! . g4 bb4 . g4 c#5! - | d5! - - bb4 g4 . d4 . |
           eb4! . eb4 g4 . bb4 db5! - | d5! - - a4 f#4 . d4 . |
           g4! . g4 bb4 . d5 g5! - | ab5! - - eb5 c5 . ab4 . |
           g4 bb4 d5 bb4 a4 c5 f#5 a5 | g5! . d5 . g4! . (bb4 c5) d5 |
    stand: eb5! . (bb4 bb4) bb4 eb5 . g5 . | a5! - - f5 c5 - . . |
           f5! . (bb4 bb4) bb4 d5 . f5 . | g5! - - d5 b4 - . . |
           c5! . (c5 d5) eb5 g5 . eb5 . | e5! . (e5 f5) g5 bb5 . g5 . |
           a5! - - - - - f#5 a5 | d5! . . . . . . . )"},
    Part{.instrument = marimba,
         .placement = {.gain = 0.19F, .pan = 0.5F},
         .lowest = pitch("c5"),
         .notes = "chase: stand: (8 5) (3 5) 1 (3 5) (8 5) (3 5) 1 5"},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.3F, .pan = -0.45F},
         .lowest = pitch("a3"),
         .hold = 0.55F,
         .notes = R"(
    stomp: chase: . * . * . (* *) . * |
    stand:        *! . . *! . . *! . )"},
    Part{.instrument = strings,
         .placement = {.gain = 0.12F, .pan = 0.3F, .echo = 0.5F},
         .steps_per_bar = 2,
         .lowest = pitch("d5"),
         .notes = "chase: * * | stand: *"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.8F, .echo = 0.08F},
         .lowest = pitch("c#2"),
         .hold = 0.7F,
         .notes = "stomp: chase: 1! . 1 1 1! . 5 1 | stand: 1! 1 8 1 1! 1 8 5"},
    Part{.instrument = timpani,
         .placement = {.gain = 0.5F, .pan = -0.2F, .echo = 0.3F},
         .steps_per_bar = 4,
         .lowest = pitch("d2"),
         .notes = R"(
    stomp: chase: 1! . . (. 5?) | 1 . 5 5 |
    stand:        1! | 1! | 1! | 1! | 1! | 1! | (1? 1? 1?) (1? 1? 1?) (1? 1? 1) (1 1 1) | 1! )"},
    Part{.instrument = tubular_bell,
         .placement = {.gain = 0.35F, .pan = 0.4F, .echo = 0.5F},
         .notes = "stomp: g4 | . | eb4 | d4 | g4 | ab4 | . | g4"},
    Part{.instrument = snare, .placement = {.gain = 0.6F, .pan = 0.1F}, .notes = R"(
    stomp:        . (x? x?) x! . . (x? x?) x! x? | % | % | . (x? x?) x! . (x x x) (x x x) x! . |
    chase: stand: x (x? x?) x! (x? x?) x (x? x?) x! x | % | % |
                  x (x? x?) x! (x? x?) (x! x) (x x!) (x x) (x! x) )"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.6F, .echo = 0.1F},
         .steps_per_bar = 4,
         .notes = "stomp: x! . x (. x?) | chase: stand: x! x x x"},
    Part{.instrument = hi_hat,
         .placement = {.gain = 0.3F, .pan = -0.4F},
         .notes = "chase: stand: x? x x? x x? x x? x"},
    Part{.instrument = cymbal,
         .placement = {.gain = 0.42F, .pan = 0.3F},
         .notes = "stomp: chase: x! | . | . | . | stand: x | ."},
};

}  // namespace

constexpr Song boss_march{
    .beats_per_minute = 152,
    .room = {.seconds = 1.6F},
    .loudness = 0.15F,
    .form = "stomp chase stand",
    .chords = R"(
    stomp: chase: Gm Gm Gm Gdim | Gm | Eb7 | D | Gm | Ab | Gm D7 | Gm |
    stand:        Eb | F | Bb | G | Cm | C#dim7 | D7 | D7 )",
    .parts = boss_march_parts,
};

}  // namespace bedwars::songs
