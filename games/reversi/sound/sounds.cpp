#include "games/reversi/sound/sounds.hpp"

#include "engine/audio/catalogue.hpp"
#include "engine/audio/drums.hpp"
#include "games/reversi/sound/band.hpp"
#include "games/reversi/sound/songs.hpp"

namespace reversi {
namespace cues {
namespace {

using namespace audio;
using namespace band;

constexpr Hit click[]{{clack, pitch("c5")}, {.instrument = wood_block, .gain = 0.3F}};

/// The second, faint knock is the marble's bounce.
constexpr Hit place[]{
    {clack, pitch("a3")},
    {.instrument = clack, .pitch = pitch("d4"), .at = 0.07F, .gain = 0.1F},
};

/// The table raises its pitch for each further marble of a move.
constexpr Hit flip[]{
    {glass_chime, pitch("c5")},
    {.instrument = whoosh, .pitch = pitch("g5"), .gain = 1.1F},
};

constexpr Hit invalid[]{
    {.instrument = low_buzz, .pitch = pitch("a2"), .hold = 0.07F},
    {.instrument = low_buzz, .pitch = pitch("g2"), .at = 0.11F, .hold = 0.11F},
};

constexpr Hit corner[]{
    {.instrument = timpani, .pitch = pitch("c3"), .gain = 0.7F},
    {.instrument = glass_chime, .pitch = pitch("g5"), .at = 0.03F},
    {.instrument = glass_chime, .pitch = pitch("c6"), .at = 0.09F},
    {.instrument = glockenspiel, .pitch = pitch("g6"), .at = 0.15F, .gain = 0.7F},
};

constexpr Hit pass[]{
    {.instrument = timpani, .pitch = pitch("c3")},
    {.instrument = whoosh, .pitch = pitch("c5"), .gain = 2},
    {.instrument = warm_piano, .pitch = pitch("c5"), .at = 0.08F},
    {.instrument = warm_piano, .pitch = pitch("e5"), .at = 0.16F},
    {.instrument = warm_piano, .pitch = pitch("g5"), .at = 0.24F, .hold = 0.4F},
    {.instrument = glockenspiel, .pitch = pitch("c6"), .at = 0.34F},
};

constexpr Hit stuck[]{
    {.instrument = timpani, .pitch = pitch("a2")},
    {.instrument = whoosh, .pitch = pitch("c4"), .gain = 2},
    {.instrument = muted_guitar, .pitch = pitch("e4"), .at = 0.08F},
    {.instrument = muted_guitar, .pitch = pitch("a3"), .at = 0.3F},
    {.instrument = warm_piano, .pitch = pitch("c4"), .at = 0.3F, .hold = 0.4F, .gain = 0.6F},
};

/// In step with the four marbles that begin a game.
constexpr Hit deal[]{
    {.instrument = whoosh, .pitch = pitch("c5")},
    {.instrument = clack, .pitch = pitch("g3"), .at = 0.117F},
    {.instrument = clack, .pitch = pitch("a3"), .at = 0.2F},
    {.instrument = clack, .pitch = pitch("c4"), .at = 0.283F},
    {.instrument = clack, .pitch = pitch("e4"), .at = 0.367F},
    {.instrument = glass_chime, .pitch = pitch("g5"), .at = 0.367F, .gain = 0.3F},
};

constexpr Hit undo[]{
    {.instrument = whoosh, .pitch = pitch("e5"), .gain = 1.5F},
    {.instrument = marimba, .pitch = pitch("g4"), .gain = 0.7F},
    {.instrument = marimba, .pitch = pitch("d4"), .at = 0.08F},
};

constexpr Hit hint[]{
    {glass_chime, pitch("a5")},
    {.instrument = glass_chime, .pitch = pitch("e6"), .at = 0.09F, .gain = 0.8F},
};

constexpr Hit tally[]{
    {.instrument = marimba, .pitch = pitch("c6")},
    {.instrument = clack, .pitch = pitch("g4"), .gain = 0.4F},
};

constexpr Hit rank[]{
    {glass_chime, pitch("c5")},
    {.instrument = glass_chime, .pitch = pitch("e5"), .at = 0.08F},
    {.instrument = glass_chime, .pitch = pitch("g5"), .at = 0.16F},
    {.instrument = glass_chime, .pitch = pitch("d6"), .at = 0.24F},
    {.instrument = vibraphone, .pitch = pitch("e6"), .at = 0.36F},
    {.instrument = french_horn, .pitch = pitch("c4"), .at = 0.36F, .hold = 0.7F, .gain = 0.6F},
    {.instrument = french_horn, .pitch = pitch("g4"), .at = 0.36F, .hold = 0.7F, .gain = 0.6F},
    {.instrument = cymbal, .at = 0.36F, .gain = 0.25F},
};

/// It ends on a suspended chord, neither glad nor sad.
constexpr Hit draw[]{
    {vibraphone, pitch("g4")},
    {.instrument = vibraphone, .pitch = pitch("c5"), .at = 0.2F},
    {.instrument = vibraphone, .pitch = pitch("d5"), .at = 0.45F},
    {.instrument = warm_piano, .pitch = pitch("g3"), .at = 0.45F, .hold = 0.9F},
    {.instrument = warm_piano, .pitch = pitch("d4"), .at = 0.47F, .hold = 0.9F},
};

/// Down the scale of A minor, slowing.
constexpr Hit loss[]{
    {warm_piano, pitch("a4")},
    {.instrument = warm_piano, .pitch = pitch("g4"), .at = 0.14F},
    {.instrument = warm_piano, .pitch = pitch("f4"), .at = 0.28F},
    {.instrument = warm_piano, .pitch = pitch("e4"), .at = 0.43F},
    {.instrument = warm_piano, .pitch = pitch("d4"), .at = 0.6F},
    {.instrument = warm_piano, .pitch = pitch("c4"), .at = 0.79F},
    {.instrument = warm_piano, .pitch = pitch("b3"), .at = 1.01F, .hold = 0.2F},
    {.instrument = warm_piano, .pitch = pitch("a3"), .at = 1.3F, .hold = 0.8F},
    {.instrument = round_bass, .pitch = pitch("a2"), .at = 1.3F, .hold = 0.7F, .gain = 0.4F},
};

using Id = reversi::Sound;

constexpr sim::Table<Id, Recipe> recipes{
    {Id::lofi, music_loop(songs::lofi)},
    {Id::click, effect(click, {.peak = 0.28F, .echo = 0})},
    {Id::place, effect(place, {.peak = 0.68F, .echo = 0.08F})},
    {Id::flip, effect(flip, {.peak = 0.3F, .echo = 0.25F})},
    {Id::invalid, effect(invalid, {.peak = 0.28F, .echo = 0})},
    {Id::corner, effect(corner, {.peak = 0.42F, .echo = 0.3F})},
    {Id::pass, effect(pass, {.peak = 0.62F, .echo = 0.3F})},
    {Id::stuck, effect(stuck, {.peak = 0.55F, .echo = 0.25F})},
    {Id::deal, effect(deal, {.peak = 0.52F, .echo = 0.12F})},
    {Id::undo, effect(undo, {.peak = 0.32F, .echo = 0.1F})},
    {Id::hint, effect(hint, {.peak = 0.32F, .echo = 0.35F})},
    {Id::tally, effect(tally, {.peak = 0.2F, .echo = 0})},
    {Id::rank, effect(rank, {.peak = 0.62F, .echo = 0.4F})},
    {Id::win, tune(songs::fanfare)},
    {Id::draw, effect(draw, {.peak = 0.52F, .echo = 0.3F})},
    {Id::loss, effect(loss, {.peak = 0.52F, .echo = 0.3F})},
};

}  // namespace
}  // namespace cues

std::span<const audio::Sound> sounds() {
  static const auto listed = audio::list_sounds(value_names(Sound{}), cues::recipes.rows);
  return listed;
}

}  // namespace reversi
