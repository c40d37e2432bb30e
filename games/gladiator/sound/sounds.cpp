#include "games/gladiator/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
#include "engine/audio/props.hpp"
#include "games/gladiator/sound/band.hpp"
#include "games/gladiator/sound/songs.hpp"

namespace gladiator {
namespace cues {
namespace {

using namespace audio;
using namespace band;

constexpr Hit click[]{
    {.instrument = grindstone, .pitch = pitch("f4"), .hold = 0.13F, .gain = 1.6F},
    {.instrument = props::thud, .pitch = pitch("g2"), .gain = 0.25F},
    {.instrument = props::thud, .pitch = pitch("d3"), .at = 0.13F, .gain = 0.6F},
    {.instrument = dry_bone, .pitch = pitch("d4"), .at = 0.13F, .gain = 0.4F},
};

constexpr Hit refuse[]{
    {.instrument = trombone, .pitch = pitch("eb3"), .hold = 0.07F},
    {.instrument = trombone, .pitch = pitch("a2"), .at = 0.11F, .hold = 0.13F},
    {.instrument = props::thud, .pitch = pitch("a2"), .at = 0.11F, .gain = 0.3F},
};

constexpr Hit footstep[]{
    {props::soft_tap, pitch("a2")},
    {.instrument = grindstone, .pitch = pitch("a4"), .hold = 0.02F, .gain = 0.2F},
};

constexpr Hit swing[]{
    {props::swish, pitch("g5")},
    {.instrument = props::swish, .pitch = pitch("d6"), .at = 0.02F, .gain = 0.4F},
};

constexpr Hit heavy_swing[]{
    {props::swish, pitch("g4")},
    {.instrument = props::swish, .pitch = pitch("c4"), .at = 0.07F},
    {.instrument = blaze, .pitch = pitch("g3"), .hold = 0.12F, .gain = 0.3F},
};

constexpr Hit clang[]{
    {steel, pitch("f#5")},
    {.instrument = steel, .pitch = pitch("c5"), .gain = 0.7F},
    {.instrument = props::saucepan, .pitch = pitch("a4"), .gain = 0.5F},
    {.instrument = props::thud, .pitch = pitch("d3"), .gain = 0.4F},
};

constexpr Hit thud[]{
    {.instrument = props::thud, .pitch = pitch("c3"), .gain = 0.7F},
    {.instrument = squelch, .pitch = pitch("e4"), .gain = 2.4F},
    {.instrument = props::bubble, .pitch = pitch("g3"), .at = 0.04F, .gain = 0.35F},
    {.instrument = squelch, .pitch = pitch("b4"), .at = 0.06F, .gain = 1.2F},
};

constexpr Hit crunch[]{
    {props::splinter, pitch("a6")},
    {.instrument = props::thud, .pitch = pitch("d3"), .gain = 0.6F},
    {dry_bone, pitch("e5")},
    {.instrument = props::splinter, .pitch = pitch("d6"), .at = 0.04F, .gain = 0.8F},
    {.instrument = dry_bone, .pitch = pitch("a5"), .at = 0.08F, .gain = 0.5F},
};

constexpr Hit hurt[]{
    {war_drum, pitch("d3")},
    {.instrument = props::splinter, .pitch = pitch("g5"), .gain = 0.4F},
    {.instrument = props::yelp, .pitch = pitch("e3"), .at = 0.03F, .hold = 0.14F, .gain = 1.6F},
};

constexpr Hit critical[]{
    {war_drum, pitch("c3")},
    {.instrument = props::splinter, .pitch = pitch("c7"), .gain = 0.5F},
    {.instrument = steel, .pitch = pitch("d6"), .gain = 0.7F},
    {.instrument = steel, .pitch = pitch("a6"), .at = 0.06F, .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.12F, .gain = 0.6F},
};

constexpr Hit parry[]{
    {steel, pitch("a5")},
    {.instrument = props::swish, .pitch = pitch("a6"), .gain = 0.8F},
    {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.05F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.11F},
    {.instrument = steel, .pitch = pitch("a6"), .at = 0.11F, .gain = 0.3F},
};

constexpr Hit bones[]{
    {.instrument = props::splinter, .pitch = pitch("f6"), .gain = 0.6F},
    {dry_bone, pitch("b5")},
    {.instrument = dry_bone, .pitch = pitch("f5"), .at = 0.07F},
    {.instrument = dry_bone, .pitch = pitch("a5"), .at = 0.12F, .gain = 0.7F},
    {.instrument = dry_bone, .pitch = pitch("d5"), .at = 0.21F},
    {.instrument = dry_bone, .pitch = pitch("g5"), .at = 0.25F, .gain = 0.6F},
    {.instrument = dry_bone, .pitch = pitch("c5"), .at = 0.33F, .gain = 0.8F},
    {.instrument = dry_bone, .pitch = pitch("f#5"), .at = 0.4F, .gain = 0.5F},
    {.instrument = props::coconut, .pitch = pitch("g4"), .at = 0.48F, .gain = 0.7F},
    {.instrument = dry_bone, .pitch = pitch("e5"), .at = 0.54F, .gain = 0.4F},
    {.instrument = props::coconut, .pitch = pitch("a4"), .at = 0.66F, .gain = 0.4F},
    {.instrument = props::coconut, .pitch = pitch("a4"), .at = 0.76F, .gain = 0.2F},
};

constexpr Hit fall[]{
    {war_drum, pitch("a2")},
    {.instrument = grindstone, .pitch = pitch("g4"), .hold = 0.06F, .gain = 0.9F},
    {.instrument = props::rumble, .pitch = pitch("c3"), .gain = 0.25F},
    {.instrument = props::thud, .pitch = pitch("g2"), .at = 0.15F, .gain = 0.5F},
    {.instrument = shaker, .pitch = pitch("c3"), .at = 0.02F, .gain = 0.3F},
};

constexpr Hit bow[]{
    {props::bowstring, pitch("g3")},
    {.instrument = dry_bone, .pitch = pitch("g4"), .gain = 0.4F},
    {.instrument = props::swish, .pitch = pitch("e6"), .at = 0.03F, .gain = 0.9F},
};

constexpr Hit spell[]{
    {.instrument = props::clock_bell, .pitch = pitch("d5"), .hold = 0.15F, .gain = 0.6F},
    {.instrument = props::clock_bell,
     .pitch = pitch("ab5"),
     .at = 0.09F,
     .hold = 0.15F,
     .gain = 0.6F},
    {.instrument = props::clock_bell,
     .pitch = pitch("d6"),
     .at = 0.18F,
     .hold = 0.2F,
     .gain = 0.5F},
    {.instrument = blaze, .pitch = pitch("a5"), .hold = 0.25F, .gain = 0.5F},
    {.instrument = choir, .pitch = pitch("ab3"), .hold = 0.3F},
};

constexpr Hit fuse[]{
    {.instrument = props::splinter, .pitch = pitch("e7"), .gain = 0.5F},
    {.instrument = grindstone, .pitch = pitch("c7"), .hold = 0.5F, .gain = 0.5F},
    {.instrument = blaze, .pitch = pitch("c8"), .hold = 0.45F, .gain = 0.4F},
};

constexpr Hit blast[]{
    {war_drum, pitch("g2")},
    {.instrument = props::rumble, .pitch = pitch("e3"), .gain = 1.4F},
    {.instrument = props::splinter, .pitch = pitch("c5"), .gain = 0.7F},
    {.instrument = props::rumble, .pitch = pitch("a2"), .at = 0.14F},
    {.instrument = dry_bone, .pitch = pitch("c5"), .at = 0.4F, .gain = 0.12F},
};

constexpr Hit burn[]{
    {.instrument = blaze, .pitch = pitch("e4"), .hold = 0.22F},
    {.instrument = props::splinter, .pitch = pitch("a7"), .at = 0.08F, .gain = 0.2F},
    {.instrument = props::splinter, .pitch = pitch("e7"), .at = 0.22F, .gain = 0.15F},
};

constexpr Hit cackle[]{
    {.instrument = props::yelp, .pitch = pitch("g5"), .hold = 0.07F},
    {.instrument = props::yelp, .pitch = pitch("a5"), .at = 0.12F, .hold = 0.05F},
    {.instrument = props::yelp, .pitch = pitch("g5"), .at = 0.22F, .hold = 0.05F},
    {.instrument = props::yelp, .pitch = pitch("f5"), .at = 0.32F, .hold = 0.05F, .gain = 0.8F},
    {.instrument = props::yelp, .pitch = pitch("e5"), .at = 0.42F, .hold = 0.13F, .gain = 0.7F},
};

constexpr Hit roar[]{
    {.instrument = props::growl, .pitch = pitch("e2"), .hold = 0.8F},
    {.instrument = props::growl, .pitch = pitch("bb2"), .at = 0.04F, .hold = 0.7F, .gain = 0.6F},
    {.instrument = war_drum, .pitch = pitch("g2"), .gain = 0.6F},
};

constexpr Hit howl[]{
    {.instrument = wolf, .pitch = pitch("d5"), .hold = 0.8F},
    {.instrument = jeer, .pitch = pitch("d5"), .hold = 0.6F, .gain = 0.5F},
};

constexpr Hit drink[]{
    {props::coconut, pitch("d5")},
    {.instrument = props::bubble, .pitch = pitch("a3"), .at = 0.12F},
    {.instrument = props::bubble, .pitch = pitch("c4"), .at = 0.26F},
    {.instrument = props::bubble, .pitch = pitch("e4"), .at = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.54F, .gain = 0.35F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.61F, .gain = 0.35F},
    {.instrument = glockenspiel, .pitch = pitch("c7"), .at = 0.68F, .gain = 0.35F},
};

constexpr Hit coin[]{
    {.instrument = gold_piece, .pitch = pitch("a6"), .gain = 0.7F},
    {.instrument = gold_piece, .pitch = pitch("d7"), .at = 0.05F},
};

constexpr Hit jingle[]{
    {gold_piece, pitch("d6")},
    {.instrument = gold_piece, .pitch = pitch("a6"), .at = 0.05F, .gain = 0.7F},
    {.instrument = gold_piece, .pitch = pitch("f#6"), .at = 0.11F},
    {.instrument = gold_piece, .pitch = pitch("d7"), .at = 0.15F, .gain = 0.6F},
    {.instrument = gold_piece, .pitch = pitch("b6"), .at = 0.2F, .gain = 0.8F},
    {.instrument = gold_piece, .pitch = pitch("e7"), .at = 0.26F, .gain = 0.5F},
    {.instrument = gold_piece, .pitch = pitch("a6"), .at = 0.3F, .gain = 0.8F},
    {.instrument = gold_piece, .pitch = pitch("f#7"), .at = 0.36F, .gain = 0.5F},
    {.instrument = gold_piece, .pitch = pitch("d7"), .at = 0.43F, .gain = 0.7F},
    {.instrument = gold_piece, .pitch = pitch("a7"), .at = 0.52F, .gain = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.52F},
    {.instrument = shaker, .pitch = pitch("c3"), .at = 0.1F, .gain = 0.6F},
};

constexpr Hit anvil[]{
    {steel, pitch("d6")},
    {.instrument = props::thud, .pitch = pitch("d3"), .gain = 0.5F},
    {.instrument = steel, .pitch = pitch("d6"), .at = 0.16F, .gain = 0.35F},
    {.instrument = steel, .pitch = pitch("a6"), .at = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.3F, .gain = 0.7F},
    {.instrument = props::thud, .pitch = pitch("d3"), .at = 0.3F, .gain = 0.5F},
};

constexpr Hit equip[]{
    {.instrument = grindstone, .pitch = pitch("a6"), .hold = 0.09F, .gain = 0.4F},
    {.instrument = steel, .pitch = pitch("e6"), .at = 0.09F, .gain = 0.5F},
    {.instrument = props::soft_tap, .pitch = pitch("d3"), .at = 0.09F},
};

constexpr Hit relic[]{
    {glockenspiel, pitch("d5")},
    {.instrument = glockenspiel, .pitch = pitch("a5"), .at = 0.09F},
    {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.18F},
    {.instrument = glockenspiel, .pitch = pitch("f#6"), .at = 0.27F},
    {.instrument = tubular_bell, .pitch = pitch("d6"), .at = 0.38F, .gain = 0.6F},
    {.instrument = choir, .pitch = pitch("d4"), .hold = 0.8F, .gain = 0.6F},
    {.instrument = choir, .pitch = pitch("a4"), .hold = 0.8F, .gain = 0.6F},
    {.instrument = choir, .pitch = pitch("f#5"), .at = 0.2F, .hold = 0.6F, .gain = 0.6F},
};

constexpr Hit chest[]{
    {dry_bone, pitch("a4")},
    {.instrument = props::slide_whistle,
     .pitch = pitch("d3"),
     .at = 0.06F,
     .hold = 0.26F,
     .gain = 0.3F},
    {.instrument = props::thud, .pitch = pitch("e3"), .at = 0.36F, .gain = 0.7F},
    {.instrument = gold_piece, .pitch = pitch("d6"), .at = 0.4F, .gain = 0.5F},
    {.instrument = gold_piece, .pitch = pitch("a6"), .at = 0.47F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("f#6"), .at = 0.54F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.62F, .gain = 0.7F},
};

constexpr Hit campfire[]{
    {.instrument = props::splinter, .pitch = pitch("c7"), .gain = 0.4F},
    {.instrument = blaze, .pitch = pitch("a3"), .at = 0.1F, .hold = 0.7F},
    {.instrument = props::splinter, .pitch = pitch("g7"), .at = 0.5F, .gain = 0.15F},
    {.instrument = props::splinter, .pitch = pitch("d7"), .at = 0.8F, .gain = 0.15F},
    {.instrument = pizzicato, .pitch = pitch("f4"), .at = 0.4F, .gain = 0.5F},
    {.instrument = pizzicato, .pitch = pitch("a4"), .at = 0.55F, .gain = 0.5F},
    {.instrument = pizzicato, .pitch = pitch("c5"), .at = 0.7F, .gain = 0.5F},
};

constexpr Hit horn[]{
    {.instrument = war_drum, .pitch = pitch("c3"), .gain = 0.6F},
    {.instrument = trombone, .pitch = pitch("d3"), .hold = 0.22F},
    {.instrument = french_horn, .pitch = pitch("d4"), .hold = 0.22F},
    {.instrument = trombone, .pitch = pitch("a3"), .at = 0.28F, .hold = 0.65F},
    {.instrument = french_horn, .pitch = pitch("a4"), .at = 0.28F, .hold = 0.65F},
    {.instrument = tuba, .pitch = pitch("d2"), .at = 0.28F, .hold = 0.65F, .gain = 0.6F},
    {.instrument = war_drum, .pitch = pitch("c3"), .at = 0.28F, .gain = 0.6F},
};

constexpr Hit cheer[]{
    {.instrument = throng, .pitch = pitch("c6"), .hold = 0.9F},
    {.instrument = throng, .pitch = pitch("a6"), .at = 0.05F, .hold = 0.8F, .gain = 0.5F},
    {.instrument = hurrah, .pitch = pitch("g3"), .hold = 0.7F, .gain = 0.6F},
    {.instrument = hurrah, .pitch = pitch("c#4"), .at = 0.04F, .hold = 0.8F, .gain = 0.6F},
    {.instrument = hurrah, .pitch = pitch("e4"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
    {.instrument = hurrah, .pitch = pitch("bb4"), .at = 0.16F, .hold = 0.8F, .gain = 0.5F},
    {.instrument = hurrah, .pitch = pitch("f4"), .at = 0.3F, .hold = 0.7F, .gain = 0.5F},
    {.instrument = hurrah, .pitch = pitch("d5"), .at = 0.38F, .hold = 0.5F, .gain = 0.3F},
    {.instrument = wolf, .pitch = pitch("d7"), .at = 0.3F, .hold = 0.15F, .gain = 0.1F},
};

constexpr Hit boo[]{
    {.instrument = jeer, .pitch = pitch("c3"), .hold = 0.8F},
    {.instrument = jeer, .pitch = pitch("eb3"), .at = 0.05F, .hold = 0.7F},
    {.instrument = jeer, .pitch = pitch("f#3"), .at = 0.12F, .hold = 0.8F, .gain = 0.7F},
    {.instrument = jeer, .pitch = pitch("b3"), .at = 0.2F, .hold = 0.6F, .gain = 0.5F},
    {.instrument = jeer, .pitch = pitch("a2"), .at = 0.1F, .hold = 0.8F},
    {.instrument = throng, .pitch = pitch("f4"), .hold = 0.7F, .gain = 0.8F},
};

constexpr Hit shove[]{
    {war_drum, pitch("e3")},
    {.instrument = props::saucepan, .pitch = pitch("d4"), .gain = 0.25F},
    {.instrument = props::yelp, .pitch = pitch("a2"), .hold = 0.08F},
    {.instrument = grindstone, .pitch = pitch("e4"), .at = 0.08F, .hold = 0.18F, .gain = 0.7F},
};

constexpr Hit hook[]{
    {.instrument = props::swish, .pitch = pitch("c5"), .gain = 0.8F},
    {.instrument = steel, .pitch = pitch("a6"), .at = 0.03F, .gain = 0.3F},
    {.instrument = steel, .pitch = pitch("f6"), .at = 0.08F, .gain = 0.35F},
    {.instrument = steel, .pitch = pitch("b6"), .at = 0.12F, .gain = 0.3F},
    {.instrument = steel, .pitch = pitch("eb6"), .at = 0.17F, .gain = 0.4F},
    {.instrument = steel, .pitch = pitch("g6"), .at = 0.21F, .gain = 0.3F},
    {.instrument = shaker, .pitch = pitch("c3"), .at = 0.1F, .gain = 0.6F},
};

constexpr Hit net[]{
    {props::swish, pitch("d5")},
    {.instrument = props::swish, .pitch = pitch("g4"), .at = 0.09F},
    {.instrument = props::bowstring, .pitch = pitch("c3"), .at = 0.18F, .gain = 0.6F},
    {.instrument = props::soft_tap, .pitch = pitch("d3"), .at = 0.22F},
    {.instrument = props::soft_tap, .pitch = pitch("a2"), .at = 0.28F},
};

constexpr Hit bleed[]{
    {.instrument = squelch, .pitch = pitch("a4"), .gain = 1.6F},
    {.instrument = props::bubble, .pitch = pitch("e4"), .at = 0.08F, .gain = 0.5F},
    {.instrument = props::bubble, .pitch = pitch("b3"), .at = 0.2F, .gain = 0.35F},
};

constexpr Hit stun[]{
    {props::saucepan, pitch("d4")},
    {.instrument = tubular_bell, .pitch = pitch("d5"), .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.18F, .gain = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.28F, .gain = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.38F, .gain = 0.22F},
    {.instrument = glockenspiel, .pitch = pitch("f6"), .at = 0.48F, .gain = 0.15F},
};

constexpr Hit honing[]{
    {.instrument = grindstone, .pitch = pitch("e6"), .hold = 0.14F},
    {.instrument = grindstone, .pitch = pitch("a6"), .at = 0.24F, .hold = 0.16F},
    {.instrument = steel, .pitch = pitch("a6"), .at = 0.44F, .gain = 0.5F},
    {.instrument = glockenspiel, .pitch = pitch("e7"), .at = 0.46F, .gain = 0.5F},
};

constexpr Hit merchant[]{
    {.instrument = glockenspiel, .pitch = pitch("a6"), .gain = 0.6F},
    {.instrument = glockenspiel, .pitch = pitch("f#6"), .at = 0.1F, .gain = 0.6F},
    {.instrument = pizzicato, .pitch = pitch("d4"), .at = 0.26F},
    {.instrument = pizzicato, .pitch = pitch("f#4"), .at = 0.38F},
    {.instrument = pizzicato, .pitch = pitch("a4"), .at = 0.5F},
    {.instrument = gold_piece, .pitch = pitch("d7"), .at = 0.62F, .gain = 0.5F},
};

constexpr Hit boar[]{
    {.instrument = props::growl, .pitch = pitch("a2"), .hold = 0.08F},
    {.instrument = props::growl, .pitch = pitch("g2"), .at = 0.16F, .hold = 0.1F},
    {.instrument = props::yelp, .pitch = pitch("b5"), .at = 0.32F, .hold = 0.22F, .gain = 0.6F},
    {.instrument = props::yelp, .pitch = pitch("f5"), .at = 0.34F, .hold = 0.22F, .gain = 0.4F},
};

constexpr Hit wail[]{
    {.instrument = wolf, .pitch = pitch("a5"), .hold = 0.7F, .gain = 0.5F},
    {.instrument = wolf, .pitch = pitch("eb6"), .at = 0.08F, .hold = 0.6F, .gain = 0.3F},
    {.instrument = choir, .pitch = pitch("a4"), .hold = 0.7F},
    {.instrument = choir, .pitch = pitch("bb4"), .at = 0.1F, .hold = 0.7F},
};

using Id = gladiator::Sound;

constexpr sim::Table<Id, Recipe> recipes{
    {Id::march, music_loop(songs::march)},
    {Id::road, music_loop(songs::road)},
    {Id::boss, music_loop(songs::boss)},
    {Id::click, effect(click, {.peak = 0.36F, .echo = 0})},
    {Id::refuse, effect(refuse, {.peak = 0.34F, .echo = 0})},
    {Id::footstep, effect(footstep, {.peak = 0.13F, .echo = 0})},
    {Id::swing, effect(swing, {.peak = 0.32F, .echo = 0})},
    {Id::heavy_swing, effect(heavy_swing, {.peak = 0.48F, .echo = 0.1F})},
    {Id::clang, effect(clang, {.peak = 0.62F, .echo = 0.2F})},
    {Id::thud, effect(thud, {.peak = 0.62F, .echo = 0.05F})},
    {Id::crunch, effect(crunch, {.peak = 0.62F, .echo = 0.05F})},
    {Id::hurt, effect(hurt, {.peak = 0.68F, .echo = 0.08F})},
    {Id::critical, effect(critical, {.peak = 0.8F, .echo = 0.25F})},
    {Id::parry, effect(parry, {.peak = 0.72F, .echo = 0.3F})},
    {Id::bones, effect(bones, {.peak = 0.58F, .echo = 0.12F})},
    {Id::fall, effect(fall, {.peak = 0.55F, .echo = 0.1F})},
    {Id::bow, effect(bow, {.peak = 0.42F, .echo = 0.1F})},
    {Id::spell, effect(spell, {.peak = 0.46F, .echo = 0.4F})},
    {Id::fuse, effect(fuse, {.peak = 0.3F, .echo = 0})},
    {Id::blast, effect(blast, {.peak = 0.85F, .echo = 0.25F})},
    {Id::burn, effect(burn, {.peak = 0.42F, .echo = 0.1F})},
    {Id::cackle, effect(cackle, {.peak = 0.42F, .echo = 0.12F})},
    {Id::roar, effect(roar, {.peak = 0.8F, .echo = 0.3F})},
    {Id::howl, effect(howl, {.peak = 0.36F, .echo = 0.5F})},
    {Id::drink, effect(drink, {.peak = 0.45F, .echo = 0.2F})},
    {Id::coin, effect(coin, {.peak = 0.28F, .echo = 0.05F})},
    {Id::jingle, effect(jingle, {.peak = 0.5F, .echo = 0.2F})},
    {Id::anvil, effect(anvil, {.peak = 0.6F, .echo = 0.25F})},
    {Id::equip, effect(equip, {.peak = 0.4F, .echo = 0.1F})},
    {Id::relic, effect(relic, {.peak = 0.55F, .echo = 0.45F})},
    {Id::chest, effect(chest, {.peak = 0.52F, .echo = 0.2F})},
    {Id::campfire, effect(campfire, {.peak = 0.42F, .echo = 0.25F})},
    {Id::horn, effect(horn, {.peak = 0.62F, .echo = 0.4F})},
    {Id::cheer, effect(cheer, {.peak = 0.5F, .echo = 0.5F})},
    {Id::boo, effect(boo, {.peak = 0.42F, .echo = 0.45F})},
    {Id::shove, effect(shove, {.peak = 0.66F, .echo = 0.08F})},
    {Id::hook, effect(hook, {.peak = 0.45F, .echo = 0.12F})},
    {Id::net, effect(net, {.peak = 0.42F, .echo = 0.05F})},
    {Id::bleed, effect(bleed, {.peak = 0.36F, .echo = 0.05F})},
    {Id::stun, effect(stun, {.peak = 0.58F, .echo = 0.3F})},
    {Id::honing, effect(honing, {.peak = 0.45F, .echo = 0.2F})},
    {Id::merchant, effect(merchant, {.peak = 0.45F, .echo = 0.25F})},
    {Id::boar, effect(boar, {.peak = 0.5F, .echo = 0.12F})},
    {Id::wail, effect(wail, {.peak = 0.48F, .echo = 0.55F})},
    {Id::fanfare, tune(songs::fanfare)},
    {Id::triumph, tune(songs::triumph)},
    {Id::defeat, tune(songs::defeat)},
};

}  // namespace
}  // namespace cues

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), cues::recipes.rows);
  return listed;
}

}  // namespace gladiator
