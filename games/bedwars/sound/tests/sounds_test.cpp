#include "games/bedwars/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars {
namespace {

TEST(BedWarsSounds, SongsAreWrittenWithoutMistakes) {
  for (const auto* song : {&songs::march, &songs::boss_march, &songs::night_march, &songs::lullaby,
                           &songs::fanfare, &songs::dawn}) {
    const auto mistake = audio::arrange(*song).mistake;
    EXPECT_FALSE(mistake) << mistake->problem << ": " << mistake->text;
  }
}

TEST(BedWarsSounds, ThoseHeardAllTheTimeAreShortAndQuiet) {
  for (const Sound sound :
       {Sound::footstep, Sound::whoosh, Sound::bonk, Sound::ding, Sound::pip, Sound::knock}) {
    const audio::Clip clip = sounds()[static_cast<std::size_t>(sound)].render();
    EXPECT_LT(audio::seconds_of(clip), 0.3);
    EXPECT_LT(audio::loudness_of(clip.samples), 0.08);
  }
}

}  // namespace
}  // namespace bedwars
