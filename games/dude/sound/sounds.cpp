#include "games/dude/sound/sounds.hpp"

#include <array>

#include "engine/audio/drums.hpp"
#include "engine/audio/effect.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/dude/sound/dread.hpp"
#include "games/dude/sound/gags.hpp"
#include "games/dude/sound/songs.hpp"

// Effects with a tune keep to C major and A minor, the keys of the lobby and the disco, but for
// those of the haunted house, which is on D.

namespace dude {
namespace {

using namespace audio;
using namespace gags;

constexpr Room hall{.seconds = 1.1F};

Clip elevator() { return render_loop(songs::elevator); }
Clip funk() { return render_loop(songs::funk); }
Clip drone() { return render_loop(songs::drone); }
Clip howling_wind() { return render_loop(songs::howling_wind); }
Clip fanfare() { return render_once(songs::fanfare); }

Clip click() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("c6")},
      {.instrument = wood_block, .pitch = pitch("g3"), .gain = 0.3F},
  };
  return render_effect({.peak = 0.34F, .echo = 0}, hits);
}

Clip footstep() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::soft_tap, .pitch = pitch("d3")},
      {.instrument = rubber_sole, .pitch = pitch("e5"), .at = 0.012F, .gain = 0.3F},
  };
  return render_effect({.peak = 0.22F, .echo = 0}, hits);
}

Clip boing() {
  return render_effect({.peak = 0.45F, .echo = 0.03F},
                       {{.instrument = jaw_harp, .pitch = pitch("a3")}});
}

Clip landing() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::soft_tap, .pitch = pitch("a2")},
      {.instrument = props::coconut, .pitch = pitch("c3"), .gain = 0.6F},
      {.instrument = rubber_sole, .pitch = pitch("a4"), .at = 0.02F, .gain = 0.2F},
  };
  return render_effect({.peak = 0.36F, .echo = 0}, hits);
}

Clip oof() {
  const std::initializer_list<Hit> hits{
      {.instrument = vowel_oo, .pitch = pitch("g#3"), .hold = 0.19F},
      {.instrument = consonant_f, .pitch = pitch("c4"), .at = 0.18F, .hold = 0.11F, .gain = 0.2F},
  };
  return render_effect({.peak = 0.75F, .echo = 0.03F}, hits);
}

Clip thud() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("a1")},
      {.instrument = props::coconut, .pitch = pitch("d3"), .gain = 0.6F},
      {.instrument = props::splinter, .pitch = pitch("a4"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.7F, .echo = 0.04F}, hits);
}

Clip ching() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::coin, .pitch = pitch("b6"), .gain = 0.6F},
      {.instrument = shaker, .pitch = pitch("c4"), .gain = 0.3F},
      {.instrument = glockenspiel, .pitch = pitch("e7"), .at = 0.055F},
  };
  return render_effect({.peak = 0.32F, .echo = 0.06F}, hits);
}

Clip whoosh() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::swish, .pitch = pitch("e4")},
      {.instrument = props::swish, .pitch = pitch("b4"), .at = 0.02F},
  };
  return render_effect({.peak = 0.38F, .echo = 0}, hits);
}

Clip shove() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::coconut, .pitch = pitch("a3")},
      {.instrument = snare, .pitch = pitch("e2"), .gain = 0.5F},
      {.instrument = rubber_sole, .pitch = pitch("c6"), .at = 0.02F, .gain = 0.4F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.03F}, hits);
}

Clip gift() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("c5")},
      {.instrument = music_box, .pitch = pitch("e6"), .at = 0.05F},
      {.instrument = music_box, .pitch = pitch("g6"), .at = 0.11F},
      {.instrument = music_box, .pitch = pitch("c7"), .at = 0.17F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.25F}, hits);
}

Clip turbo() {
  const std::initializer_list<Hit> hits{
      {.instrument = engine, .pitch = pitch("e2"), .hold = 0.55F},
      {.instrument = hiss, .pitch = pitch("c7"), .at = 0.1F, .gain = 0.8F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.1F}, hits);
}

Clip bubble() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("c4")},
      {.instrument = props::bubble, .pitch = pitch("g4"), .at = 0.07F},
      {.instrument = props::bubble, .pitch = pitch("c5"), .at = 0.14F},
      {.instrument = props::bubble, .pitch = pitch("g5"), .at = 0.21F},
      {.instrument = music_box, .pitch = pitch("e6"), .at = 0.28F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.3F}, hits);
}

Clip horn() {
  const std::initializer_list<Hit> hits{
      {.instrument = air_horn, .pitch = pitch("a4"), .hold = 0.09F},
      {.instrument = air_horn, .pitch = pitch("c5"), .hold = 0.09F},
      {.instrument = air_horn, .pitch = pitch("a4"), .at = 0.14F, .hold = 0.5F},
      {.instrument = air_horn, .pitch = pitch("c5"), .at = 0.14F, .hold = 0.5F},
      {.instrument = props::thud, .pitch = pitch("a1"), .gain = 0.7F},
  };
  return render_effect({.peak = 0.8F, .echo = 0.2F}, hits);
}

Clip lifeline() {
  const std::initializer_list<Hit> hits{
      {.instrument = glockenspiel, .pitch = pitch("c6")},
      {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.08F},
      {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.16F},
      {.instrument = glockenspiel, .pitch = pitch("c7"), .at = 0.24F},
      {.instrument = strings, .pitch = pitch("c5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
      {.instrument = strings, .pitch = pitch("e5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
      {.instrument = strings, .pitch = pitch("g5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.4F, .room = hall}, hits);
}

Clip join() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("g4")},
      {.instrument = marimba, .pitch = pitch("g5"), .at = 0.05F},
  };
  return render_effect({.peak = 0.34F, .echo = 0.1F}, hits);
}

Clip beep() {
  return render_effect({.peak = 0.4F, .echo = 0.1F},
                       {{.instrument = scoreboard, .pitch = pitch("e5"), .hold = 0.12F}});
}

Clip go() {
  const std::initializer_list<Hit> hits{
      {.instrument = scoreboard, .pitch = pitch("e6"), .hold = 0.4F},
      {.instrument = scoreboard, .pitch = pitch("a5"), .hold = 0.4F},
      {.instrument = cymbal, .pitch = pitch("c3"), .gain = 0.6F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.25F}, hits);
}

Clip call() {
  const std::initializer_list<Hit> hits{
      {.instrument = scoreboard, .pitch = pitch("a5"), .hold = 0.05F},
      {.instrument = scoreboard, .pitch = pitch("c6"), .at = 0.07F, .hold = 0.05F},
      {.instrument = scoreboard, .pitch = pitch("e6"), .at = 0.14F, .hold = 0.05F},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.21F, .gain = 1.6F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.25F}, hits);
}

Clip tiles_drop() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("e1")},
      {.instrument = props::saucepan, .pitch = pitch("a3"), .gain = 0.5F},
      {.instrument = props::spark, .pitch = pitch("a2"), .gain = 0.5F},
      {.instrument = props::rumble, .pitch = pitch("a3"), .at = 0.03F, .gain = 0.7F},
  };
  return render_effect({.peak = 0.75F, .echo = 0.2F}, hits);
}

Clip splash() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("g2")},
      {.instrument = hiss, .pitch = pitch("g6"), .gain = 2.5F},
      {.instrument = props::rumble, .pitch = pitch("c4"), .gain = 0.6F},
      {.instrument = props::bubble, .pitch = pitch("e5"), .at = 0.25F, .gain = 0.25F},
      {.instrument = props::bubble, .pitch = pitch("a4"), .at = 0.34F, .gain = 0.25F},
      {.instrument = props::bubble, .pitch = pitch("g5"), .at = 0.43F, .gain = 0.25F},
      {.instrument = props::bubble, .pitch = pitch("c5"), .at = 0.52F, .gain = 0.25F},
  };
  return render_effect({.peak = 0.7F, .echo = 0.2F}, hits);
}

Clip sizzle() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::bubble, .pitch = pitch("d2")},
      {.instrument = hiss, .pitch = pitch("e8"), .gain = 1.4F},
      {.instrument = hiss, .pitch = pitch("a8"), .at = 0.25F},
      {.instrument = props::splinter, .pitch = pitch("c8"), .at = 0.1F, .gain = 0.3F},
      {.instrument = props::splinter, .pitch = pitch("g7"), .at = 0.26F, .gain = 0.3F},
      {.instrument = props::splinter, .pitch = pitch("d8"), .at = 0.42F, .gain = 0.3F},
  };
  return render_effect({.peak = 0.65F, .echo = 0.1F}, hits);
}

Clip crumble() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::rumble, .pitch = pitch("c3"), .gain = 0.8F},
      {.instrument = props::splinter, .pitch = pitch("e5")},
      {.instrument = props::splinter, .pitch = pitch("a4"), .at = 0.085F},
      {.instrument = props::splinter, .pitch = pitch("c5"), .at = 0.17F},
      {.instrument = props::splinter, .pitch = pitch("f4"), .at = 0.255F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.12F}, hits);
}

Clip geyser() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::rumble, .pitch = pitch("a2")},
      {.instrument = props::swish, .pitch = pitch("c4"), .gain = 2},
      {.instrument = hiss, .pitch = pitch("c6"), .at = 0.05F, .gain = 2},
      {.instrument = hiss, .pitch = pitch("g6"), .at = 0.2F, .gain = 1.2F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.15F}, hits);
}

Clip bumper() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("c3")},
      {.instrument = props::bedspring, .pitch = pitch("e4"), .gain = 0.6F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.08F}, hits);
}

Clip rummage() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::splinter, .pitch = pitch("c6"), .gain = 0.6F},
      {.instrument = wood_block, .pitch = pitch("e2"), .at = 0.06F},
      {.instrument = props::swish, .pitch = pitch("c6"), .at = 0.08F},
      {.instrument = props::saucepan, .pitch = pitch("d6"), .at = 0.19F, .gain = 0.25F},
      {.instrument = wood_block, .pitch = pitch("a2"), .at = 0.28F},
      {.instrument = props::splinter, .pitch = pitch("g5"), .at = 0.33F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.36F, .echo = 0.08F}, hits);
}

Clip key() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::saucepan, .pitch = pitch("a6"), .gain = 0.4F},
      {.instrument = props::saucepan, .pitch = pitch("d7"), .at = 0.05F, .gain = 0.4F},
      {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.12F},
      {.instrument = glockenspiel, .pitch = pitch("f#6"), .at = 0.21F},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.3F},
      {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.39F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.35F, .room = hall}, hits);
}

Clip creak() {
  return render_effect({.peak = 0.42F, .echo = 0.25F},
                       {{.instrument = hinge, .pitch = pitch("g1"), .hold = 0.7F}});
}

Clip bang() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("c2")},
      {.instrument = wood_block, .pitch = pitch("c1"), .gain = 1.2F},
      {.instrument = props::splinter, .pitch = pitch("e5")},
      {.instrument = props::saucepan, .pitch = pitch("g4"), .at = 0.04F, .gain = 0.15F},
  };
  return render_effect({.peak = 0.8F, .echo = 0.25F}, hits);
}

Clip bell() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::clock_bell, .pitch = pitch("a6"), .hold = 0.12F},
      {.instrument = props::clock_bell, .pitch = pitch("a6"), .at = 0.24F, .hold = 0.16F},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.38F, .gain = 0.9F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.3F, .room = hall}, hits);
}

Clip sting() {
  const std::initializer_list<Hit> hits{
      {.instrument = dread::old_piano, .pitch = pitch("d2")},
      {.instrument = dread::old_piano, .pitch = pitch("g#2")},
      {.instrument = dread::old_piano, .pitch = pitch("d5")},
      {.instrument = dread::old_piano, .pitch = pitch("eb5")},
      {.instrument = dread::old_piano, .pitch = pitch("a5")},
      {.instrument = dread::scraped_violin, .pitch = pitch("eb6"), .hold = 0.7F, .gain = 0.5F},
  };
  return render_effect({.peak = 0.82F, .echo = 0.4F, .room = hall}, hits);
}

Clip heartbeat() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("b1")},
      {.instrument = props::thud, .pitch = pitch("g1"), .at = 0.17F, .gain = 0.75F},
  };
  return render_effect({.peak = 0.55F, .echo = 0}, hits);
}

Clip plummet() {
  return render_effect({.peak = 0.42F, .echo = 0.15F},
                       {{.instrument = falling_whistle, .pitch = pitch("a6"), .hold = 1.1F}});
}

Clip wasted() {
  const std::initializer_list<Hit> hits{
      {.instrument = props::thud, .pitch = pitch("e1")},
      {.instrument = timpani, .pitch = pitch("e2")},
      {.instrument = tubular_bell, .pitch = pitch("e3"), .gain = 0.8F},
      {.instrument = props::plunger, .pitch = pitch("g3"), .at = 0.6F, .hold = 0.3F, .gain = 0.4F},
      {.instrument = props::plunger, .pitch = pitch("e3"), .at = 1, .hold = 0.9F, .gain = 0.4F},
  };
  return render_effect({.peak = 0.8F, .echo = 0.4F, .room = hall}, hits);
}

Clip confetti() {
  const std::initializer_list<Hit> hits{
      {.instrument = snare, .pitch = pitch("g3")},
      {.instrument = props::bubble, .pitch = pitch("g4")},
      {.instrument = hiss, .pitch = pitch("c8"), .at = 0.03F, .gain = 0.4F},
      {.instrument = air_horn, .pitch = pitch("g5"), .at = 0.1F, .hold = 0.3F, .gain = 0.25F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.2F}, hits);
}

Clip ratchet() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("c4")},
      {.instrument = props::soft_tap, .pitch = pitch("c5"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.3F, .echo = 0}, hits);
}

Clip suitcase() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("a3")},
      {.instrument = wood_block, .pitch = pitch("c4"), .at = 0.11F},
      {.instrument = props::swish, .pitch = pitch("c5"), .at = 0.2F},
      {.instrument = glockenspiel, .pitch = pitch("c6"), .at = 0.3F, .gain = 0.7F},
      {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.37F, .gain = 0.7F},
      {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.44F, .gain = 0.7F},
      {.instrument = glockenspiel, .pitch = pitch("b6"), .at = 0.51F, .gain = 0.7F},
      {.instrument = glockenspiel, .pitch = pitch("e7"), .at = 0.58F, .gain = 0.7F},
  };
  return render_effect({.peak = 0.62F, .echo = 0.3F, .room = hall}, hits);
}

constexpr auto all = std::to_array<audio::Sound>({
    {"elevator", Kind::music, elevator},
    {"funk", Kind::music, funk},
    {"drone", Kind::music, drone},
    {"howling-wind", Kind::music, howling_wind},
    {"click", Kind::effect, click},
    {"footstep", Kind::effect, footstep},
    {"boing", Kind::effect, boing},
    {"landing", Kind::effect, landing},
    {"oof", Kind::effect, oof},
    {"thud", Kind::effect, thud},
    {"ching", Kind::effect, ching},
    {"whoosh", Kind::effect, whoosh},
    {"shove", Kind::effect, shove},
    {"gift", Kind::effect, gift},
    {"turbo", Kind::effect, turbo},
    {"bubble", Kind::effect, bubble},
    {"horn", Kind::effect, horn},
    {"lifeline", Kind::effect, lifeline},
    {"join", Kind::effect, join},
    {"beep", Kind::effect, beep},
    {"go", Kind::effect, go},
    {"call", Kind::effect, call},
    {"tiles-drop", Kind::effect, tiles_drop},
    {"splash", Kind::effect, splash},
    {"sizzle", Kind::effect, sizzle},
    {"crumble", Kind::effect, crumble},
    {"geyser", Kind::effect, geyser},
    {"bumper", Kind::effect, bumper},
    {"rummage", Kind::effect, rummage},
    {"key", Kind::effect, key},
    {"creak", Kind::effect, creak},
    {"bang", Kind::effect, bang},
    {"bell", Kind::effect, bell},
    {"sting", Kind::effect, sting},
    {"heartbeat", Kind::effect, heartbeat},
    {"plummet", Kind::effect, plummet},
    {"wasted", Kind::effect, wasted},
    {"fanfare", Kind::effect, fanfare},
    {"confetti", Kind::effect, confetti},
    {"ratchet", Kind::effect, ratchet},
    {"suitcase", Kind::effect, suitcase},
});
static_assert(all.size() == static_cast<std::size_t>(dude::Sound::suitcase) + 1);

}  // namespace

std::span<const audio::Sound> sounds() { return all; }

}  // namespace dude
