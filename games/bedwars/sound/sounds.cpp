#include "games/bedwars/sound/sounds.hpp"

#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/effect.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/bedwars/sound/songs.hpp"

// Effects with a tune keep to the notes of B flat, so that they agree with both marches.

namespace bedwars {
namespace {

using namespace audio;
using namespace props;

constexpr Room hall{.seconds = 1.1F};

Clip march() { return render_loop(songs::march); }
Clip boss_march() { return render_loop(songs::boss_march); }
Clip lullaby() { return render_loop(songs::lullaby); }
Clip fanfare() { return render_once(songs::fanfare); }

Clip footstep() { return render_effect({.peak = 0.2F, .echo = 0}, {{soft_tap, pitch("g3")}}); }

Clip whoosh() {
  return render_effect({.peak = 0.38F, .echo = 0}, {{swish, pitch("a4")}, {swish, pitch("a3")}});
}

Clip bonk() {
  return render_effect({.peak = 0.55F, .echo = 0.02F},
                       {{coconut, pitch("f4")}, {soft_tap, pitch("d3")}});
}

Clip crunch() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("bb2"), .gain = 0.7F},
      {.instrument = splinter, .pitch = pitch("c7")},
      {.instrument = splinter, .pitch = pitch("e6"), .at = 0.035F},
      {.instrument = splinter, .pitch = pitch("g5"), .at = 0.075F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.05F}, hits);
}

Clip clang() {
  const std::initializer_list<Hit> hits{
      {.instrument = saucepan, .pitch = pitch("f5")},
      {.instrument = splinter, .pitch = pitch("g7"), .gain = 0.2F},
  };
  return render_effect({.peak = 0.5F}, hits);
}

Clip hurt() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("g2"), .gain = 0.5F},
      {.instrument = yelp, .pitch = pitch("g4"), .at = 0.01F, .hold = 0.15F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.05F}, hits);
}

Clip ding() {
  const std::initializer_list<Hit> hits{
      {.instrument = coin, .pitch = pitch("f6"), .gain = 0.5F},
      {.instrument = coin, .pitch = pitch("bb6"), .at = 0.04F},
  };
  return render_effect({.peak = 0.26F, .echo = 0.02F}, hits);
}

Clip level_up() {
  const std::initializer_list<Hit> hits{
      {.instrument = trumpet, .pitch = pitch("bb4"), .hold = 0.06F},
      {.instrument = trumpet, .pitch = pitch("d5"), .at = 0.075F, .hold = 0.06F},
      {.instrument = trumpet, .pitch = pitch("f5"), .at = 0.15F, .hold = 0.06F},
      {.instrument = trumpet, .pitch = pitch("bb5"), .at = 0.225F, .hold = 0.3F},
      {.instrument = french_horn, .pitch = pitch("d5"), .at = 0.225F, .hold = 0.3F, .gain = 0.5F},
      {.instrument = glockenspiel, .pitch = pitch("bb6"), .at = 0.225F, .gain = 0.6F},
      {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.32F, .gain = 0.4F},
      {.instrument = glockenspiel, .pitch = pitch("f7"), .at = 0.41F, .gain = 0.3F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.3F, .room = hall}, hits);
}

Clip perk() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("c6"), .gain = 1.2F},
      {.instrument = music_box, .pitch = pitch("f5")},
      {.instrument = music_box, .pitch = pitch("c6"), .at = 0.05F},
      {.instrument = music_box, .pitch = pitch("d6"), .at = 0.1F},
      {.instrument = music_box, .pitch = pitch("f6"), .at = 0.15F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.3F, .room = hall}, hits);
}

Clip buy() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("c3"), .gain = 0.7F},
      {.instrument = shaker, .gain = 0.8F},
      {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.07F},
      {.instrument = glockenspiel, .pitch = pitch("bb6"), .at = 0.085F},
  };
  return render_effect({.peak = 0.5F}, hits);
}

Clip gate() {
  const std::initializer_list<Hit> hits{
      {.instrument = bubble, .pitch = pitch("f4")},
      {.instrument = bubble, .pitch = pitch("bb4"), .at = 0.06F},
      {.instrument = bubble, .pitch = pitch("d5"), .at = 0.12F},
      {.instrument = bubble, .pitch = pitch("f5"), .at = 0.18F},
      {.instrument = marimba, .pitch = pitch("bb5"), .at = 0.24F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.2F}, hits);
}

Clip bow() {
  const std::initializer_list<Hit> hits{
      {.instrument = bowstring, .pitch = pitch("g3")},
      {.instrument = swish, .pitch = pitch("g5"), .at = 0.02F},
  };
  return render_effect({.peak = 0.36F, .echo = 0.03F}, hits);
}

Clip warning() {
  return render_effect({.peak = 0.36F},
                       {{.instrument = slide_whistle, .pitch = pitch("d4"), .hold = 0.36F}});
}

Clip slam() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("g1")},
      {.instrument = timpani, .pitch = pitch("d2"), .gain = 0.6F},
      {.instrument = rumble, .pitch = pitch("d3")},
      {.instrument = splinter, .pitch = pitch("c5"), .at = 0.02F},
  };
  return render_effect({.peak = 0.85F, .echo = 0.2F}, hits);
}

Clip zap() { return render_effect({.peak = 0.45F}, {{spark, pitch("d4")}}); }

Clip pop() {
  const std::initializer_list<Hit> hits{
      {.instrument = bubble, .pitch = pitch("d5")},
      {.instrument = thud, .pitch = pitch("d3"), .gain = 0.6F},
      {.instrument = snare, .pitch = pitch("g2"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.08F}, hits);
}

Clip heal() {
  const std::initializer_list<Hit> hits{
      {.instrument = flute, .pitch = pitch("d5"), .hold = 0.08F},
      {.instrument = flute, .pitch = pitch("f5"), .at = 0.08F, .hold = 0.08F},
      {.instrument = flute, .pitch = pitch("bb5"), .at = 0.16F, .hold = 0.16F},
      {.instrument = coin, .pitch = pitch("d7"), .at = 0.2F, .gain = 0.2F},
  };
  return render_effect({.peak = 0.36F, .echo = 0.35F, .room = hall}, hits);
}

Clip bed_hit() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("c3")},
      {.instrument = wood_block, .pitch = pitch("d2"), .gain = 0.7F},
      {.instrument = bedspring, .pitch = pitch("bb3"), .at = 0.015F, .gain = 0.5F},
  };
  return render_effect({.peak = 0.52F, .echo = 0.05F}, hits);
}

Clip bed_break() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("bb1")},
      {.instrument = rumble, .pitch = pitch("f3"), .gain = 0.8F},
      {.instrument = splinter, .pitch = pitch("a6")},
      {.instrument = splinter, .pitch = pitch("c6"), .at = 0.06F, .gain = 1.3F},
      {.instrument = splinter, .pitch = pitch("e6"), .at = 0.15F},
      {.instrument = bedspring, .pitch = pitch("f3"), .at = 0.14F, .gain = 0.5F},
      {.instrument = bedspring, .pitch = pitch("d4"), .at = 0.33F, .gain = 0.4F},
      // Planks landing.
      {.instrument = wood_block, .pitch = pitch("g2"), .at = 0.42F, .gain = 0.5F},
      {.instrument = wood_block, .pitch = pitch("d2"), .at = 0.55F, .gain = 0.4F},
      {.instrument = wood_block, .pitch = pitch("bb2"), .at = 0.63F, .gain = 0.25F},
  };
  return render_effect({.peak = 0.88F, .echo = 0.2F, .room = hall}, hits);
}

Clip capture() {
  const std::initializer_list<Hit> hits{
      {.instrument = trumpet, .pitch = pitch("f4"), .hold = 0.06F},
      {.instrument = trumpet, .pitch = pitch("f4"), .at = 0.1F, .hold = 0.06F},
      {.instrument = snare, .gain = 0.4F},
      {.instrument = snare, .at = 0.1F, .gain = 0.4F},
      {.instrument = trumpet, .pitch = pitch("bb4"), .at = 0.2F, .hold = 0.4F},
      {.instrument = trumpet, .pitch = pitch("d5"), .at = 0.2F, .hold = 0.4F, .gain = 0.8F},
      {.instrument = trombone, .pitch = pitch("bb3"), .at = 0.2F, .hold = 0.4F, .gain = 0.7F},
      {.instrument = cymbal, .at = 0.2F, .gain = 0.4F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.3F, .room = hall}, hits);
}

Clip alarm() {
  const std::initializer_list<Hit> hits{
      {.instrument = clock_bell, .pitch = pitch("d6"), .hold = 0.22F},
      {.instrument = clock_bell, .pitch = pitch("bb5"), .at = 0.02F, .hold = 0.22F},
      {.instrument = clock_bell, .pitch = pitch("d6"), .at = 0.4F, .hold = 0.22F},
      {.instrument = clock_bell, .pitch = pitch("bb5"), .at = 0.42F, .hold = 0.22F},
  };
  return render_effect({.peak = 0.5F}, hits);
}

Clip horn() {
  const std::initializer_list<Hit> hits{
      {.instrument = trombone, .pitch = pitch("g3"), .hold = 0.22F},
      {.instrument = tuba, .pitch = pitch("g2"), .hold = 0.22F, .gain = 0.6F},
      {.instrument = trombone, .pitch = pitch("d4"), .at = 0.26F, .hold = 0.65F},
      {.instrument = tuba, .pitch = pitch("d3"), .at = 0.26F, .hold = 0.65F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.45F, .room = hall}, hits);
}

Clip roar() {
  const std::initializer_list<Hit> hits{
      {.instrument = growl, .pitch = pitch("bb2"), .hold = 0.85F},
      {.instrument = growl, .pitch = pitch("e2"), .at = 0.02F, .hold = 0.85F, .gain = 0.7F},
  };
  return render_effect({.peak = 0.82F, .echo = 0.25F, .room = hall}, hits);
}

Clip womp_womp() {
  const std::initializer_list<Hit> hits{
      {.instrument = plunger, .pitch = pitch("db4"), .hold = 0.3F},
      {.instrument = plunger, .pitch = pitch("c4"), .at = 0.4F, .hold = 0.3F},
      {.instrument = plunger, .pitch = pitch("b3"), .at = 0.8F, .hold = 0.3F},
      {.instrument = plunger, .pitch = pitch("bb3"), .at = 1.2F, .hold = 1.1F},
      {.instrument = tuba, .pitch = pitch("bb1"), .at = 2.45F, .hold = 0.14F, .gain = 1.5F},
  };
  return render_effect({.peak = 0.7F, .echo = 0.15F, .room = hall}, hits);
}

Clip click() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("eb3")},
      {.instrument = soft_tap, .pitch = pitch("bb4"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.32F, .echo = 0}, hits);
}

constexpr auto all = std::to_array<audio::Sound>({
    {"march", Kind::music, march},        {"boss-march", Kind::music, boss_march},
    {"lullaby", Kind::music, lullaby},    {"footstep", Kind::effect, footstep},
    {"whoosh", Kind::effect, whoosh},     {"bonk", Kind::effect, bonk},
    {"crunch", Kind::effect, crunch},     {"clang", Kind::effect, clang},
    {"hurt", Kind::effect, hurt},         {"ding", Kind::effect, ding},
    {"level-up", Kind::effect, level_up}, {"perk", Kind::effect, perk},
    {"buy", Kind::effect, buy},           {"gate", Kind::effect, gate},
    {"bow", Kind::effect, bow},           {"warning", Kind::effect, warning},
    {"slam", Kind::effect, slam},         {"zap", Kind::effect, zap},
    {"pop", Kind::effect, pop},           {"heal", Kind::effect, heal},
    {"bed-hit", Kind::effect, bed_hit},   {"bed-break", Kind::effect, bed_break},
    {"capture", Kind::effect, capture},   {"alarm", Kind::effect, alarm},
    {"horn", Kind::effect, horn},         {"roar", Kind::effect, roar},
    {"fanfare", Kind::effect, fanfare},   {"womp-womp", Kind::effect, womp_womp},
    {"click", Kind::effect, click},
});
static_assert(all.size() == static_cast<std::size_t>(bedwars::Sound::click) + 1);

}  // namespace

std::span<const audio::Sound> sounds() { return all; }

}  // namespace bedwars
