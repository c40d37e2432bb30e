#include "games/gladiator/sound/songs.hpp"

#include "engine/audio/drums.hpp"
#include "games/gladiator/sound/band.hpp"

namespace gladiator::songs {
namespace {

using namespace audio;
using namespace band;

constexpr std::string_view march_tune = R"(
    muster: clash:
        d4! - - (d4 d4) a4! - - - | g4 (f4 e4) f4 g4 a4 - d4 - |
        bb4! - - (bb4 bb4) d5 - c5 bb4 | a4 - - - f4 - c5 - |
        bb4! - - (a4 g4) d5 - bb4 - | a4 - - (g4 f4) a4 - d4 - |
        f4 - g4 f4 e4 - c#4 e4 | d4! - - - - - . . )";

constexpr std::array march_parts{
    Part{.instrument = french_horn,
         .placement = {.gain = 0.75F, .pan = -0.25F, .echo = 0.3F},
         .notes = march_tune},
    Part{.instrument = trombone,
         .placement = {.gain = 0.5F, .pan = 0.2F, .echo = 0.2F},
         .transpose = -12,
         .notes = march_tune},
    Part{
        .instrument = trumpet, .placement = {.gain = 0.7F, .pan = 0.15F, .echo = 0.3F}, .notes = R"(
    muster: . | . | . | . . (c5? c5?) (c5? c5?) f5? . . . | . | . | . | . . (a4 a4) (a4 a4) d5 . a4 c#5 |
    clash:  d5! - - (d5 d5) a5! - - - | g5 (f5 e5) f5 g5 a5 - d5 - |
            bb5! - - (bb5 bb5) d6 - c6 bb5 | a5 - - - f5 - c6 - |
            bb5! - - (a5 g5) d6 - bb5 - | a5 - - (g5 f5) a5 - d5 - |
            f5 - g5 f5 e5 - c#5 e5 | d5! - - - - - . . |
    glory:  c5 - - (c5 c5) f5! - - - | e5 - d5 c5 g5 - - - |
            f5 - - (e5 d5) a5! - f5 - | e5 - - - c5 - a4 - |
            d5 - - (d5 d5) f5 - bb5! - | a5 - - g5 f5 - c5 - |
            d5 - g5 - bb5 - a5 g5 | a5! - - - e5 - c#5 - )"},
    Part{.instrument = trombone,
         .placement = {.gain = 0.3F, .pan = -0.4F, .echo = 0.25F},
         .lowest = pitch("f3"),
         .hold = 0.7F,
         .notes = R"(
    clash: glory: * . . (* *) * . *? . |
    shields: *! . . *! . . *! . | . | *! . . *! . . *! . | *! . * * *! - - . )"},
    Part{.instrument = choir,
         .placement = {.gain = 0.25F, .pan = 0.3F, .echo = 0.45F},
         .lowest = pitch("c4"),
         .notes = "glory: *"},
    Part{.instrument = spiccato,
         .placement = {.gain = 0.34F, .pan = 0.5F, .echo = 0.2F},
         .lowest = pitch("g3"),
         .notes = "muster: clash: shields: 1! (1 1) 3 (1 1) 5! (1 1) 3 5"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.6F, .echo = 0.05F},
         .lowest = pitch("f1"),
         .hold = 0.75F,
         .notes = "muster: clash: glory: shields: 1! - . 1 8 - 1 8?"},
    Part{.instrument = war_drum, .placement = {.gain = 0.62F, .echo = 0.18F}, .notes = R"(
    muster: clash: glory: x! . . x x! . x? . | x! . . x x! . (x? x?) x |
    shields: x! . x? x! . x? x! . | x! (x x) x x! (x x) x x! x )"},
    Part{.instrument = snare, .placement = {.gain = 0.42F, .pan = -0.2F, .echo = 0.2F}, .notes = R"(
    muster: clash: glory: shields:
        x (x? x?) x! (x? x?) x (x? x? x?) x! x? | x (x? x?) x! . (x? x?) (x? x) x! (x x) )"},
    Part{.instrument = timpani,
         .placement = {.gain = 0.45F, .pan = 0.25F, .echo = 0.2F},
         .lowest = pitch("f2"),
         .notes = "clash: glory: shields: 1 . . . . . . . | 1 . . . 1? (1? 1?) 1 1"},
    Part{.instrument = cymbal,
         .placement = {.gain = 0.35F, .pan = 0.35F, .echo = 0.3F},
         .notes = "clash: glory: shields: x | . | . | ."},
};

constexpr std::array road_parts{
    Part{.instrument = french_horn,
         .placement = {.gain = 0.7F, .pan = -0.2F, .echo = 0.4F},
         .notes = R"(
    lane:   f4 - - (f4 f4) c5 - - - | bb4 (a4 g4) a4 bb4 c5 - f4 - |
            d5 - - (d5 d5) f5 - e5 d5 | c5 - - - a4 - - . |
            bb4 - - (a4 g4) d5 - bb4 - | a4 - - (g4 f4) a4 - d4 - |
            f4 - g4 a4 g4 - e4 g4 | f4 - - - - - . . |
    meadow: f4? | e4? | d4? | c4? | d4? | f4? | g4? - - - bb4? - - - | g4? )"},
    Part{.instrument = flute, .placement = {.gain = 0.55F, .pan = 0.2F, .echo = 0.4F}, .notes = R"(
    lane:   . | . | . | . . f5? g5? a5? - c6? - | . | . | . | . . . . a4 c5 f5 e5 |
    meadow: d5 - - (d5 d5) a5 - - - | g5 - e5 - c5 - e5 - |
            f5 - - (f5 g5) bb5 - a5 g5 | a5 - - - f5 - - . |
            g5 - - (f5 g5) bb5 - d5 - | f5 - - (e5 f5) a5 - d5 - |
            d5 - f5 - bb5 - a5 f5 | g5 - - - - - . . )"},
    Part{.instrument = pizzicato,
         .placement = {.gain = 0.42F, .pan = 0.45F, .echo = 0.3F},
         .lowest = pitch("f3"),
         .notes = "lane: meadow: 1 5 3' 5 8 5? 3' 5?"},
    Part{.instrument = strings,
         .placement = {.gain = 0.15F, .pan = -0.45F, .echo = 0.4F},
         .lowest = pitch("g3"),
         .notes = "lane: meadow: *"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.42F, .echo = 0.05F},
         .lowest = pitch("bb1"),
         .notes = "lane: meadow: 1 - . . 1 - . 5?"},
    Part{.instrument = war_drum,
         .placement = {.gain = 0.28F, .echo = 0.2F},
         .notes = "lane: meadow: x . . x? x . . ."},
    Part{.instrument = snare,
         .placement = {.gain = 0.16F, .pan = -0.3F, .echo = 0.25F},
         .notes = "lane: meadow: . . x (x? x?) . . x x?"},
};

/// The call again, with its fifth flattened.
constexpr std::string_view boss_tune = R"(
    looming: wrath:
        d4! - - (d4 d4) a4! - - - | bb4 - a4 g4 eb4 - - - |
        d4! - - (d4 d4) ab4! - - - | g4 - f4 eb4 g4 - bb4 - |
        d5! - - (d5 d5) bb4 - g4 - | eb5! - - (d5 c5) bb4 - g4 - |
        a4 - bb4 a4 c#5 - e5 - | a4! - . a4! . a4! - . )";

constexpr std::array boss_parts{
    Part{.instrument = trombone,
         .placement = {.gain = 0.85F, .pan = -0.15F, .echo = 0.22F},
         .transpose = -12,
         .notes = boss_tune},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.6F, .pan = 0.25F, .echo = 0.3F},
         .notes = boss_tune},
    Part{.instrument = trumpet, .placement = {.gain = 0.7F, .pan = 0.2F, .echo = 0.3F}, .notes = R"(
    wrath:  . . . . . (d5 d5) f5! . | . . . . . (eb5 eb5) g5! . |
            . . . . . (d5 d5) ab5! . | g5 - - - bb5 - - - |
            g5 | g5 - - - eb5 - - - | e5 - - - a5 - - - | c#6! - . a5! . e5! - . |
    defiance: g5! - - (g5 g5) d6! - - - | c6 bb5 a5 g5 f5 - d5 - |
            eb5! - - (eb5 eb5) bb5! - - - | a5 g5 f5 e5 d5 - f5 - |
            f5 - - (f5 f5) bb5 - d6 - | eb6! - - d6 bb5 - g5 - |
            a5 - e5 a5 c#6 - a5 c#6 | e6! - - - . . . . )"},
    Part{.instrument = choir,
         .placement = {.gain = 0.34F, .pan = -0.35F, .echo = 0.45F},
         .lowest = pitch("a3"),
         .notes = "wrath: defiance: *"},
    Part{.instrument = spiccato,
         .placement = {.gain = 0.42F, .pan = 0.5F, .echo = 0.15F},
         .lowest = pitch("d3"),
         .notes = "looming: wrath: defiance: (1! 1) (1 3) (1 1) (5! 1) (1 3) (1 1) (8! 5) (3 1)"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.65F, .echo = 0.05F},
         .lowest = pitch("g1"),
         .hold = 0.7F,
         .notes = "looming: wrath: defiance: 1! . 1 1! . 1 8! 1"},
    Part{.instrument = war_drum,
         .placement = {.gain = 0.62F, .echo = 0.16F},
         .notes = "looming: wrath: defiance: x! . x? x! . x? x! x? | x! . x? x! . (x? x) x! (x x)"},
    Part{.instrument = snare,
         .placement = {.gain = 0.42F, .pan = -0.25F, .echo = 0.15F},
         .notes = "wrath: defiance: (x? x?) x? x! (x? x?) (x? x?) x? x! (x x) looming: . . . . . . "
                  "x! (x? x?)"},
    Part{.instrument = tubular_bell,
         .placement = {.gain = 0.35F, .pan = -0.4F, .echo = 0.4F},
         .notes = "looming: wrath: d4 | . | ab3 | . | g3 | . | a3 | ."},
    Part{.instrument = cymbal,
         .placement = {.gain = 0.35F, .pan = 0.35F, .echo = 0.3F},
         .notes = "wrath: defiance: x | ."},
};

constexpr std::array fanfare_parts{
    Part{.instrument = trumpet,
         .placement = {.echo = 0.3F},
         .notes = "won: d5+a4 (d5+a4 d5+a4) f#5+d5 (e5 f#5) a5+f#5! - - ."},
    Part{.instrument = trombone, .placement = {.gain = 0.35F}, .notes = "won: * . * . *! - - ."},
    Part{.instrument = timpani,
         .placement = {.gain = 0.6F},
         .notes = "won: d3 . a2 (a2 a2) d3! . . ."},
    Part{.instrument = cymbal, .placement = {.gain = 0.4F}, .notes = "won: . . . . x . . ."},
};

constexpr std::array triumph_parts{
    Part{.instrument = trumpet,
         .placement = {.echo = 0.3F},
         .notes = "won: d5 (d5 d5) a5! - (bb5 a5) bb5 (c6 bb5) c6 | d6+a5+f#5! - - - - . . ."},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.4F, .pan = -0.3F, .echo = 0.3F},
         .lowest = pitch("a3"),
         .notes = "won: * (* *) * - * * * * | *! - - - - . . ."},
    Part{.instrument = tuba,
         .placement = {.gain = 0.6F},
         .lowest = pitch("a1"),
         .notes = "won: 1 - 1 - 1 - 1 - | 1! - - - - . . ."},
    Part{.instrument = timpani,
         .placement = {.gain = 0.55F},
         .lowest = pitch("a2"),
         .notes = "won: 1 . 1 . 1 1? 1 (1 1) | (1! 1?) (1? 1?) (1? 1?) (1 1) 1! . . ."},
    Part{.instrument = cymbal, .placement = {.gain = 0.45F}, .notes = "won: x? | x"},
};

constexpr std::array defeat_parts{
    Part{.instrument = french_horn,
         .placement = {.echo = 0.4F},
         .notes = "lost: bb4 (a4 g4) f4 e4 d4 - - ."},
    Part{.instrument = trombone,
         .placement = {.gain = 0.35F, .echo = 0.3F},
         .notes = "lost: * - * - * - - ."},
    Part{.instrument = war_drum,
         .placement = {.gain = 0.6F, .echo = 0.3F},
         .notes = "lost: x . . x? x! . . ."},
};

}  // namespace

constexpr Song march{.beats_per_minute = 120,
                     .room = {.seconds = 1.5F},
                     .form = "muster clash glory shields",
                     .chords = R"(
    muster: clash: Dm | Dm | Bb | F | Gm | Dm | Bb A | Dm |
    glory: F | C | Dm | Am | Bb | F | Gm | A |
    shields: Dm | Dm | Bb | A )",
                     .parts = march_parts};

constexpr Song road{.beats_per_minute = 92,
                    .room = {.seconds = 1.7F},
                    .loudness = 0.105F,
                    .form = "lane meadow",
                    .chords = R"(
    lane: F | F | Bb | F | Gm | Dm | Bb C | F |
    meadow: Dm | Am | Bb | F | Gm | Dm | Bb | C )",
                    .parts = road_parts};

constexpr Song boss{.beats_per_minute = 152,
                    .room = {.seconds = 1.4F},
                    .loudness = 0.15F,
                    .form = "looming wrath defiance",
                    .chords = R"(
    looming: wrath: Dm | Eb | Ddim | Eb | Gm | Eb | A | A |
    defiance: Gm | Dm | Eb | Dm | Bb | Eb | A | A )",
                    .parts = boss_parts};

constexpr Song fanfare{.beats_per_minute = 144,
                       .room = {.seconds = 0.9F},
                       .form = "won",
                       .chords = "won: D",
                       .parts = fanfare_parts};
constexpr Song triumph{.beats_per_minute = 152,
                       .room = {.seconds = 0.9F},
                       .form = "won",
                       .chords = "won: D D Bb C | D",
                       .parts = triumph_parts};
constexpr Song defeat{.beats_per_minute = 88,
                      .room = {.seconds = 1},
                      .loudness = 0.11F,
                      .form = "lost",
                      .chords = "lost: Gm A Dm Dm",
                      .parts = defeat_parts};

}  // namespace gladiator::songs
