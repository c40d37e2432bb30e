#include "games/dude/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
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

constexpr Hit click[]{
    {.instrument = props::bubble, .pitch = pitch("c6")},
    {.instrument = wood_block, .pitch = pitch("g3"), .gain = 0.3F},
};

constexpr Hit footstep[]{
    {.instrument = props::soft_tap, .pitch = pitch("d3")},
    {.instrument = rubber_sole, .pitch = pitch("e5"), .at = 0.012F, .gain = 0.3F},
};

constexpr Hit boing[]{{.instrument = jaw_harp, .pitch = pitch("a3")}};

constexpr Hit landing[]{
    {.instrument = props::soft_tap, .pitch = pitch("a2")},
    {.instrument = props::coconut, .pitch = pitch("c3"), .gain = 0.6F},
    {.instrument = rubber_sole, .pitch = pitch("a4"), .at = 0.02F, .gain = 0.2F},
};

constexpr Hit oof[]{
    {.instrument = vowel_oo, .pitch = pitch("g#3"), .hold = 0.19F},
    {.instrument = consonant_f, .pitch = pitch("c4"), .at = 0.18F, .hold = 0.11F, .gain = 0.2F},
};

constexpr Hit thud[]{
    {.instrument = props::thud, .pitch = pitch("a1")},
    {.instrument = props::coconut, .pitch = pitch("d3"), .gain = 0.6F},
    {.instrument = props::splinter, .pitch = pitch("a4"), .gain = 0.5F},
};

constexpr Hit ching[]{
    {.instrument = props::coin, .pitch = pitch("b6"), .gain = 0.6F},
    {.instrument = shaker, .pitch = pitch("c4"), .gain = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("e7"), .at = 0.055F},
};

constexpr Hit whoosh[]{
    {.instrument = props::swish, .pitch = pitch("e4")},
    {.instrument = props::swish, .pitch = pitch("b4"), .at = 0.02F},
};

constexpr Hit shove[]{
    {.instrument = props::coconut, .pitch = pitch("a3")},
    {.instrument = snare, .pitch = pitch("e2"), .gain = 0.5F},
    {.instrument = rubber_sole, .pitch = pitch("c6"), .at = 0.02F, .gain = 0.4F},
};

constexpr Hit gift[]{
    {.instrument = props::bubble, .pitch = pitch("c5")},
    {.instrument = music_box, .pitch = pitch("e6"), .at = 0.05F},
    {.instrument = music_box, .pitch = pitch("g6"), .at = 0.11F},
    {.instrument = music_box, .pitch = pitch("c7"), .at = 0.17F},
};

constexpr Hit turbo[]{
    {.instrument = engine, .pitch = pitch("e2"), .hold = 0.55F},
    {.instrument = hiss, .pitch = pitch("c7"), .at = 0.1F, .gain = 0.8F},
};

constexpr Hit bubble[]{
    {.instrument = props::bubble, .pitch = pitch("c4")},
    {.instrument = props::bubble, .pitch = pitch("g4"), .at = 0.07F},
    {.instrument = props::bubble, .pitch = pitch("c5"), .at = 0.14F},
    {.instrument = props::bubble, .pitch = pitch("g5"), .at = 0.21F},
    {.instrument = music_box, .pitch = pitch("e6"), .at = 0.28F, .gain = 0.6F},
};

constexpr Hit horn[]{
    {.instrument = air_horn, .pitch = pitch("a4"), .hold = 0.09F},
    {.instrument = air_horn, .pitch = pitch("c5"), .hold = 0.09F},
    {.instrument = air_horn, .pitch = pitch("a4"), .at = 0.14F, .hold = 0.5F},
    {.instrument = air_horn, .pitch = pitch("c5"), .at = 0.14F, .hold = 0.5F},
    {.instrument = props::thud, .pitch = pitch("a1"), .gain = 0.7F},
};

constexpr Hit lifeline[]{
    {.instrument = glockenspiel, .pitch = pitch("c6")},
    {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.08F},
    {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.16F},
    {.instrument = glockenspiel, .pitch = pitch("c7"), .at = 0.24F},
    {.instrument = strings, .pitch = pitch("c5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
    {.instrument = strings, .pitch = pitch("e5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
    {.instrument = strings, .pitch = pitch("g5"), .at = 0.1F, .hold = 0.6F, .gain = 0.6F},
};

constexpr Hit join[]{
    {.instrument = props::bubble, .pitch = pitch("g4")},
    {.instrument = marimba, .pitch = pitch("g5"), .at = 0.05F},
};

constexpr Hit beep[]{{.instrument = scoreboard, .pitch = pitch("e5"), .hold = 0.12F}};

constexpr Hit go[]{
    {.instrument = scoreboard, .pitch = pitch("e6"), .hold = 0.4F},
    {.instrument = scoreboard, .pitch = pitch("a5"), .hold = 0.4F},
    {.instrument = cymbal, .pitch = pitch("c3"), .gain = 0.6F},
};

constexpr Hit call[]{
    {.instrument = scoreboard, .pitch = pitch("a5"), .hold = 0.05F},
    {.instrument = scoreboard, .pitch = pitch("c6"), .at = 0.07F, .hold = 0.05F},
    {.instrument = scoreboard, .pitch = pitch("e6"), .at = 0.14F, .hold = 0.05F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.21F, .gain = 1.6F},
};

constexpr Hit tiles_drop[]{
    {.instrument = props::thud, .pitch = pitch("e1")},
    {.instrument = props::saucepan, .pitch = pitch("a3"), .gain = 0.5F},
    {.instrument = props::spark, .pitch = pitch("a2"), .gain = 0.5F},
    {.instrument = props::rumble, .pitch = pitch("a3"), .at = 0.03F, .gain = 0.7F},
};

constexpr Hit splash[]{
    {.instrument = props::bubble, .pitch = pitch("g2")},
    {.instrument = hiss, .pitch = pitch("g6"), .gain = 2.5F},
    {.instrument = props::rumble, .pitch = pitch("c4"), .gain = 0.6F},
    {.instrument = props::bubble, .pitch = pitch("e5"), .at = 0.25F, .gain = 0.25F},
    {.instrument = props::bubble, .pitch = pitch("a4"), .at = 0.34F, .gain = 0.25F},
    {.instrument = props::bubble, .pitch = pitch("g5"), .at = 0.43F, .gain = 0.25F},
    {.instrument = props::bubble, .pitch = pitch("c5"), .at = 0.52F, .gain = 0.25F},
};

constexpr Hit sizzle[]{
    {.instrument = props::bubble, .pitch = pitch("d2")},
    {.instrument = hiss, .pitch = pitch("e8"), .gain = 1.4F},
    {.instrument = hiss, .pitch = pitch("a8"), .at = 0.25F},
    {.instrument = props::splinter, .pitch = pitch("c8"), .at = 0.1F, .gain = 0.3F},
    {.instrument = props::splinter, .pitch = pitch("g7"), .at = 0.26F, .gain = 0.3F},
    {.instrument = props::splinter, .pitch = pitch("d8"), .at = 0.42F, .gain = 0.3F},
};

constexpr Hit crumble[]{
    {.instrument = props::rumble, .pitch = pitch("c3"), .gain = 0.8F},
    {.instrument = props::splinter, .pitch = pitch("e5")},
    {.instrument = props::splinter, .pitch = pitch("a4"), .at = 0.085F},
    {.instrument = props::splinter, .pitch = pitch("c5"), .at = 0.17F},
    {.instrument = props::splinter, .pitch = pitch("f4"), .at = 0.255F},
};

constexpr Hit geyser[]{
    {.instrument = props::rumble, .pitch = pitch("a2")},
    {.instrument = props::swish, .pitch = pitch("c4"), .gain = 2},
    {.instrument = hiss, .pitch = pitch("c6"), .at = 0.05F, .gain = 2},
    {.instrument = hiss, .pitch = pitch("g6"), .at = 0.2F, .gain = 1.2F},
};

constexpr Hit bumper[]{
    {.instrument = props::thud, .pitch = pitch("c3")},
    {.instrument = props::bedspring, .pitch = pitch("e4"), .gain = 0.6F},
};

constexpr Hit rummage[]{
    {.instrument = props::splinter, .pitch = pitch("c6"), .gain = 0.6F},
    {.instrument = wood_block, .pitch = pitch("e2"), .at = 0.06F},
    {.instrument = props::swish, .pitch = pitch("c6"), .at = 0.08F},
    {.instrument = props::saucepan, .pitch = pitch("d6"), .at = 0.19F, .gain = 0.25F},
    {.instrument = wood_block, .pitch = pitch("a2"), .at = 0.28F},
    {.instrument = props::splinter, .pitch = pitch("g5"), .at = 0.33F, .gain = 0.6F},
};

constexpr Hit key[]{
    {.instrument = props::saucepan, .pitch = pitch("a6"), .gain = 0.4F},
    {.instrument = props::saucepan, .pitch = pitch("d7"), .at = 0.05F, .gain = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("d6"), .at = 0.12F},
    {.instrument = glockenspiel, .pitch = pitch("f#6"), .at = 0.21F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("d7"), .at = 0.39F},
};

constexpr Hit creak[]{{.instrument = hinge, .pitch = pitch("g1"), .hold = 0.7F}};

constexpr Hit bang[]{
    {.instrument = props::thud, .pitch = pitch("c2")},
    {.instrument = wood_block, .pitch = pitch("c1"), .gain = 1.2F},
    {.instrument = props::splinter, .pitch = pitch("e5")},
    {.instrument = props::saucepan, .pitch = pitch("g4"), .at = 0.04F, .gain = 0.15F},
};

constexpr Hit bell[]{
    {.instrument = props::clock_bell, .pitch = pitch("a6"), .hold = 0.12F},
    {.instrument = props::clock_bell, .pitch = pitch("a6"), .at = 0.24F, .hold = 0.16F},
    {.instrument = glockenspiel, .pitch = pitch("a6"), .at = 0.38F, .gain = 0.9F},
};

constexpr Hit sting[]{
    {.instrument = dread::old_piano, .pitch = pitch("d2")},
    {.instrument = dread::old_piano, .pitch = pitch("g#2")},
    {.instrument = dread::old_piano, .pitch = pitch("d5")},
    {.instrument = dread::old_piano, .pitch = pitch("eb5")},
    {.instrument = dread::old_piano, .pitch = pitch("a5")},
    {.instrument = dread::scraped_violin, .pitch = pitch("eb6"), .hold = 0.7F, .gain = 0.5F},
};

constexpr Hit heartbeat[]{
    {.instrument = props::thud, .pitch = pitch("b1")},
    {.instrument = props::thud, .pitch = pitch("g1"), .at = 0.17F, .gain = 0.75F},
};

constexpr Hit plummet[]{{.instrument = falling_whistle, .pitch = pitch("a6"), .hold = 1.1F}};

constexpr Hit wasted[]{
    {.instrument = props::thud, .pitch = pitch("e1")},
    {.instrument = timpani, .pitch = pitch("e2")},
    {.instrument = tubular_bell, .pitch = pitch("e3"), .gain = 0.8F},
    {.instrument = props::plunger, .pitch = pitch("g3"), .at = 0.6F, .hold = 0.3F, .gain = 0.4F},
    {.instrument = props::plunger, .pitch = pitch("e3"), .at = 1, .hold = 0.9F, .gain = 0.4F},
};

constexpr Hit confetti[]{
    {.instrument = snare, .pitch = pitch("g3")},
    {.instrument = props::bubble, .pitch = pitch("g4")},
    {.instrument = hiss, .pitch = pitch("c8"), .at = 0.03F, .gain = 0.4F},
    {.instrument = air_horn, .pitch = pitch("g5"), .at = 0.1F, .hold = 0.3F, .gain = 0.25F},
};

constexpr Hit ratchet[]{
    {.instrument = wood_block, .pitch = pitch("c4")},
    {.instrument = props::soft_tap, .pitch = pitch("c5"), .gain = 0.5F},
};

constexpr Hit suitcase[]{
    {.instrument = wood_block, .pitch = pitch("a3")},
    {.instrument = wood_block, .pitch = pitch("c4"), .at = 0.11F},
    {.instrument = props::swish, .pitch = pitch("c5"), .at = 0.2F},
    {.instrument = glockenspiel, .pitch = pitch("c6"), .at = 0.3F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.37F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.44F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("b6"), .at = 0.51F, .gain = 0.7F},
    {.instrument = glockenspiel, .pitch = pitch("e7"), .at = 0.58F, .gain = 0.7F},
};

constexpr Hit squelch[]{
    {.instrument = props::bubble, .pitch = pitch("g3")},
    {.instrument = rubber_sole, .pitch = pitch("c4"), .at = 0.03F, .gain = 0.5F},
};

constexpr Hit snatch[]{
    {.instrument = props::swish, .pitch = pitch("c5")},
    {.instrument = trumpet, .pitch = pitch("g4"), .hold = 0.08F},
    {.instrument = trumpet, .pitch = pitch("c5"), .at = 0.1F, .hold = 0.3F},
    {.instrument = glockenspiel, .pitch = pitch("e6"), .at = 0.1F, .gain = 0.7F},
};

constexpr Hit boot[]{
    {.instrument = props::thud, .pitch = pitch("g2")},
    {.instrument = tom, .pitch = pitch("d3"), .gain = 0.7F},
    {.instrument = props::bubble, .pitch = pitch("g3"), .gain = 0.6F},
};

constexpr Hit whistle[]{
    {.instrument = pea_whistle, .pitch = pitch("e7"), .hold = 0.1F},
    {.instrument = pea_whistle, .pitch = pitch("e7"), .at = 0.17F, .hold = 0.4F},
};

constexpr Hit roar[]{
    {.instrument = crowd, .pitch = pitch("e5"), .hold = 1.2F},
    {.instrument = crowd, .pitch = pitch("d6"), .at = 0.08F, .hold = 1.1F, .gain = 0.7F},
    {.instrument = air_horn, .pitch = pitch("g4"), .at = 0.1F, .hold = 0.6F, .gain = 0.12F},
};

using Id = dude::Sound;

constexpr sim::Table<Id, Recipe> recipes{
    {Id::elevator, music_loop(songs::elevator)},
    {Id::funk, music_loop(songs::funk)},
    {Id::drone, music_loop(songs::drone)},
    {Id::howling_wind, music_loop(songs::howling_wind)},
    {Id::click, effect(click, {.peak = 0.34F, .echo = 0})},
    {Id::footstep, effect(footstep, {.peak = 0.22F, .echo = 0})},
    {Id::boing, effect(boing, {.peak = 0.45F, .echo = 0.03F})},
    {Id::landing, effect(landing, {.peak = 0.36F, .echo = 0})},
    {Id::oof, effect(oof, {.peak = 0.75F, .echo = 0.03F})},
    {Id::thud, effect(thud, {.peak = 0.7F, .echo = 0.04F})},
    {Id::ching, effect(ching, {.peak = 0.32F, .echo = 0.06F})},
    {Id::whoosh, effect(whoosh, {.peak = 0.38F, .echo = 0})},
    {Id::shove, effect(shove, {.peak = 0.55F, .echo = 0.03F})},
    {Id::gift, effect(gift, {.peak = 0.5F, .echo = 0.25F})},
    {Id::turbo, effect(turbo, {.peak = 0.55F, .echo = 0.1F})},
    {Id::bubble, effect(bubble, {.peak = 0.5F, .echo = 0.3F})},
    {Id::horn, effect(horn, {.peak = 0.8F, .echo = 0.2F})},
    {Id::lifeline, effect(lifeline, {.peak = 0.65F, .echo = 0.4F, .room = hall})},
    {Id::join, effect(join, {.peak = 0.34F, .echo = 0.1F})},
    {Id::beep, effect(beep, {.peak = 0.4F, .echo = 0.1F})},
    {Id::go, effect(go, {.peak = 0.6F, .echo = 0.25F})},
    {Id::call, effect(call, {.peak = 0.55F, .echo = 0.25F})},
    {Id::tiles_drop, effect(tiles_drop, {.peak = 0.75F, .echo = 0.2F})},
    {Id::splash, effect(splash, {.peak = 0.7F, .echo = 0.2F})},
    {Id::sizzle, effect(sizzle, {.peak = 0.65F, .echo = 0.1F})},
    {Id::crumble, effect(crumble, {.peak = 0.5F, .echo = 0.12F})},
    {Id::geyser, effect(geyser, {.peak = 0.6F, .echo = 0.15F})},
    {Id::bumper, effect(bumper, {.peak = 0.6F, .echo = 0.08F})},
    {Id::rummage, effect(rummage, {.peak = 0.36F, .echo = 0.08F})},
    {Id::key, effect(key, {.peak = 0.6F, .echo = 0.35F, .room = hall})},
    {Id::creak, effect(creak, {.peak = 0.42F, .echo = 0.25F})},
    {Id::bang, effect(bang, {.peak = 0.8F, .echo = 0.25F})},
    {Id::bell, effect(bell, {.peak = 0.5F, .echo = 0.3F, .room = hall})},
    {Id::sting, effect(sting, {.peak = 0.82F, .echo = 0.4F, .room = hall})},
    {Id::heartbeat, effect(heartbeat, {.peak = 0.55F, .echo = 0})},
    {Id::plummet, effect(plummet, {.peak = 0.42F, .echo = 0.15F})},
    {Id::wasted, effect(wasted, {.peak = 0.8F, .echo = 0.4F, .room = hall})},
    {Id::fanfare, tune(songs::fanfare)},
    {Id::confetti, effect(confetti, {.peak = 0.6F, .echo = 0.2F})},
    {Id::ratchet, effect(ratchet, {.peak = 0.3F, .echo = 0})},
    {Id::suitcase, effect(suitcase, {.peak = 0.62F, .echo = 0.3F, .room = hall})},
    {Id::wobble, music_loop(songs::wobble)},
    {Id::tarantella, music_loop(songs::tarantella)},
    {Id::gallop, music_loop(songs::gallop)},
    {Id::calypso, music_loop(songs::calypso)},
    {Id::squelch, effect(squelch, {.peak = 0.3F, .echo = 0})},
    {Id::snatch, effect(snatch, {.peak = 0.6F, .echo = 0.2F})},
    {Id::boot, effect(boot, {.peak = 0.6F, .echo = 0.08F})},
    {Id::whistle, effect(whistle, {.peak = 0.35F, .echo = 0.15F})},
    {Id::roar, effect(roar, {.peak = 0.7F, .echo = 0.3F, .room = hall})},
};

}  // namespace

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), recipes.rows);
  return listed;
}

}  // namespace dude
