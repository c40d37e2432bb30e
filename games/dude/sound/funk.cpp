// The disco's track, in A minor at 120 beats a minute, which the floor's lights keep time with.
#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude::songs {
namespace {

using namespace audio;

/// The saw carries the line on a phone's speaker, which cannot play the sine.
constexpr std::array slap_bass{
    Layer{.wave = Wave::saw,
          .gain = 0.6F,
          .envelope = {.attack = 0.003F, .decay = 0.3F, .sustain = 0.6F, .release = 0.03F},
          .filter = {.pass = Pass::low,
                     .hz = 200,
                     .harmonic = 2,
                     .q = 3,
                     .octaves = 2.8F,
                     .envelope = {.decay = 0.22F}},
          .drive = 1.5F},
    Layer{.gain = 0.5F, .envelope = {.attack = 0.004F, .sustain = 0.8F, .release = 0.03F}},
};

constexpr std::array wah_guitar{
    Layer{.wave = Wave::pulse,
          .width = 0.22F,
          .envelope = {.decay = 0.2F},
          .filter = {.pass = Pass::band,
                     .hz = 600,
                     .q = 3,
                     .octaves = 1.9F,
                     .envelope = {.attack = 0.04F, .decay = 0.2F}}},
};

constexpr std::array rave_lead = pair_of({
    .wave = Wave::saw,
    .gain = 0.6F,
    .envelope = {.attack = 0.004F, .decay = 0.25F, .sustain = 0.55F, .release = 0.08F},
    .vibrato = {.hz = 6, .depth = 0.2F, .onset = 0.3F},
    .filter = {.pass = Pass::low, .hz = 2200, .q = 1.5F, .octaves = 1.5F},
});

constexpr Layer clap_burst(float delay, float decay) {
  return {.wave = Wave::noise,
          .gain = 1.5F,
          .delay = delay,
          .envelope = {.attack = 0.001F, .decay = decay},
          .filter = {.pass = Pass::band, .hz = 1400, .q = 1.3F}};
}
constexpr std::array clap{clap_burst(0, 0.02F), clap_burst(0.011F, 0.02F),
                          clap_burst(0.022F, 0.2F)};

constexpr std::array open_hat{
    Layer{.wave = Wave::noise,
          .envelope = {.decay = 0.28F},
          .filter = {.pass = Pass::band, .hz = 9000, .q = 1.2F}},
};

constexpr std::array riser{
    Layer{.wave = Wave::noise,
          .envelope = {.attack = 3.6F, .sustain = 1, .release = 0.1F},
          .slide = 14,
          .filter = {.pass = Pass::band, .harmonic = 3, .q = 3}},
};

constexpr std::array funk_parts{
    Part{.instrument = slap_bass,
         .placement = {.gain = 0.9F, .echo = 0},
         .steps_per_bar = 16,
         .lowest = pitch("e1"),
         .hold = 0.8F,
         .notes = R"(
    strut: a1! - . a2 . . g2 a2 . a1 . c2 . d2 eb2 e2 | a1! - . a2 . . g2 a2 . . e2 g2 a2! . c2 c#2 |
           d2! - . d3 . . c3 d3 . d2 . f#2 . a2 c3 a2 | d2! - . d3 . . c3 a2 . . g2 . e2 . g1 g#1 |
    climb: 1 . 1 1 8 . 1 . 1 . 1 1 8 . 5 8 |
    drop:  1! . 8 8? 1 . 8 . 1! . 8 8? 1 8 5 8 )"},
    Part{.instrument = wah_guitar,
         .placement = {.gain = 0.42F, .pan = -0.5F},
         .steps_per_bar = 16,
         .lowest = pitch("b3"),
         .notes = "strut: climb: drop: . . * *? . *? * . . *? * . *! . *? *?"},
    Part{.instrument = trumpet,
         .placement = {.gain = 0.42F, .pan = 0.3F, .echo = 0.2F},
         .steps_per_bar = 16,
         .hold = 0.75F,
         .notes = R"(
    strut: a4+e5! . . . . . . . . . . . . . . . | . . . . e5 g5 . a5! . . g5 . e5 d5 e5 . |
           c5+f#5! . . . . . . . . . . . . . . . | . . . . a5 c6 . a5 . . g5 . c5+a5! - . . )"},
    Part{.instrument = rave_lead,
         .placement = {.gain = 0.45F, .pan = 0.1F, .echo = 0.3F},
         .steps_per_bar = 16,
         .hold = 0.8F,
         .notes = R"(
    drop: a5 - . a5 - . c6 - a5 . g5 . e5 - g5 . | g5 - . g5 - . b5 - g5 . e5 . d5 - e5 . |
          e5 - . e5 - . g5 - a5 . c6 . b5 - g5 . | a5! - - - - - . . . . e5 g5 a5 . g5 . |
          a5 - . a5 - . c6 - a5 . g5 . e5 - g5 . | b5 - . b5 - . d6 - b5 . g5 . d6 - e6 . |
          f6! - . e6 - . d6 - c6 . a5 . c6 - d6 . | e6! - - - - - d6 . b5 . g#5 . e5 . . . )"},
    Part{.instrument = strings,
         .placement = {.gain = 0.2F, .pan = 0.45F, .echo = 0.35F},
         .lowest = pitch("a4"),
         .notes = "climb: drop: *"},
    Part{.instrument = marimba,
         .placement = {.gain = 0.4F, .pan = -0.2F, .echo = 0.3F},
         .steps_per_bar = 16,
         .lowest = pitch("d5"),
         .notes = "climb: 1 3 5 8 3 5 8 5 1 3 5 8 3 5 8 3'"},
    Part{.instrument = riser,
         .placement = {.gain = 0.9F},
         .hold = 1,
         .notes = "climb: . | . | x | -"},
    Part{.instrument = bass_drum,
         .placement = {.gain = 1.15F, .echo = 0},
         .steps_per_bar = 4,
         .notes = "strut: drop: x x x x | climb: x x x x | % | % | x x x ."},
    Part{.instrument = clap,
         .placement = {.gain = 0.8F, .echo = 0.2F},
         .steps_per_bar = 4,
         .notes = "strut: drop: . x . x"},
    Part{.instrument = snare,
         .placement = {.gain = 0.45F},
         .notes = "climb: . . x . . . x . | % | x? x? x? x? x x x x | "
                  "(x x?) (x x?) (x x) (x x) (x! x) (x! x) x! ."},
    Part{.instrument = hi_hat,
         .placement = {.gain = 0.4F, .pan = 0.35F},
         .steps_per_bar = 16,
         .notes = "strut: climb: drop: x x? . x? x x? . x? x x? . x? x x? . x"},
    Part{.instrument = open_hat,
         .placement = {.gain = 0.42F, .pan = 0.25F},
         .notes = "strut: drop: . x . x . x . x"},
    Part{.instrument = cymbal, .placement = {.gain = 0.4F}, .notes = "strut: drop: x | . | . | ."},
};

}  // namespace

constexpr Song funk{
    .beats_per_minute = 120,
    .room = {.seconds = 1.1F},
    .loudness = 0.16F,
    .form = "strut strut climb drop",
    .chords = R"(
    strut: Am7 | % | D7 | % |
    climb: Dm7 | Em7 | F | E7 |
    drop:  Fmaj7 | G | Em7 | Am7 | Fmaj7 | G | Dm7 | E7 )",
    .parts = funk_parts,
};

}  // namespace dude::songs
