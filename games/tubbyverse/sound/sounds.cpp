#include "games/tubbyverse/sound/sounds.hpp"

#include "engine/audio/drums.hpp"
#include "engine/audio/effect.hpp"
#include "engine/audio/props.hpp"
#include "games/tubbyverse/sound/ensemble.hpp"
#include "games/tubbyverse/sound/songs.hpp"

namespace tubbyverse {
namespace {

using namespace audio;
using namespace audio::props;
using namespace ensemble;

Clip teahouse() { return render_loop(songs::teahouse); }
Clip battle() { return render_loop(songs::battle); }
Clip victory() { return render_once(songs::victory); }
Clip defeat() { return render_once(songs::defeat); }

Clip click() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("g3")},
      {.instrument = coin, .pitch = pitch("d5"), .gain = 0.25F},
  };
  return render_effect({.peak = 0.34F, .echo = 0}, hits);
}

Clip footstep() {
  const std::initializer_list<Hit> hits{
      {.instrument = soft_tap, .pitch = pitch("c3")},
      {.instrument = shaker, .pitch = pitch("c3"), .gain = 0.3F},
  };
  return render_effect({.peak = 0.14F, .echo = 0}, hits);
}

Clip swing() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("a5")},
  };
  return render_effect({.peak = 0.36F, .echo = 0}, hits);
}

Clip heavy_swing() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("c5")},
      {.instrument = swish, .pitch = pitch("g5"), .at = 0.04F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.48F, .echo = 0.03F}, hits);
}

Clip hit() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("d2")},
      {.instrument = coconut, .pitch = pitch("a3"), .gain = 0.7F},
      {.instrument = splinter, .pitch = pitch("d6"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.62F, .echo = 0.03F}, hits);
}

Clip heavy_hit() {
  const std::initializer_list<Hit> hits{
      {.instrument = taiko, .pitch = pitch("c3")},
      {.instrument = splinter, .pitch = pitch("a5"), .gain = 0.8F},
      {.instrument = saucepan, .pitch = pitch("d5"), .gain = 0.25F},
  };
  return render_effect({.peak = 0.8F, .echo = 0.1F}, hits);
}

Clip dash() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("f4")},
      {.instrument = soft_tap, .pitch = pitch("a2"), .gain = 0.3F},
  };
  return render_effect({.peak = 0.36F, .echo = 0}, hits);
}

Clip dodge() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("d6"), .gain = 0.6F},
      {.instrument = glockenspiel, .pitch = pitch("a5")},
      {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.06F},
  };
  return render_effect({.peak = 0.45F, .echo = 0.2F}, hits);
}

Clip warning() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("c4")},
      {.instrument = wood_block, .pitch = pitch("f4"), .at = 0.07F},
  };
  return render_effect({.peak = 0.32F, .echo = 0.05F}, hits);
}

Clip charge() {
  const std::initializer_list<Hit> hits{
      {.instrument = gathering, .pitch = pitch("d3"), .hold = 0.4F},
  };
  return render_effect({.peak = 0.4F, .echo = 0.1F}, hits);
}

Clip shockwave() {
  const std::initializer_list<Hit> hits{
      {.instrument = taiko, .pitch = pitch("a2")},
      {.instrument = rumble, .pitch = pitch("d2"), .gain = 0.6F},
      {.instrument = swish, .pitch = pitch("d5"), .gain = 0.7F},
  };
  return render_effect({.peak = 0.72F, .echo = 0.18F}, hits);
}

Clip finisher_charge() {
  const std::initializer_list<Hit> hits{
      {.instrument = gathering, .pitch = pitch("a2"), .hold = 0.85F},
      {.instrument = taiko, .pitch = pitch("c3")},
      {.instrument = taiko, .pitch = pitch("c3"), .at = 0.3F, .gain = 0.7F},
      {.instrument = taiko, .pitch = pitch("d3"), .at = 0.5F, .gain = 0.8F},
      {.instrument = taiko, .pitch = pitch("f3"), .at = 0.65F},
  };
  return render_effect({.peak = 0.6F, .echo = 0.2F}, hits);
}

Clip finisher() {
  const std::initializer_list<Hit> hits{
      {.instrument = taiko, .pitch = pitch("f2")},
      {.instrument = rumble, .pitch = pitch("a1")},
      {.instrument = gong, .pitch = pitch("d3"), .gain = 0.7F},
      {.instrument = cymbal, .pitch = pitch("c3"), .gain = 0.4F},
  };
  return render_effect({.peak = 0.88F, .echo = 0.25F}, hits);
}

Clip energy_full() {
  const std::initializer_list<Hit> hits{
      {.instrument = koto, .pitch = pitch("d5")},
      {.instrument = koto, .pitch = pitch("a5"), .at = 0.05F},
      {.instrument = koto, .pitch = pitch("d6"), .at = 0.1F},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.15F, .gain = 0.5F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.25F}, hits);
}

Clip burn() {
  const std::initializer_list<Hit> hits{
      {.instrument = rumble, .pitch = pitch("d3")},
      {.instrument = splinter, .pitch = pitch("a6"), .at = 0.1F, .gain = 0.3F},
      {.instrument = splinter, .pitch = pitch("d6"), .at = 0.22F, .gain = 0.25F},
  };
  return render_effect({.peak = 0.45F, .echo = 0.08F}, hits);
}

Clip freeze() {
  const std::initializer_list<Hit> hits{
      {.instrument = splinter, .pitch = pitch("d7"), .gain = 0.5F},
      {.instrument = glockenspiel, .pitch = pitch("d7")},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.05F},
      {.instrument = glockenspiel, .pitch = pitch("f7"), .at = 0.11F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.42F, .echo = 0.25F}, hits);
}

Clip zap() {
  const std::initializer_list<Hit> hits{
      {.instrument = spark, .pitch = pitch("d4")},
      {.instrument = spark, .pitch = pitch("a4"), .at = 0.09F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.08F}, hits);
}

Clip splash() {
  const std::initializer_list<Hit> hits{
      {.instrument = rumble, .pitch = pitch("a3"), .gain = 0.6F},
      {.instrument = bubble, .pitch = pitch("d5"), .at = 0.03F},
      {.instrument = bubble, .pitch = pitch("a5"), .at = 0.1F, .gain = 0.7F},
      {.instrument = bubble, .pitch = pitch("f5"), .at = 0.19F, .gain = 0.5F},
  };
  return render_effect({.peak = 0.45F, .echo = 0.12F}, hits);
}

Clip chime() {
  const std::initializer_list<Hit> hits{
      {.instrument = tubular_bell, .pitch = pitch("d5")},
      {.instrument = glockenspiel, .pitch = pitch("a6"), .gain = 0.4F},
  };
  return render_effect({.peak = 0.42F, .echo = 0.3F}, hits);
}

Clip wall() {
  const std::initializer_list<Hit> hits{
      {.instrument = bowstring, .pitch = pitch("d2")},
      {.instrument = thud, .pitch = pitch("a1"), .gain = 0.7F},
      {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.02F, .gain = 0.15F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.08F}, hits);
}

Clip body_fall() {
  const std::initializer_list<Hit> hits{
      {.instrument = thud, .pitch = pitch("a1")},
      {.instrument = shaker, .pitch = pitch("c3"), .gain = 0.5F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.03F}, hits);
}

Clip knockout() {
  const std::initializer_list<Hit> hits{
      {.instrument = taiko, .pitch = pitch("a2")},
      {.instrument = splinter, .pitch = pitch("d5")},
      {.instrument = gong, .pitch = pitch("a2"), .at = 0.02F, .gain = 0.8F},
      {.instrument = yelp, .pitch = pitch("a4"), .at = 0.03F, .hold = 0.3F, .gain = 0.35F},
  };
  return render_effect({.peak = 0.88F, .echo = 0.3F}, hits);
}

Clip item_drop() {
  const std::initializer_list<Hit> hits{
      {.instrument = music_box, .pitch = pitch("d6")},
      {.instrument = music_box, .pitch = pitch("a5"), .at = 0.09F},
      {.instrument = music_box, .pitch = pitch("f5"), .at = 0.18F},
  };
  return render_effect({.peak = 0.34F, .echo = 0.25F}, hits);
}

Clip pickup() {
  const std::initializer_list<Hit> hits{
      {.instrument = koto, .pitch = pitch("a4")},
      {.instrument = koto, .pitch = pitch("d5"), .at = 0.06F},
      {.instrument = coin, .pitch = pitch("a5"), .at = 0.12F},
      {.instrument = coin, .pitch = pitch("d6"), .at = 0.18F},
  };
  return render_effect({.peak = 0.5F, .echo = 0.15F}, hits);
}

Clip heal() {
  const std::initializer_list<Hit> hits{
      {.instrument = music_box, .pitch = pitch("f5")},
      {.instrument = music_box, .pitch = pitch("a5"), .at = 0.08F},
      {.instrument = music_box, .pitch = pitch("c6"), .at = 0.16F},
      {.instrument = music_box, .pitch = pitch("f6"), .at = 0.24F},
  };
  return render_effect({.peak = 0.45F, .echo = 0.3F}, hits);
}

Clip opening_gong() {
  const std::initializer_list<Hit> hits{
      {.instrument = gong, .pitch = pitch("d3")},
      {.instrument = taiko, .pitch = pitch("c3"), .gain = 0.6F},
  };
  return render_effect({.peak = 0.75F, .echo = 0.25F}, hits);
}

Clip last_seconds() {
  const std::initializer_list<Hit> hits{
      {.instrument = wood_block, .pitch = pitch("d4")},
  };
  return render_effect({.peak = 0.36F, .echo = 0.1F}, hits);
}

Clip line() {
  const std::initializer_list<Hit> hits{
      {.instrument = koto, .pitch = pitch("a4")},
      {.instrument = koto, .pitch = pitch("d5"), .at = 0.05F, .gain = 0.6F},
  };
  return render_effect({.peak = 0.3F, .echo = 0.2F}, hits);
}

Clip created() {
  const std::initializer_list<Hit> hits{
      {.instrument = koto, .pitch = pitch("f4")},
      {.instrument = koto, .pitch = pitch("a4"), .at = 0.06F},
      {.instrument = koto, .pitch = pitch("c5"), .at = 0.12F},
      {.instrument = koto, .pitch = pitch("f5"), .at = 0.18F},
      {.instrument = glockenspiel, .pitch = pitch("c6"), .at = 0.26F},
      {.instrument = taiko, .pitch = pitch("c3"), .at = 0.26F, .gain = 0.5F},
  };
  return render_effect({.peak = 0.55F, .echo = 0.3F}, hits);
}

Clip deleted() {
  const std::initializer_list<Hit> hits{
      {.instrument = swish, .pitch = pitch("a4")},
      {.instrument = bubble, .pitch = pitch("d4"), .at = 0.05F},
  };
  return render_effect({.peak = 0.4F, .echo = 0.1F}, hits);
}

constexpr auto all = std::to_array<audio::Sound>({
    {"teahouse", Kind::music, teahouse},
    {"battle", Kind::music, battle},
    {"click", Kind::effect, click},
    {"footstep", Kind::effect, footstep},
    {"swing", Kind::effect, swing},
    {"heavy-swing", Kind::effect, heavy_swing},
    {"hit", Kind::effect, hit},
    {"heavy-hit", Kind::effect, heavy_hit},
    {"dash", Kind::effect, dash},
    {"dodge", Kind::effect, dodge},
    {"warning", Kind::effect, warning},
    {"charge", Kind::effect, charge},
    {"shockwave", Kind::effect, shockwave},
    {"finisher-charge", Kind::effect, finisher_charge},
    {"finisher", Kind::effect, finisher},
    {"energy-full", Kind::effect, energy_full},
    {"burn", Kind::effect, burn},
    {"freeze", Kind::effect, freeze},
    {"zap", Kind::effect, zap},
    {"splash", Kind::effect, splash},
    {"chime", Kind::effect, chime},
    {"wall", Kind::effect, wall},
    {"thud", Kind::effect, body_fall},
    {"knockout", Kind::effect, knockout},
    {"item-drop", Kind::effect, item_drop},
    {"pickup", Kind::effect, pickup},
    {"heal", Kind::effect, heal},
    {"gong", Kind::effect, opening_gong},
    {"clock", Kind::effect, last_seconds},
    {"line", Kind::effect, line},
    {"victory", Kind::effect, victory},
    {"defeat", Kind::effect, defeat},
    {"created", Kind::effect, created},
    {"deleted", Kind::effect, deleted},
});
static_assert(all.size() == static_cast<std::size_t>(tubbyverse::Sound::deleted) + 1);

}  // namespace

std::span<const audio::Sound> sounds() { return all; }

}  // namespace tubbyverse
