#include "games/bedwars/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/props.hpp"
#include "games/bedwars/sound/songs.hpp"

// Effects with a tune keep to the notes of B flat, so that they agree with the marches.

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

constexpr Hit twang[]{
    {.instrument = bowstring, .pitch = pitch("d3")},
    {.instrument = bowstring, .pitch = pitch("d4"), .gain = 0.5F},
    {.instrument = swish, .pitch = pitch("d6"), .at = 0.07F},
};

constexpr Hit stamp[]{
    {.instrument = swish, .pitch = pitch("f4")},
    {.instrument = timpani, .pitch = pitch("bb2"), .at = 0.1F, .gain = 0.7F},
    {.instrument = snare, .at = 0.1F, .gain = 0.5F},
};

constexpr Hit pip[]{
    {.instrument = bubble, .pitch = pitch("bb5")},
    {.instrument = soft_tap, .pitch = pitch("f4"), .gain = 0.5F},
};

constexpr Hit fall[]{
    {.instrument = yelp, .pitch = pitch("d5"), .hold = 0.14F},
    {.instrument = yelp, .pitch = pitch("bb4"), .at = 0.14F, .hold = 0.14F, .gain = 0.6F},
    {.instrument = yelp, .pitch = pitch("f4"), .at = 0.28F, .hold = 0.14F, .gain = 0.35F},
    {.instrument = yelp, .pitch = pitch("d4"), .at = 0.42F, .hold = 0.2F, .gain = 0.2F},
};

constexpr Hit build[]{
    {.instrument = wood_block, .pitch = pitch("f2")},
    {.instrument = wood_block, .pitch = pitch("bb2"), .at = 0.1F},
    {.instrument = wood_block, .pitch = pitch("d3"), .at = 0.2F},
    {.instrument = thud, .pitch = pitch("bb2"), .at = 0.32F, .gain = 0.7F},
    {.instrument = marimba, .pitch = pitch("bb4"), .at = 0.32F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.32F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("bb6"), .at = 0.42F, .gain = 0.5F},
};

constexpr Hit knock[]{
    {.instrument = wood_block, .pitch = pitch("g2")},
    {.instrument = soft_tap, .pitch = pitch("d3")},
};

constexpr Hit crumble[]{
    {.instrument = rumble, .pitch = pitch("g3")},
    {.instrument = splinter, .pitch = pitch("c5")},
    {.instrument = splinter, .pitch = pitch("g5"), .at = 0.08F},
    {.instrument = thud, .pitch = pitch("f2"), .at = 0.15F, .gain = 0.7F},
    {.instrument = wood_block, .pitch = pitch("d2"), .at = 0.3F, .gain = 0.5F},
    {.instrument = wood_block, .pitch = pitch("g2"), .at = 0.42F, .gain = 0.3F},
};

constexpr Hit ignite[]{
    {.instrument = splinter, .pitch = pitch("g7"), .gain = 0.5F},
    {.instrument = swish, .pitch = pitch("d3"), .at = 0.03F, .gain = 1.5F},
    {.instrument = rumble, .pitch = pitch("bb3"), .at = 0.1F, .gain = 0.5F},
    {.instrument = splinter, .pitch = pitch("d7"), .at = 0.3F, .gain = 0.3F},
    {.instrument = splinter, .pitch = pitch("bb6"), .at = 0.45F, .gain = 0.25F},
    {.instrument = splinter, .pitch = pitch("f7"), .at = 0.62F, .gain = 0.2F},
};

constexpr Hit drums[]{
    {.instrument = timpani, .pitch = pitch("g2")},
    {.instrument = timpani, .pitch = pitch("g2"), .at = 0.16F, .gain = 0.6F},
    {.instrument = timpani, .pitch = pitch("d2"), .at = 0.32F},
};

constexpr Hit horde[]{
    {.instrument = rumble, .pitch = pitch("d3")},
    {.instrument = growl, .pitch = pitch("g2"), .hold = 0.7F, .gain = 0.5F},
    {.instrument = yelp, .pitch = pitch("g5"), .at = 0.15F, .hold = 0.12F, .gain = 0.4F},
    {.instrument = yelp, .pitch = pitch("bb5"), .at = 0.26F, .hold = 0.12F, .gain = 0.4F},
    {.instrument = yelp, .pitch = pitch("f5"), .at = 0.34F, .hold = 0.12F, .gain = 0.5F},
    {.instrument = yelp, .pitch = pitch("c6"), .at = 0.45F, .hold = 0.12F, .gain = 0.4F},
    {.instrument = yelp, .pitch = pitch("a5"), .at = 0.53F, .hold = 0.12F, .gain = 0.5F},
    {.instrument = yelp, .pitch = pitch("d6"), .at = 0.66F, .hold = 0.12F, .gain = 0.4F},
    {.instrument = rumble, .pitch = pitch("g3"), .at = 0.5F},
};

constexpr Hit dice[]{
    {.instrument = wood_block, .pitch = pitch("g3")},
    {.instrument = wood_block, .pitch = pitch("d3"), .at = 0.07F, .gain = 0.8F},
    {.instrument = wood_block, .pitch = pitch("bb3"), .at = 0.16F, .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.24F, .gain = 0.4F},
};

constexpr Hit evolve[]{
    {.instrument = timpani, .pitch = pitch("bb2")},
    {.instrument = glockenspiel, .pitch = pitch("bb5"), .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.07F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.14F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.21F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("c7"), .at = 0.28F, .gain = 0.5F},
    {.instrument = trumpet, .pitch = pitch("f5"), .at = 0.36F, .hold = 0.7F},
    {.instrument = trumpet, .pitch = pitch("bb5"), .at = 0.36F, .hold = 0.7F},
    {.instrument = french_horn, .pitch = pitch("d5"), .at = 0.36F, .hold = 0.7F, .gain = 0.7F},
    {.instrument = trombone, .pitch = pitch("bb3"), .at = 0.36F, .hold = 0.7F, .gain = 0.7F},
    {.instrument = cymbal, .at = 0.36F, .gain = 0.5F},
};

constexpr Hit gale[]{
    {.instrument = swish, .pitch = pitch("d3")},
    {.instrument = swish, .pitch = pitch("g3"), .at = 0.14F},
    {.instrument = swish, .pitch = pitch("c4"), .at = 0.28F, .gain = 0.8F},
    {.instrument = swish, .pitch = pitch("f4"), .at = 0.42F, .gain = 0.6F},
    {.instrument = rumble, .pitch = pitch("f3"), .gain = 0.25F},
};

constexpr Hit freeze[]{
    {.instrument = splinter, .pitch = pitch("g7")},
    {.instrument = glockenspiel, .pitch = pitch("f7"), .gain = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("c7"), .at = 0.06F, .gain = 0.4F},
    {.instrument = splinter, .pitch = pitch("d7"), .at = 0.1F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.12F, .gain = 0.4F},
    {.instrument = splinter, .pitch = pitch("a6"), .at = 0.22F, .gain = 0.5F},
};

constexpr Hit thunder[]{
    {.instrument = spark, .pitch = pitch("g3")},
    {.instrument = splinter, .pitch = pitch("d6")},
    {.instrument = rumble, .pitch = pitch("c3"), .at = 0.03F, .gain = 0.8F},
};

constexpr Hit cleave[]{
    {.instrument = swish, .pitch = pitch("d3"), .gain = 1.5F},
    {.instrument = swish, .pitch = pitch("d5"), .at = 0.04F},
    {.instrument = tubular_bell, .pitch = pitch("f5"), .at = 0.05F, .gain = 0.15F},
};

constexpr Hit boing[]{
    {.instrument = bedspring, .pitch = pitch("f3")},
    {.instrument = bedspring, .pitch = pitch("bb3"), .at = 0.12F, .gain = 0.8F},
    {.instrument = soft_tap, .pitch = pitch("bb2")},
};

constexpr Hit squeak[]{
    {.instrument = bubble, .pitch = pitch("f6")},
    {.instrument = swish, .pitch = pitch("g5"), .at = 0.02F, .gain = 0.6F},
    {.instrument = bubble, .pitch = pitch("a6"), .at = 0.07F, .gain = 0.8F},
    {.instrument = swish, .pitch = pitch("g5"), .at = 0.12F, .gain = 0.6F},
    {.instrument = bubble, .pitch = pitch("g6"), .at = 0.16F, .gain = 0.6F},
};

constexpr Hit boom[]{
    {.instrument = thud, .pitch = pitch("bb1")},
    {.instrument = rumble, .pitch = pitch("g3"), .gain = 0.6F},
    {.instrument = bubble, .pitch = pitch("d5"), .at = 0.08F, .gain = 0.4F},
    {.instrument = bubble, .pitch = pitch("g5"), .at = 0.15F, .gain = 0.35F},
    {.instrument = bubble, .pitch = pitch("f5"), .at = 0.24F, .gain = 0.3F},
};

constexpr Hit chime[]{
    {.instrument = music_box, .pitch = pitch("f6")},
    {.instrument = music_box, .pitch = pitch("d6"), .at = 0.16F},
    {.instrument = music_box, .pitch = pitch("bb5"), .at = 0.32F},
    {.instrument = flute, .pitch = pitch("f5"), .hold = 0.5F, .gain = 0.3F},
};

constexpr Hit flump[]{
    {.instrument = thud, .pitch = pitch("f2")},
    {.instrument = soft_tap, .pitch = pitch("bb2")},
    {.instrument = swish, .pitch = pitch("bb3"), .at = 0.02F, .gain = 0.8F},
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
    {Id::night_march, music_loop(songs::night_march)},
    {Id::dawn, tune(songs::dawn)},
    {Id::twang, effect(twang, {.peak = 0.45F, .echo = 0.03F})},
    {Id::stamp, effect(stamp, {.peak = 0.5F, .echo = 0.08F})},
    {Id::pip, effect(pip, {.peak = 0.3F, .echo = 0})},
    {Id::fall, effect(fall, {.peak = 0.4F, .echo = 0.3F, .room = hall})},
    {Id::build, effect(build, {.peak = 0.65F, .echo = 0.2F})},
    {Id::knock, effect(knock, {.peak = 0.42F, .echo = 0.02F})},
    {Id::crumble, effect(crumble, {.peak = 0.75F, .echo = 0.2F})},
    {Id::ignite, effect(ignite, {.peak = 0.6F, .echo = 0.1F})},
    {Id::drums, effect(drums, {.peak = 0.55F, .echo = 0.3F, .room = hall})},
    {Id::horde, effect(horde, {.peak = 0.75F, .echo = 0.3F, .room = hall})},
    {Id::dice, effect(dice, {.peak = 0.45F, .echo = 0.1F})},
    {Id::evolve, effect(evolve, {.peak = 0.8F, .echo = 0.35F, .room = hall})},
    {Id::gale, effect(gale, {.peak = 0.5F, .echo = 0.15F})},
    {Id::freeze, effect(freeze, {.peak = 0.5F, .echo = 0.3F, .room = hall})},
    {Id::thunder, effect(thunder, {.peak = 0.62F, .echo = 0.25F})},
    {Id::cleave, effect(cleave, {.peak = 0.55F, .echo = 0.2F})},
    {Id::boing, effect(boing, {.peak = 0.45F, .echo = 0.1F})},
    {Id::squeak, effect(squeak, {.peak = 0.32F, .echo = 0.1F})},
    {Id::boom, effect(boom, {.peak = 0.72F, .echo = 0.15F})},
    {Id::chime, effect(chime, {.peak = 0.42F, .echo = 0.4F, .room = hall})},
    {Id::flump, effect(flump, {.peak = 0.6F, .echo = 0.08F})},
};

}  // namespace

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), recipes.rows);
  return listed;
}

}  // namespace bedwars
