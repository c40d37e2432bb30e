// The pizza's tune: a tarantella in A minor, with each beat in three.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array accordion = pair_of({
    .wave = Wave::pulse,
    .gain = 0.6F,
    .width = 0.3F,
    .envelope = {.attack = 0.015F, .sustain = 0.9F, .release = 0.05F},
    .filter = {.pass = Pass::low, .hz = 2600},
});

constexpr std::array tarantella_parts{
    Part{.instrument = accordion,
         .placement = {.gain = 0.5F, .pan = 0.1F, .echo = 0.2F},
         .steps_per_bar = 12,
         .hold = 0.8F,
         .notes = R"(
    whirl: a4 c5 e5 a5! - e5 c5 d5 e5 c5 - a4 | d5 f5 a5 d6! - a5 f5 g5 a5 f5 - d5 |
           b4 d5 e5 g#5! - e5 b5 a5 g#5 f5 e5 d5 | c5 d5 e5 a5 - e5 c5 - b4 a4 - . |
           a4 c5 e5 a5! - b5 c6 b5 a5 e5 - c5 | d5 f5 a5 d6! - c6 a5 g5 f5 a5 - f5 |
           e5 f5 e5 b5 - g#5 e5 d5 c5 b4 c5 d5 | c5 - e5 a5! - . a4 - . . . . )"},
    Part{.instrument = trumpet,
         .placement = {.gain = 0.55F, .pan = -0.15F, .echo = 0.25F},
         .steps_per_bar = 12,
         .notes = R"(
    feast: g5! - - - - e5 c5 - e5 g5 - a5 | g5 - - f5 - - d5 - - . . d5 |
           f5! - - - - d5 b4 - d5 f5 - a5 | g5 - - e5 - - c5 - - . . e5 |
           a5! - - - - f5 a5 - b5 c6 - a5 | g5 - - e5 - g5 c6 - - g5 - - |
           f5 - a5 f5 - d5 f5 e5 d5 a5 - f5 | e5! - - g#5 - - b5 - - . . . )"},
    Part{.instrument = pizzicato,
         .placement = {.gain = 0.45F, .pan = -0.45F},
         .steps_per_bar = 12,
         .lowest = pitch("g3"),
         .notes = "whirl: feast: . *? * . *? * . *? * . *? *"},
    Part{.instrument = tuba,
         .placement = {.gain = 0.7F, .echo = 0},
         .steps_per_bar = 4,
         .lowest = pitch("g2"),
         .hold = 0.55F,
         .notes = "whirl: feast: 1 5, 1 5,"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.8F, .echo = 0},
         .steps_per_bar = 4,
         .notes = "whirl: feast: x x? x x?"},
    Part{.instrument = shaker,
         .placement = {.gain = 0.45F, .pan = 0.4F},
         .steps_per_bar = 12,
         .notes = "whirl: feast: x! . x x! x? x x! . x x! x? x"},
    Part{.instrument = cymbal, .placement = {.gain = 0.35F}, .notes = "feast: x | . | . | ."},
};

}  // namespace

constexpr Song tarantella{
    .beats_per_minute = 144,
    .room = {.seconds = 0.9F},
    .form = "whirl whirl feast",
    .chords = R"(
    whirl: Am | Dm | E7 | Am | Am | Dm | E7 | Am |
    feast: C | G7 | G7 | C | F | C | Dm | E7 )",
    .parts = tarantella_parts,
};

}  // namespace dude::songs
