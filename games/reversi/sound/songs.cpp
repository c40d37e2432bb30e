#include "games/reversi/sound/songs.hpp"

#include "engine/audio/drums.hpp"
#include "games/reversi/sound/band.hpp"

namespace reversi::songs {
namespace {

using namespace audio;
using namespace band;

// All is in C major, so that the pentatonic chimes of the marbles agree with every bar.
constexpr std::array lofi_parts{
    Part{.instrument = warm_piano,
         .placement = {.gain = 0.3F, .pan = -0.2F, .echo = 0.3F},
         .lowest = pitch("f3"),
         .hold = 0.96F,
         .notes = R"(
    dusk: lamp: 3+5+7+9 - - - - 3+5+7? - . | 3+5+7+9 - - 3+5+7? - - - - |
    rain:       * - - - - - - - | * - - - . *? - - )"},
    Part{.instrument = vibraphone,
         .placement = {.gain = 0.36F, .pan = 0.3F, .echo = 0.45F},
         .notes = R"(
    dusk: . . . e5 g5 . a5? e5 | . . d5 . . . . . | . . . c5 e5 . g5? d5 | . . b4 . . . . . |
          . . a4? c5 e5 . . d5 | . . . . b4? d5 e5? . | g5 . . e5? d5 . c5 . | . |
    rain: . . a5 . g5? e5 . . | . . g5 . e5? d5 . . | . e5 . c5? a4 . c5 d5? | e5 . . . d5? . . . )"},
    Part{.instrument = muted_guitar,
         .placement = {.gain = 0.3F, .pan = 0.4F, .echo = 0.35F},
         .notes = R"(
    lamp: . . e4 g4? b4 . (c5? b4?) g4 | a4 . . . . . . . | . . g4 a4? c5 . (d5? c5?) a4 | g4 . . e4? . . . . |
          . . f4 a4? e5 . . d5? | b4 . . g4? . . a4 b4? | c5 . . . e4? . g4? . | a4 . . . g4? . . . )"},
    Part{.instrument = round_bass,
         .placement = {.gain = 0.42F, .echo = 0},
         .lowest = pitch("a1"),
         .notes = R"(
    dusk: lamp: 1 - - . . 1? 5 . | 1 - - 5? 8 - . 5? |
    rain:       1 - - - - - . 5? )"},
    Part{.instrument = bass_drum, .placement = {.gain = 0.5F, .echo = 0.02F}, .notes = R"(
    dusk: lamp: x . . . . x? . . | x . . x? . x . . |
    rain:       x? . . . . . . . | x? . . . . . . . | x? . . . . . . . | x? . . . . x? . x? )"},
    Part{.instrument = brushed_snare,
         .placement = {.gain = 0.34F, .pan = -0.1F, .echo = 0.22F},
         .notes = "dusk: lamp: . . x . . . x . | % | % | . . x . . . x x?"},
    Part{.instrument = hi_hat,
         .placement = {.gain = 0.13F, .pan = 0.3F, .echo = 0.08F},
         .notes = "dusk: lamp: x x? x x? x x? x x? | x x? x . x x? x (x? x?)"},
    Part{.instrument = shaker,
         .placement = {.gain = 0.1F, .pan = -0.45F, .echo = 0.15F},
         .notes = "lamp: rain: . x? x x? . x? x x?"},
    Part{.instrument = hiss,
         .placement = {.gain = 0.016F, .echo = 0.5F},
         .hold = 1,
         .notes = "dusk: lamp: rain: x"},
    Part{.instrument = crackle,
         .placement = {.gain = 0.2F, .pan = -0.3F, .echo = 0},
         .steps_per_bar = 7,
         .notes = R"(
    dusk: lamp: rain: (. c3? .) . (g3 . d3?) . (. . a2) . e3? | . (f3? c3) . . (. b2? .) (a3? . .) . |
                      d3? . . (. g2 .) (c4? e3? .) . . | . (. . e3) . a3? . . (b2? f3? .) )"},
};

constexpr std::string_view fanfare_tune = "all: (g4 c5 e5) g5! (- . e5) (f5 g5 a5) | c6! - - - ";

constexpr std::array fanfare_parts{
    Part{.instrument = trumpet,
         .placement = {.gain = 0.7F, .pan = 0.1F, .echo = 0.3F},
         .steps_per_bar = 4,
         .notes = fanfare_tune},
    Part{.instrument = glockenspiel,
         .placement = {.gain = 0.25F, .pan = 0.4F, .echo = 0.4F},
         .steps_per_bar = 4,
         .transpose = 12,
         .notes = fanfare_tune},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.33F, .pan = -0.3F, .echo = 0.3F},
         .steps_per_bar = 4,
         .lowest = pitch("g3"),
         .notes = "all: . * * * | *! - - -"},
    Part{.instrument = round_bass,
         .placement = {.gain = 0.4F},
         .steps_per_bar = 4,
         .lowest = pitch("c2"),
         .notes = "all: . 1 1 1 | 1 - - -"},
    Part{.instrument = cymbal, .placement = {.gain = 0.3F, .echo = 0.3F}, .notes = "all: . | x"},
};

}  // namespace

constexpr Song lofi{.beats_per_minute = 76,
                    .swing = 0.61F,
                    .room = {.seconds = 1.5F},
                    .loudness = 0.1F,
                    .form = "dusk lamp rain",
                    .chords = R"(
    dusk: Fmaj9 | Em7 | Dm9 | Cmaj9 | Dm9 | G9 | Cmaj9 | Am9
    lamp: Am9 | Dm9 | Fmaj9 | Em7 | Dm9 | G9 | Am9 | Cmaj9
    rain: Fmaj7 | Em7 | Dm7 | Gsus4 G7 )",
                    .parts = lofi_parts};

constexpr Song fanfare{.beats_per_minute = 176,
                       .loudness = 0.12F,
                       .form = "all",
                       .chords = "all: C C F G | C",
                       .parts = fanfare_parts};

}  // namespace reversi::songs
