#include "games/tubbyverse/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
#include "engine/audio/props.hpp"
#include "games/tubbyverse/sound/ensemble.hpp"
#include "games/tubbyverse/sound/songs.hpp"

namespace tubbyverse {
namespace {

using namespace audio;
using namespace audio::props;
using namespace ensemble;

constexpr Hit click[]{
    {.instrument = wood_block, .pitch = pitch("g3")},
    {.instrument = coin, .pitch = pitch("d5"), .gain = 0.25F},
};

constexpr Hit footstep[]{
    {.instrument = soft_tap, .pitch = pitch("c3")},
    {.instrument = shaker, .pitch = pitch("c3"), .gain = 0.3F},
};

constexpr Hit swing[]{
    {.instrument = swish, .pitch = pitch("a5")},
};

constexpr Hit heavy_swing[]{
    {.instrument = swish, .pitch = pitch("c5")},
    {.instrument = swish, .pitch = pitch("g5"), .at = 0.04F, .gain = 0.6F},
};

constexpr Hit hit[]{
    {.instrument = thud, .pitch = pitch("d2")},
    {.instrument = coconut, .pitch = pitch("a3"), .gain = 0.7F},
    {.instrument = splinter, .pitch = pitch("d6"), .gain = 0.5F},
};

constexpr Hit heavy_hit[]{
    {.instrument = taiko, .pitch = pitch("c3")},
    {.instrument = splinter, .pitch = pitch("a5"), .gain = 0.8F},
    {.instrument = saucepan, .pitch = pitch("d5"), .gain = 0.25F},
};

constexpr Hit dash[]{
    {.instrument = swish, .pitch = pitch("f4")},
    {.instrument = soft_tap, .pitch = pitch("a2"), .gain = 0.3F},
};

constexpr Hit dodge[]{
    {.instrument = swish, .pitch = pitch("d6"), .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("a5")},
    {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.06F},
};

constexpr Hit warning[]{
    {.instrument = wood_block, .pitch = pitch("c4")},
    {.instrument = wood_block, .pitch = pitch("f4"), .at = 0.07F},
};

constexpr Hit charge[]{
    {.instrument = gathering, .pitch = pitch("d3"), .hold = 0.4F},
};

constexpr Hit shockwave[]{
    {.instrument = taiko, .pitch = pitch("a2")},
    {.instrument = rumble, .pitch = pitch("d2"), .gain = 0.6F},
    {.instrument = swish, .pitch = pitch("d5"), .gain = 0.7F},
};

constexpr Hit finisher_charge[]{
    {.instrument = gathering, .pitch = pitch("a2"), .hold = 0.85F},
    {.instrument = taiko, .pitch = pitch("c3")},
    {.instrument = taiko, .pitch = pitch("c3"), .at = 0.3F, .gain = 0.7F},
    {.instrument = taiko, .pitch = pitch("d3"), .at = 0.5F, .gain = 0.8F},
    {.instrument = taiko, .pitch = pitch("f3"), .at = 0.65F},
};

constexpr Hit finisher[]{
    {.instrument = taiko, .pitch = pitch("f2")},
    {.instrument = rumble, .pitch = pitch("a1")},
    {.instrument = gong, .pitch = pitch("d3"), .gain = 0.7F},
    {.instrument = cymbal, .pitch = pitch("c3"), .gain = 0.4F},
};

constexpr Hit energy_full[]{
    {.instrument = koto, .pitch = pitch("d5")},
    {.instrument = koto, .pitch = pitch("a5"), .at = 0.05F},
    {.instrument = koto, .pitch = pitch("d6"), .at = 0.1F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.15F, .gain = 0.5F},
};

constexpr Hit burn[]{
    {.instrument = rumble, .pitch = pitch("d3")},
    {.instrument = splinter, .pitch = pitch("a6"), .at = 0.1F, .gain = 0.3F},
    {.instrument = splinter, .pitch = pitch("d6"), .at = 0.22F, .gain = 0.25F},
};

constexpr Hit freeze[]{
    {.instrument = splinter, .pitch = pitch("d7"), .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("d7")},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.05F},
    {.instrument = glockenspiel, .pitch = pitch("f7"), .at = 0.11F, .gain = 0.6F},
};

constexpr Hit zap[]{
    {.instrument = spark, .pitch = pitch("d4")},
    {.instrument = spark, .pitch = pitch("a4"), .at = 0.09F, .gain = 0.6F},
};

constexpr Hit splash[]{
    {.instrument = rumble, .pitch = pitch("a3"), .gain = 0.6F},
    {.instrument = bubble, .pitch = pitch("d5"), .at = 0.03F},
    {.instrument = bubble, .pitch = pitch("a5"), .at = 0.1F, .gain = 0.7F},
    {.instrument = bubble, .pitch = pitch("f5"), .at = 0.19F, .gain = 0.5F},
};

constexpr Hit chime[]{
    {.instrument = tubular_bell, .pitch = pitch("d5")},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .gain = 0.4F},
};

constexpr Hit wall[]{
    {.instrument = bowstring, .pitch = pitch("d2")},
    {.instrument = thud, .pitch = pitch("a1"), .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.02F, .gain = 0.15F},
};

constexpr Hit body_fall[]{
    {.instrument = thud, .pitch = pitch("a1")},
    {.instrument = shaker, .pitch = pitch("c3"), .gain = 0.5F},
};

constexpr Hit knockout[]{
    {.instrument = taiko, .pitch = pitch("a2")},
    {.instrument = splinter, .pitch = pitch("d5")},
    {.instrument = gong, .pitch = pitch("a2"), .at = 0.02F, .gain = 0.8F},
    {.instrument = yelp, .pitch = pitch("a4"), .at = 0.03F, .hold = 0.3F, .gain = 0.35F},
};

constexpr Hit item_drop[]{
    {.instrument = music_box, .pitch = pitch("d6")},
    {.instrument = music_box, .pitch = pitch("a5"), .at = 0.09F},
    {.instrument = music_box, .pitch = pitch("f5"), .at = 0.18F},
};

constexpr Hit pickup[]{
    {.instrument = koto, .pitch = pitch("a4")},
    {.instrument = koto, .pitch = pitch("d5"), .at = 0.06F},
    {.instrument = coin, .pitch = pitch("a5"), .at = 0.12F},
    {.instrument = coin, .pitch = pitch("d6"), .at = 0.18F},
};

constexpr Hit heal[]{
    {.instrument = music_box, .pitch = pitch("f5")},
    {.instrument = music_box, .pitch = pitch("a5"), .at = 0.08F},
    {.instrument = music_box, .pitch = pitch("c6"), .at = 0.16F},
    {.instrument = music_box, .pitch = pitch("f6"), .at = 0.24F},
};

constexpr Hit opening_gong[]{
    {.instrument = gong, .pitch = pitch("d3")},
    {.instrument = taiko, .pitch = pitch("c3"), .gain = 0.6F},
};

constexpr Hit last_seconds[]{
    {.instrument = wood_block, .pitch = pitch("d4")},
};

constexpr Hit line[]{
    {.instrument = koto, .pitch = pitch("a4")},
    {.instrument = koto, .pitch = pitch("d5"), .at = 0.05F, .gain = 0.6F},
};

constexpr Hit created[]{
    {.instrument = koto, .pitch = pitch("f4")},
    {.instrument = koto, .pitch = pitch("a4"), .at = 0.06F},
    {.instrument = koto, .pitch = pitch("c5"), .at = 0.12F},
    {.instrument = koto, .pitch = pitch("f5"), .at = 0.18F},
    {.instrument = glockenspiel, .pitch = pitch("c6"), .at = 0.26F},
    {.instrument = taiko, .pitch = pitch("c3"), .at = 0.26F, .gain = 0.5F},
};

constexpr Hit deleted[]{
    {.instrument = swish, .pitch = pitch("a4")},
    {.instrument = bubble, .pitch = pitch("d4"), .at = 0.05F},
};

constexpr Hit thrust[]{
    {.instrument = swish, .pitch = pitch("e6")},
    {.instrument = swish, .pitch = pitch("a5"), .at = 0.02F, .gain = 0.5F},
};

constexpr Hit cut[]{
    {.instrument = thud, .pitch = pitch("f2"), .gain = 0.8F},
    {.instrument = splinter, .pitch = pitch("a6"), .gain = 0.8F},
    {.instrument = coin, .pitch = pitch("d7"), .gain = 0.2F},
};

constexpr Hit punch[]{
    {.instrument = thud, .pitch = pitch("a1")},
    {.instrument = snare, .pitch = pitch("c3"), .gain = 0.45F},
};

constexpr Hit bow_drawn[]{
    {.instrument = bedspring, .pitch = pitch("d3"), .gain = 0.4F},
    {.instrument = swish, .pitch = pitch("d4")},
};

constexpr Hit twang[]{
    {.instrument = bowstring, .pitch = pitch("a3")},
    {.instrument = swish, .pitch = pitch("d6"), .at = 0.02F, .gain = 0.6F},
};

constexpr Hit arrow_hit[]{
    {.instrument = wood_block, .pitch = pitch("a3")},
    {.instrument = thud, .pitch = pitch("f2"), .gain = 0.7F},
    {.instrument = bedspring, .pitch = pitch("a3"), .at = 0.02F, .gain = 0.25F},
};

constexpr Hit guard_raised[]{
    {.instrument = swish, .pitch = pitch("d5"), .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("d5"), .at = 0.02F, .gain = 0.6F},
};

constexpr Hit block[]{
    {.instrument = saucepan, .pitch = pitch("a5")},
    {.instrument = coin, .pitch = pitch("d6"), .gain = 0.5F},
    {.instrument = wood_block, .pitch = pitch("d4"), .gain = 0.7F},
};

constexpr Hit guard_break[]{
    {.instrument = cymbal, .pitch = pitch("c3"), .gain = 0.6F},
    {.instrument = splinter, .pitch = pitch("d7")},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.04F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.1F, .gain = 0.8F},
    {.instrument = glockenspiel, .pitch = pitch("c#6"), .at = 0.17F, .gain = 0.6F},
};

constexpr Hit fizzle[]{
    {.instrument = spark, .pitch = pitch("a3"), .gain = 0.7F},
    {.instrument = bedspring, .pitch = pitch("d4"), .at = 0.02F},
};

constexpr Hit smash_ready[]{
    {.instrument = coin, .pitch = pitch("a6")},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.04F},
};

constexpr Hit smash[]{
    {.instrument = taiko, .pitch = pitch("g2")},
    {.instrument = thud, .pitch = pitch("d2")},
    {.instrument = splinter, .pitch = pitch("f5")},
    {.instrument = saucepan, .pitch = pitch("a4"), .gain = 0.35F},
};

constexpr Hit bolt[]{
    {.instrument = swish, .pitch = pitch("g4")},
    {.instrument = rumble, .pitch = pitch("a3"), .gain = 0.6F},
    {.instrument = spark, .pitch = pitch("d5"), .gain = 0.3F},
};

constexpr Hit rush_begun[]{
    {.instrument = swish, .pitch = pitch("c4")},
    {.instrument = tom, .pitch = pitch("a2"), .at = 0.03F, .gain = 0.6F},
    {.instrument = tom, .pitch = pitch("c3"), .at = 0.11F, .gain = 0.6F},
    {.instrument = tom, .pitch = pitch("d3"), .at = 0.19F, .gain = 0.6F},
    {.instrument = rumble, .pitch = pitch("d3"), .gain = 0.5F},
};

constexpr Hit mine_armed[]{
    {.instrument = wood_block, .pitch = pitch("a4")},
    {.instrument = coin, .pitch = pitch("a5"), .at = 0.07F, .gain = 0.6F},
};

constexpr Hit toss[]{
    {.instrument = swish, .pitch = pitch("d5")},
    {.instrument = bubble, .pitch = pitch("a4"), .gain = 0.35F},
};

constexpr Hit grab[]{
    {.instrument = coconut, .pitch = pitch("d4")},
    {.instrument = bubble, .pitch = pitch("a5"), .at = 0.04F, .gain = 0.7F},
};

constexpr Hit falling_toy[]{
    {.instrument = flute, .pitch = pitch("a6"), .hold = 0.08F},
    {.instrument = flute, .pitch = pitch("f6"), .at = 0.1F, .hold = 0.08F, .gain = 0.8F},
    {.instrument = flute, .pitch = pitch("d6"), .at = 0.2F, .hold = 0.1F, .gain = 0.6F},
};

constexpr Hit shatter[]{
    {.instrument = splinter, .pitch = pitch("d6")},
    {.instrument = coconut, .pitch = pitch("a4"), .gain = 0.7F},
    {.instrument = splinter, .pitch = pitch("a6"), .at = 0.07F, .gain = 0.5F},
    {.instrument = coin, .pitch = pitch("f6"), .at = 0.12F, .gain = 0.25F},
};

constexpr Hit splat[]{
    {.instrument = soft_tap, .pitch = pitch("c3")},
    {.instrument = shaker, .pitch = pitch("c3"), .at = 0.01F},
    {.instrument = rumble, .pitch = pitch("d4"), .gain = 0.4F},
};

constexpr Hit blast[]{
    {.instrument = taiko, .pitch = pitch("e2")},
    {.instrument = rumble, .pitch = pitch("c2")},
    {.instrument = splinter, .pitch = pitch("d4"), .gain = 0.8F},
};

constexpr Hit tremor[]{
    {.instrument = rumble, .pitch = pitch("g1")},
    {.instrument = rumble, .pitch = pitch("a1"), .at = 0.35F},
    {.instrument = timpani, .pitch = pitch("d2"), .gain = 0.4F},
    {.instrument = timpani, .pitch = pitch("d2"), .at = 0.3F, .gain = 0.5F},
    {.instrument = rumble, .pitch = pitch("c2"), .at = 0.7F},
    {.instrument = timpani, .pitch = pitch("d2"), .at = 0.6F, .gain = 0.6F},
};

constexpr Hit toll[]{
    {.instrument = tubular_bell, .pitch = pitch("d4")},
    {.instrument = gong, .pitch = pitch("a2"), .gain = 0.6F},
    {.instrument = tubular_bell, .pitch = pitch("g#3"), .at = 0.45F},
};

constexpr Hit sting[]{
    {.instrument = spark, .pitch = pitch("d3")},
    {.instrument = soft_tap, .pitch = pitch("a2"), .gain = 0.6F},
};

constexpr Hit roar[]{
    {.instrument = growl, .pitch = pitch("a2"), .hold = 0.8F},
    {.instrument = growl, .pitch = pitch("d2"), .at = 0.05F, .hold = 0.8F},
    {.instrument = taiko, .pitch = pitch("f2")},
    {.instrument = gong, .pitch = pitch("d2"), .gain = 0.5F},
};

using Id = tubbyverse::Sound;

constexpr sim::Table<Id, Recipe> recipes{
    {Id::teahouse, music_loop(songs::teahouse)},
    {Id::battle, music_loop(songs::battle)},
    {Id::click, effect(click, {.peak = 0.34F, .echo = 0})},
    {Id::footstep, effect(footstep, {.peak = 0.14F, .echo = 0})},
    {Id::swing, effect(swing, {.peak = 0.36F, .echo = 0})},
    {Id::heavy_swing, effect(heavy_swing, {.peak = 0.48F, .echo = 0.03F})},
    {Id::hit, effect(hit, {.peak = 0.62F, .echo = 0.03F})},
    {Id::heavy_hit, effect(heavy_hit, {.peak = 0.8F, .echo = 0.1F})},
    {Id::dash, effect(dash, {.peak = 0.36F, .echo = 0})},
    {Id::dodge, effect(dodge, {.peak = 0.45F, .echo = 0.2F})},
    {Id::warning, effect(warning, {.peak = 0.32F, .echo = 0.05F})},
    {Id::charge, effect(charge, {.peak = 0.4F, .echo = 0.1F})},
    {Id::shockwave, effect(shockwave, {.peak = 0.72F, .echo = 0.18F})},
    {Id::finisher_charge, effect(finisher_charge, {.peak = 0.6F, .echo = 0.2F})},
    {Id::finisher, effect(finisher, {.peak = 0.88F, .echo = 0.25F})},
    {Id::energy_full, effect(energy_full, {.peak = 0.5F, .echo = 0.25F})},
    {Id::burn, effect(burn, {.peak = 0.45F, .echo = 0.08F})},
    {Id::freeze, effect(freeze, {.peak = 0.42F, .echo = 0.25F})},
    {Id::zap, effect(zap, {.peak = 0.5F, .echo = 0.08F})},
    {Id::splash, effect(splash, {.peak = 0.45F, .echo = 0.12F})},
    {Id::chime, effect(chime, {.peak = 0.42F, .echo = 0.3F})},
    {Id::wall, effect(wall, {.peak = 0.55F, .echo = 0.08F})},
    {Id::thud, effect(body_fall, {.peak = 0.5F, .echo = 0.03F})},
    {Id::knockout, effect(knockout, {.peak = 0.88F, .echo = 0.3F})},
    {Id::item_drop, effect(item_drop, {.peak = 0.34F, .echo = 0.25F})},
    {Id::pickup, effect(pickup, {.peak = 0.5F, .echo = 0.15F})},
    {Id::heal, effect(heal, {.peak = 0.45F, .echo = 0.3F})},
    {Id::gong, effect(opening_gong, {.peak = 0.75F, .echo = 0.25F})},
    {Id::clock, effect(last_seconds, {.peak = 0.36F, .echo = 0.1F})},
    {Id::line, effect(line, {.peak = 0.3F, .echo = 0.2F})},
    {Id::victory, tune(songs::victory)},
    {Id::defeat, tune(songs::defeat)},
    {Id::created, effect(created, {.peak = 0.55F, .echo = 0.3F})},
    {Id::deleted, effect(deleted, {.peak = 0.4F, .echo = 0.1F})},
    {Id::thrust, effect(thrust, {.peak = 0.36F, .echo = 0})},
    {Id::cut, effect(cut, {.peak = 0.6F, .echo = 0.04F})},
    {Id::punch, effect(punch, {.peak = 0.6F, .echo = 0.02F})},
    {Id::draw, effect(bow_drawn, {.peak = 0.16F, .echo = 0})},
    {Id::twang, effect(twang, {.peak = 0.42F, .echo = 0.05F})},
    {Id::arrow_hit, effect(arrow_hit, {.peak = 0.55F, .echo = 0.03F})},
    {Id::guard, effect(guard_raised, {.peak = 0.3F, .echo = 0.08F})},
    {Id::block, effect(block, {.peak = 0.62F, .echo = 0.15F})},
    {Id::guard_break, effect(guard_break, {.peak = 0.75F, .echo = 0.25F})},
    {Id::fizzle, effect(fizzle, {.peak = 0.45F, .echo = 0.08F})},
    {Id::smash_ready, effect(smash_ready, {.peak = 0.5F, .echo = 0.2F})},
    {Id::smash, effect(smash, {.peak = 0.86F, .echo = 0.18F})},
    {Id::bolt, effect(bolt, {.peak = 0.5F, .echo = 0.12F})},
    {Id::rush, effect(rush_begun, {.peak = 0.55F, .echo = 0.08F})},
    {Id::mine_armed, effect(mine_armed, {.peak = 0.32F, .echo = 0.05F})},
    {Id::toss, effect(toss, {.peak = 0.38F, .echo = 0})},
    {Id::grab, effect(grab, {.peak = 0.4F, .echo = 0.05F})},
    {Id::whistle, effect(falling_toy, {.peak = 0.2F, .echo = 0.2F})},
    {Id::shatter, effect(shatter, {.peak = 0.6F, .echo = 0.1F})},
    {Id::splat, effect(splat, {.peak = 0.45F, .echo = 0.04F})},
    {Id::blast, effect(blast, {.peak = 0.8F, .echo = 0.22F})},
    {Id::tremor, effect(tremor, {.peak = 0.48F, .echo = 0.15F})},
    {Id::toll, effect(toll, {.peak = 0.68F, .echo = 0.35F})},
    {Id::sting, effect(sting, {.peak = 0.26F, .echo = 0})},
    {Id::roar, effect(roar, {.peak = 0.85F, .echo = 0.3F})},
};

}  // namespace

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), recipes.rows);
  return listed;
}

}  // namespace tubbyverse
