// The tunes keep to the five notes D, F, G, A and C; the battle's dark middle adds E flat and B
// flat.
#include "games/tubbyverse/sound/songs.hpp"

#include "engine/audio/drums.hpp"
#include "games/tubbyverse/sound/ensemble.hpp"

namespace tubbyverse::songs {
namespace {

using namespace audio;
using namespace ensemble;

constexpr std::array teahouse_parts{
    Part{.instrument = shakuhachi,
         .placement = {.gain = 0.7F, .pan = -0.15F, .echo = 0.4F},
         .notes = R"(
    garden: a4 - - c5 d5 - c5 a4 | f5 - - - d5 - - . | d5 - f5 d5 c5 - a4 - | g4 - - - - - . . |
            a4 - - c5 d5 - f5 g5 | a5 - - g5 f5 - d5 - | c5 - d5 c5 g4 - a4 g4 | f4 - - - - - . . |
    bridge: . | . . . . d5? - f5? - | g5? - - - - - . . | . . . . c5? - d5? - |
            f5 - - - g5 - a5 - | c6 - - - a5 - g5 f5 | g5 - - - d5 - f5 - | g5 - - - - - . . )"},
    Part{.instrument = koto, .placement = {.gain = 0.75F, .pan = 0.2F, .echo = 0.3F}, .notes = R"(
    bridge: d5 f5 (g5 f5) d5 c5 . d5 . | a4 c5 (d5 c5) a4 . . . . | g4 a4 (c5 d5) f5 d5 . c5 . |
            a4 . g4 a4 . . . . | . | . | . | . . . . (d5 c5) (a4 g4) (f4 d4) c4 )"},
    Part{.instrument = koto,
         .placement = {.gain = 0.42F, .pan = 0.45F, .echo = 0.3F},
         .lowest = pitch("f3"),
         .notes = "garden: bridge: 1 5 8 5 3' 8 5 8?"},
    Part{.instrument = strings,
         .placement = {.gain = 0.13F, .pan = -0.4F, .echo = 0.4F},
         .lowest = pitch("a3"),
         .notes = "garden: bridge: *"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.6F, .echo = 0.05F},
         .lowest = pitch("e2"),
         .notes = "garden: bridge: 1 - - . 5, - . 1?"},
    Part{.instrument = taiko,
         .placement = {.gain = 0.35F, .echo = 0.15F},
         .notes = "garden: bridge: x . . . . . x? . | x . . x? . . . ."},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.25F, .pan = -0.5F, .echo = 0.3F},
         .notes = "garden: bridge: . . x . . . x . | . . x . . x? x ."},
};

constexpr std::array battle_parts{
    Part{.instrument = shakuhachi,
         .placement = {.gain = 0.85F, .pan = -0.1F, .echo = 0.25F},
         .notes = R"(
    charge: d5 - - f5 g5 - a5 - | c6 - a5 g5 a5 - - . | g5 - f5 d5 f5 - g5 - | c5 - - d5 g5 - - . |
            d5 - - f5 g5 - a5 - | c6 - d6 - c6 a5 g5 f5 | g5 - f5 g5 a5 - c5 - | d5 - - - - - . . |
    shadow: . | . | . | . | g5 - - - bb5 - a5 g5 | eb5 - - - g5 - - - | a5 - - bb5 a5 - g5 - | a5 - - - - - . . |
    rally:  d6 - - c6 d6 - f6 - | c6 - - a5 g5 - - . | a5 - c6 a5 g5 - f5 - | d5 - f5 g5 a5 - - . |
            d6 - - c6 d6 - f6 - | g6 - f6 d6 c6 - - . | a5 c6 d6 - c6 a5 g5 - | a5 - - - - - . . )"},
    Part{.instrument = shamisen,
         .placement = {.gain = 0.5F, .pan = 0.35F, .echo = 0.12F},
         .lowest = pitch("g3"),
         .notes = "charge: rally: 1! (1 1?) 5 1 8! (5 5?) 1 5 | 1! (1 1?) 5 8 (9 8) 5 (8 5) 1"},
    Part{
        .instrument = shamisen, .placement = {.gain = 0.7F, .pan = 0.2F, .echo = 0.2F}, .notes = R"(
    shadow: d4! (d4 d4) eb4 d4 g4! (g4 a4) bb4 a4 | g4! (eb4 eb4) g4 bb4 (a4 g4) eb4 d4 eb4 |
            d4! (d4 d4) eb4 d4 a4! (a4 bb4) d5 bb4 | (a4 a4) (a4 a4) (bb4 bb4) (a4 a4) g4 eb4 d4 . |
            g3! (g3 g3?) d4 g3 g4 d4 g3 d4 | eb4! (eb4 eb4?) bb3 eb4 g4 eb4 bb3 eb4 |
            a3! (a3 a3?) d4 a3 a4 d4 a3 d4 | (a3 a3) (a3 a3) (d4 d4) (d4 d4) (g4 g4) (g4 g4) (a4 a4) (c5 c5) )"},
    Part{.instrument = koto,
         .placement = {.gain = 0.36F, .pan = -0.5F, .echo = 0.25F},
         .lowest = pitch("f4"),
         .notes = "rally: 8 5 3 1 (3 5) 8 5 3"},
    Part{.instrument = strings,
         .placement = {.gain = 0.16F, .pan = -0.35F, .echo = 0.3F},
         .lowest = pitch("a3"),
         .notes = "charge: shadow: rally: *"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.75F, .echo = 0.03F},
         .lowest = pitch("e2"),
         .notes = "charge: shadow: rally: 1 . 1 1 . 1 5, 1"},
    Part{.instrument = taiko, .placement = {.gain = 0.7F, .echo = 0.14F}, .notes = R"(
    charge: rally: x! . . x x . x? . | x! . x? x . x x . | x! . . x x . x? . | x! . x (x? x) x! (x? x) x x |
    shadow: x! . . . . . x x? | x! . . x? . . x . )"},
    Part{.instrument = tom,
         .placement = {.gain = 0.3F, .pan = 0.4F},
         .lowest = pitch("d4"),
         .notes = "charge: rally: . (x? x?) x! . (x? x?) . x! x? shadow: . . x . . . x ."},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.26F, .pan = -0.55F},
         .lowest = pitch("a3"),
         .notes = "charge: shadow: rally: x x? x (x? x?) x x? (x x?) x?"},
    Part{.instrument = gong,
         .placement = {.gain = 0.35F, .echo = 0.3F},
         .steps_per_bar = 1,
         .notes = "shadow: rally: d3 | . | . | . | . | . | . | ."},
};

constexpr std::array victory_parts{
    Part{.instrument = shakuhachi,
         .placement = {.echo = 0.3F},
         .notes = "end: c5 d5 f5 g5 a5 - g5 c6 | f6! - - - . . . ."},
    Part{.instrument = koto,
         .placement = {.gain = 0.6F, .pan = 0.3F},
         .lowest = pitch("f3"),
         .notes = "end: (1 5) (8 5) (1 5) (8 5) (1 5) (8 5) (1 5) 8 | * - - - . . . ."},
    Part{.instrument = taiko,
         .placement = {.gain = 0.7F},
         .notes = "end: x! . x x x! . (x x) x | x! . . . . . . ."},
};

constexpr std::array defeat_parts{
    Part{.instrument = shakuhachi,
         .placement = {.echo = 0.4F},
         .notes = "end: a5 g5 eb5 - d5 - - -"},
    Part{.instrument = koto,
         .placement = {.gain = 0.6F, .pan = 0.3F},
         .lowest = pitch("d3"),
         .notes = "end: * . . . * . . ."},
    Part{.instrument = taiko, .placement = {.gain = 0.5F}, .notes = "end: . . . . x . . ."},
};

}  // namespace

constexpr Song teahouse{
    .beats_per_minute = 96,
    .room = {.seconds = 1.6F},
    .loudness = 0.11F,
    .form = "garden bridge",
    .chords = R"(
    garden: F | Dm | Bb | Csus2 | F | Dm | Gm Csus2 | F |
    bridge: Bb | F | Gm | Dm | Bb | F | Gm | Csus4 )",
    .parts = teahouse_parts,
};

constexpr Song battle{
    .beats_per_minute = 148,
    .room = {.seconds = 1.1F},
    .loudness = 0.135F,
    .form = "charge charge shadow rally",
    .chords = R"(
    charge: Dm | F | Bb | Csus2 | Dm | F | Gm Am | Dm |
    shadow: Dsus4 | Eb | Dsus4 | Dsus4 | Gm | Eb | Dsus4 | Asus4 |
    rally:  Bb | C | F | Dm | Bb | C | Dm Gm | Asus4 )",
    .parts = battle_parts,
};

constexpr Song victory{.beats_per_minute = 170,
                       .room = {.seconds = 1},
                       .form = "end",
                       .chords = "end: Bb Csus2 | F",
                       .parts = victory_parts};
constexpr Song defeat{.beats_per_minute = 120,
                      .room = {.seconds = 1},
                      .loudness = 0.1F,
                      .form = "end",
                      .chords = "end: Eb Dm",
                      .parts = defeat_parts};

}  // namespace tubbyverse::songs
