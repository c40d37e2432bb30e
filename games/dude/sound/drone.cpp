// The haunted house, on D: a drone that never settles, a music box, and a piano that pounces.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/dread.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

constexpr std::array cellar_hum{
    Layer{.gain = 0.5F, .envelope = {.attack = 0.5F, .sustain = 1, .release = 2}},
    Layer{.wave = Wave::saw,
          .gain = 0.5F,
          .ratio = 2.012F,
          .envelope = {.attack = 0.5F, .sustain = 1, .release = 2},
          .tremolo = {.hz = 0.6F, .depth = 0.4F},
          .filter = {.pass = Pass::low,
                     .hz = 190,
                     .q = 3,
                     .octaves = 1.5F,
                     .envelope = {.attack = 3, .decay = 7}}},
};

constexpr std::array drone_parts{
    Part{.instrument = cellar_hum,
         .placement = {.gain = 0.5F, .echo = 0.15F},
         .lowest = pitch("c1"),
         .transpose = 12,
         .hold = 1,
         .notes = "hall: attic: 1 | -"},
    Part{.instrument = dread::old_piano,
         .placement = {.gain = 0.75F, .pan = -0.15F, .echo = 0.45F},
         .notes = R"(
    hall:  . | . . . . . d2+d5+eb5+g#5! . . | . | . . a4? . g#4? . . . | . |
           . . . eb2+a5+bb5+eb6! . . . . |
    attic: . | . | . . . . . . c#2+g5+g#5+c#6! d2+g#5+a5+d6! | . | . . . . f4? . e4? . |
           . . d2+eb5+a5+d6! . . . . . )"},
    Part{.instrument = music_box,
         .placement = {.gain = 0.3F, .pan = 0.45F, .echo = 0.7F},
         .notes = R"(
    hall:  a5 . . . f5 . . . | . | d6 . . . c#6 . . . | . | bb5 . . . g5 . . . | . |
    attic: d6 . a5 . f5 . a5 . | g#5 . . . . . e5 . | c#6 . g#5 . e5 . . . | . |
           d6 . bb5 . g5 . bb5 . | a5 . . . . . . . )"},
    Part{.instrument = dread::scraped_violin,
         .placement = {.gain = 0.1F, .pan = -0.5F, .echo = 0.6F},
         .notes = "hall: . | . | . | . | eb5+a5 | . | attic: . | a5+bb5 | . | . | d6+eb6 | ."},
    Part{.instrument = tom,
         .placement = {.gain = 0.4F, .echo = 0.3F},
         .steps_per_bar = 4,
         .lowest = pitch("d2"),
         .notes = "attic: (x x? . .) . (x x? . .) ."},
};

}  // namespace

constexpr Song drone{
    .beats_per_minute = 76,
    .room = {.seconds = 2.8F},
    .loudness = 0.115F,
    .form = "hall attic",
    .chords = "hall: Dm | % | Dm | % | Eb | % | attic: Dm | % | C#m | % | Eb | %",
    .parts = drone_parts,
};

}  // namespace dude::songs
