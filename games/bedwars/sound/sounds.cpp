#include "games/bedwars/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/bedwars/sound/songs.hpp"

// Effects with a tune keep to the notes of B flat, so that they agree with both marches.

namespace bedwars {
namespace {

using namespace audio;
using namespace props;

constexpr Room hall{.seconds = 1.1F};

constexpr Hit footstep[]{{soft_tap, pitch("g3")}};

constexpr Hit whoosh[]{{swish, pitch("a4")}, {swish, pitch("a3")}};

constexpr Hit bonk[]{{coconut, pitch("f4")}, {soft_tap, pitch("d3")}};

constexpr Hit crunch[]{
    {.instrument = thud, .pitch = pitch("bb2"), .gain = 0.7F},
    {.instrument = splinter, .pitch = pitch("c7")},
    {.instrument = splinter, .pitch = pitch("e6"), .at = 0.035F},
    {.instrument = splinter, .pitch = pitch("g5"), .at = 0.075F},
};

constexpr Hit clang[]{
    {.instrument = saucepan, .pitch = pitch("f5")},
    {.instrument = splinter, .pitch = pitch("g7"), .gain = 0.2F},
};

constexpr Hit hurt[]{
    {.instrument = thud, .pitch = pitch("g2"), .gain = 0.5F},
    {.instrument = yelp, .pitch = pitch("g4"), .at = 0.01F, .hold = 0.15F},
};

constexpr Hit ding[]{
    {.instrument = coin, .pitch = pitch("f6"), .gain = 0.5F},
    {.instrument = coin, .pitch = pitch("bb6"), .at = 0.04F},
};

constexpr Hit level_up[]{
    {.instrument = trumpet, .pitch = pitch("bb4"), .hold = 0.06F},
    {.instrument = trumpet, .pitch = pitch("d5"), .at = 0.075F, .hold = 0.06F},
    {.instrument = trumpet, .pitch = pitch("f5"), .at = 0.15F, .hold = 0.06F},
    {.instrument = trumpet, .pitch = pitch("bb5"), .at = 0.225F, .hold = 0.3F},
    {.instrument = french_horn, .pitch = pitch("d5"), .at = 0.225F, .hold = 0.3F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("bb6"), .at = 0.225F, .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.32F, .gain = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("f7"), .at = 0.41F, .gain = 0.3F},
};

constexpr Hit perk[]{
    {.instrument = swish, .pitch = pitch("c6"), .gain = 1.2F},
    {.instrument = music_box, .pitch = pitch("f5")},
    {.instrument = music_box, .pitch = pitch("c6"), .at = 0.05F},
    {.instrument = music_box, .pitch = pitch("d6"), .at = 0.1F},
    {.instrument = music_box, .pitch = pitch("f6"), .at = 0.15F},
};

constexpr Hit buy[]{
    {.instrument = wood_block, .pitch = pitch("c3"), .gain = 0.7F},
    {.instrument = shaker, .gain = 0.8F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.07F},
    {.instrument = glockenspiel, .pitch = pitch("bb6"), .at = 0.085F},
};

constexpr Hit gate[]{
    {.instrument = bubble, .pitch = pitch("f4")},
    {.instrument = bubble, .pitch = pitch("bb4"), .at = 0.06F},
    {.instrument = bubble, .pitch = pitch("d5"), .at = 0.12F},
    {.instrument = bubble, .pitch = pitch("f5"), .at = 0.18F},
    {.instrument = marimba, .pitch = pitch("bb5"), .at = 0.24F},
};

constexpr Hit bow[]{
    {.instrument = bowstring, .pitch = pitch("g3")},
    {.instrument = swish, .pitch = pitch("g5"), .at = 0.02F},
};

constexpr Hit warning[]{{.instrument = slide_whistle, .pitch = pitch("d4"), .hold = 0.36F}};

constexpr Hit slam[]{
    {.instrument = thud, .pitch = pitch("g1")},
    {.instrument = timpani, .pitch = pitch("d2"), .gain = 0.6F},
    {.instrument = rumble, .pitch = pitch("d3")},
    {.instrument = splinter, .pitch = pitch("c5"), .at = 0.02F},
};

constexpr Hit zap[]{{spark, pitch("d4")}};

constexpr Hit pop[]{
    {.instrument = bubble, .pitch = pitch("d5")},
    {.instrument = thud, .pitch = pitch("d3"), .gain = 0.6F},
    {.instrument = snare, .pitch = pitch("g2"), .gain = 0.5F},
};

constexpr Hit heal[]{
    {.instrument = flute, .pitch = pitch("d5"), .hold = 0.08F},
    {.instrument = flute, .pitch = pitch("f5"), .at = 0.08F, .hold = 0.08F},
    {.instrument = flute, .pitch = pitch("bb5"), .at = 0.16F, .hold = 0.16F},
    {.instrument = coin, .pitch = pitch("d7"), .at = 0.2F, .gain = 0.2F},
};

constexpr Hit bed_hit[]{
    {.instrument = thud, .pitch = pitch("c3")},
    {.instrument = wood_block, .pitch = pitch("d2"), .gain = 0.7F},
    {.instrument = bedspring, .pitch = pitch("bb3"), .at = 0.015F, .gain = 0.5F},
};

constexpr Hit bed_break[]{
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

constexpr Hit capture[]{
    {.instrument = trumpet, .pitch = pitch("f4"), .hold = 0.06F},
    {.instrument = trumpet, .pitch = pitch("f4"), .at = 0.1F, .hold = 0.06F},
    {.instrument = snare, .gain = 0.4F},
    {.instrument = snare, .at = 0.1F, .gain = 0.4F},
    {.instrument = trumpet, .pitch = pitch("bb4"), .at = 0.2F, .hold = 0.4F},
    {.instrument = trumpet, .pitch = pitch("d5"), .at = 0.2F, .hold = 0.4F, .gain = 0.8F},
    {.instrument = trombone, .pitch = pitch("bb3"), .at = 0.2F, .hold = 0.4F, .gain = 0.7F},
    {.instrument = cymbal, .at = 0.2F, .gain = 0.4F},
};

constexpr Hit alarm[]{
    {.instrument = clock_bell, .pitch = pitch("d6"), .hold = 0.22F},
    {.instrument = clock_bell, .pitch = pitch("bb5"), .at = 0.02F, .hold = 0.22F},
    {.instrument = clock_bell, .pitch = pitch("d6"), .at = 0.4F, .hold = 0.22F},
    {.instrument = clock_bell, .pitch = pitch("bb5"), .at = 0.42F, .hold = 0.22F},
};

constexpr Hit horn[]{
    {.instrument = trombone, .pitch = pitch("g3"), .hold = 0.22F},
    {.instrument = tuba, .pitch = pitch("g2"), .hold = 0.22F, .gain = 0.6F},
    {.instrument = trombone, .pitch = pitch("d4"), .at = 0.26F, .hold = 0.65F},
    {.instrument = tuba, .pitch = pitch("d3"), .at = 0.26F, .hold = 0.65F, .gain = 0.6F},
};

constexpr Hit roar[]{
    {.instrument = growl, .pitch = pitch("bb2"), .hold = 0.85F},
    {.instrument = growl, .pitch = pitch("e2"), .at = 0.02F, .hold = 0.85F, .gain = 0.7F},
};

constexpr Hit womp_womp[]{
    {.instrument = plunger, .pitch = pitch("db4"), .hold = 0.3F},
    {.instrument = plunger, .pitch = pitch("c4"), .at = 0.4F, .hold = 0.3F},
    {.instrument = plunger, .pitch = pitch("b3"), .at = 0.8F, .hold = 0.3F},
    {.instrument = plunger, .pitch = pitch("bb3"), .at = 1.2F, .hold = 1.1F},
    {.instrument = tuba, .pitch = pitch("bb1"), .at = 2.45F, .hold = 0.14F, .gain = 1.5F},
};

constexpr Hit click[]{
    {.instrument = wood_block, .pitch = pitch("eb3")},
    {.instrument = soft_tap, .pitch = pitch("bb4"), .gain = 0.5F},
};

using Id = bedwars::Sound;

constexpr sim::Table<Id, Recipe> recipes{
    {Id::march, music_loop(songs::march)},
    {Id::boss_march, music_loop(songs::boss_march)},
    {Id::lullaby, music_loop(songs::lullaby)},
    {Id::footstep, effect(footstep, {.peak = 0.2F, .echo = 0})},
    {Id::whoosh, effect(whoosh, {.peak = 0.38F, .echo = 0})},
    {Id::bonk, effect(bonk, {.peak = 0.55F, .echo = 0.02F})},
    {Id::crunch, effect(crunch, {.peak = 0.65F, .echo = 0.05F})},
    {Id::clang, effect(clang, {.peak = 0.5F})},
    {Id::hurt, effect(hurt, {.peak = 0.65F, .echo = 0.05F})},
    {Id::ding, effect(ding, {.peak = 0.26F, .echo = 0.02F})},
    {Id::level_up, effect(level_up, {.peak = 0.65F, .echo = 0.3F, .room = hall})},
    {Id::perk, effect(perk, {.peak = 0.55F, .echo = 0.3F, .room = hall})},
    {Id::buy, effect(buy, {.peak = 0.5F})},
    {Id::gate, effect(gate, {.peak = 0.5F, .echo = 0.2F})},
    {Id::bow, effect(bow, {.peak = 0.36F, .echo = 0.03F})},
    {Id::warning, effect(warning, {.peak = 0.36F})},
    {Id::slam, effect(slam, {.peak = 0.85F, .echo = 0.2F})},
    {Id::zap, effect(zap, {.peak = 0.45F})},
    {Id::pop, effect(pop, {.peak = 0.6F, .echo = 0.08F})},
    {Id::heal, effect(heal, {.peak = 0.36F, .echo = 0.35F, .room = hall})},
    {Id::bed_hit, effect(bed_hit, {.peak = 0.52F, .echo = 0.05F})},
    {Id::bed_break, effect(bed_break, {.peak = 0.88F, .echo = 0.2F, .room = hall})},
    {Id::capture, effect(capture, {.peak = 0.65F, .echo = 0.3F, .room = hall})},
    {Id::alarm, effect(alarm, {.peak = 0.5F})},
    {Id::horn, effect(horn, {.peak = 0.65F, .echo = 0.45F, .room = hall})},
    {Id::roar, effect(roar, {.peak = 0.82F, .echo = 0.25F, .room = hall})},
    {Id::fanfare, tune(songs::fanfare)},
    {Id::womp_womp, effect(womp_womp, {.peak = 0.7F, .echo = 0.15F, .room = hall})},
    {Id::click, effect(click, {.peak = 0.32F, .echo = 0})},
};

}  // namespace

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), recipes.rows);
  return listed;
}

}  // namespace bedwars
