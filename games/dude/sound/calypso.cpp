// The beach's tune: a calypso in C major, at the 120 beats a minute to which its crowd jumps.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array steel_pan{
    Layer{.wave = Wave::triangle,
          .envelope = {.attack = 0.004F, .decay = 0.7F},
          .sweep = {.semitones = 0.6F, .seconds = 0.04F}},
    Layer{.wave = Wave::saw,
          .gain = 0.9F,
          .envelope = {.attack = 0.02F, .decay = 0.45F},
          .filter = {.pass = Pass::band, .harmonic = 2, .q = 4}},
};

constexpr std::array calypso_parts{
    Part{.instrument = steel_pan,
         .placement = {.gain = 0.75F, .pan = 0.1F, .echo = 0.25F},
         .steps_per_bar = 16,
         .notes = R"(
    shore: e5 . . g5 . . c6 . b5 c6 . g5 . . e5 . | f5 . . a5 . . c6 . d6 c6 . a5 . . . . |
           d5 . . g5 . . b5 . a5 b5 . d6 . . b5 . | c6! . g5 . e5 g5 . c6 . . . . . . . . |
           e6 . . d6 . . c6 . g5 a5 . c6 . . g5 . | a5 . . c6 . . f6 . e6 d6 . c6 . . a5 . |
           b5 . d6 b5 . g5 . f5 . g5 . b5 . . d6 . | c6! . . c6 . . c6 . . . . . . . . . )"},
    Part{.instrument = trumpet,
         .placement = {.gain = 0.45F, .pan = -0.2F, .echo = 0.25F},
         .hold = 0.75F,
         .notes = R"(
    stands: f5+a5! - - f5+a5 - - c5+f5 . | d5+g5 - - g5+b5 - - . . | e5+g5! - - e5+g5 - - b4+e5 . | c5+e5 - - e5+a5 - - . . |
            d5+f5 . f5+a5 . d5+f5 f5+a5 - . | d5+g5 . g5+b5 . d5+g5 g5+b5 - . | e5+c6! - - g5 - e5 g5 . | d5+b5! . . d5+b5 . . . . )"},
    Part{.instrument = marimba,
         .placement = {.gain = 0.35F, .pan = -0.5F},
         .steps_per_bar = 16,
         .lowest = pitch("c4"),
         .notes = "shore: stands: . . * *? . . * . . *? * . . . * *?"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.9F, .echo = 0},
         .lowest = pitch("e2"),
         .notes = "shore: stands: 1 - . 3 5 - 5, ."},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.9F, .echo = 0},
         .steps_per_bar = 4,
         .notes = "shore: stands: x x x x"},
    Part{.instrument = wood_block,
         .placement = {.gain = 0.3F, .pan = 0.4F},
         .steps_per_bar = 16,
         .notes = "shore: stands: x . . x . . x . . . x . x . . ."},
    Part{.instrument = tom,
         .placement = {.gain = 0.35F, .pan = -0.3F},
         .notes = "stands: . g3 . (g3 g3) . d3 . (d3 d3)"},
    Part{.instrument = shaker,
         .placement = {.gain = 0.35F, .pan = 0.3F},
         .steps_per_bar = 16,
         .notes = "shore: stands: x x? x! x? x x? x! x? x x? x! x? x x? x! x?"},
};

}  // namespace

constexpr Song calypso{
    .beats_per_minute = 120,
    .room = {.seconds = 0.8F},
    .form = "shore shore stands",
    .chords = R"(
    shore:  C | F | G | C | C | F | G7 | C |
    stands: F | G | Em | Am | Dm | G | C | G )",
    .parts = calypso_parts,
};

}  // namespace dude::songs
