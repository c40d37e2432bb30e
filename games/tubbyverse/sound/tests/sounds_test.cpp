#include "games/tubbyverse/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/tubbyverse/sound/songs.hpp"

namespace tubbyverse {
namespace {

TEST(TubbyverseSounds, SongsAreWrittenWithoutMistakes) {
  for (const auto* song : {&songs::teahouse, &songs::battle, &songs::victory, &songs::defeat}) {
    const auto mistake = audio::arrange(*song).mistake;
    EXPECT_FALSE(mistake) << mistake->problem << ": " << mistake->text;
  }
}

TEST(TubbyverseSounds, ThoseHeardAllTheTimeAreShortAndQuiet) {
  for (const Sound sound :
       {Sound::footstep, Sound::swing, Sound::thrust, Sound::dash, Sound::click}) {
    const audio::Clip clip = sounds()[static_cast<std::size_t>(sound)].render();
    EXPECT_LT(audio::seconds_of(clip), 0.3);
    EXPECT_LT(audio::loudness_of(clip.samples), 0.08);
  }
}

}  // namespace
}  // namespace tubbyverse
