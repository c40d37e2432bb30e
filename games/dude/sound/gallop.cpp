// The crown's tune: a pompous gallop in C major, for a court band in a hurry.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array harpsichord{
    Layer{.wave = Wave::pulse,
          .width = 0.15F,
          .envelope = {.attack = 0.002F, .decay = 0.45F},
          .filter =
              {.pass = Pass::low, .harmonic = 4, .octaves = 1.5F, .envelope = {.decay = 0.15F}}},
};

constexpr std::array gallop_parts{
    Part{.instrument = trumpet,
         .placement = {.gain = 0.6F, .pan = 0.15F, .echo = 0.3F},
         .hold = 0.75F,
         .notes = R"(
    pomp: c5! - (g4 g4) c5 e5 - c5 e5 | g5! - f5 e5 d5 - g4 . | a4 - (a4 b4) c5 e5 - a5 g5 | g5 - e5 - b4 - . . |
          f5! - (c5 c5) f5 a5 - g5 f5 | e5 - (c5 c5) e5 g5 - f5 e5 | d5 f5 a5 f5 g5 f5 d5 b4 | c5! - (c5 c5) c5 c5 . . . )"},
    Part{.instrument = flute, .placement = {.gain = 0.6F, .pan = -0.1F, .echo = 0.3F}, .notes = R"(
    chase: a5 (b5 c6) a5 e5 c6 b5 a5 e6 | d6 (c6 b5) g#5 e5 b5 - . . | a5 (b5 c6) a5 e5 c6 d6 e6 c6 | f6! - d6 a5 f5 - . . |
           f5 (g5 a5) c6 a5 f6 e6 d6 c6 | f#5 (g5 a5) c6 a5 d6 c6 b5 a5 | b5 d6 g6! - d6 b5 g5 - | (f6 e6) (d6 c6) b5 a5 g5 . . . )"},
    Part{.instrument = harpsichord,
         .placement = {.gain = 0.35F, .pan = -0.45F},
         .steps_per_bar = 16,
         .lowest = pitch("g3"),
         .notes = "pomp: chase: 1 5 3 5 8 5 3 5 1 5 3 5 8 5 3 5"},
    Part{.instrument = french_horn,
         .placement = {.gain = 0.25F, .pan = 0.45F, .echo = 0.3F},
         .lowest = pitch("e3"),
         .notes = "pomp: *"},
    Part{.instrument = plucked_bass,
         .placement = {.gain = 0.85F, .echo = 0},
         .steps_per_bar = 4,
         .lowest = pitch("e2"),
         .notes = "pomp: 1 5, 1 5, | chase: 1 3 5 3"},
    Part{.instrument = timpani,
         .placement = {.gain = 0.5F},
         .lowest = pitch("f2"),
         .notes = "pomp: 1 . . . . . . 1?"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 0.7F, .echo = 0},
         .steps_per_bar = 4,
         .notes = "pomp: chase: x . x ."},
    Part{.instrument = snare,
         .placement = {.gain = 0.3F, .pan = 0.2F},
         .notes = "pomp: chase: x (x? x?) x! (x? x?) x (x? x?) x! x"},
};

}  // namespace

constexpr Song gallop{
    .beats_per_minute = 148,
    .room = {.seconds = 1.3F},
    .form = "pomp pomp chase",
    .chords = R"(
    pomp:  C | G | Am | Em | F | C | Dm G7 | C |
    chase: Am | E7 | Am | Dm | F | D7 | G | G7 )",
    .parts = gallop_parts,
};

}  // namespace dude::songs
