#include "games/dude/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/dude/sound/songs.hpp"

namespace dude {
namespace {

TEST(DudeSounds, SongsAreWrittenWithoutMistakes) {
  for (const auto* song :
       {&songs::elevator, &songs::funk, &songs::drone, &songs::howling_wind, &songs::fanfare,
        &songs::wobble, &songs::tarantella, &songs::gallop, &songs::calypso}) {
    const auto mistake = audio::arrange(*song).mistake;
    EXPECT_FALSE(mistake) << mistake->problem << ": " << mistake->text;
  }
}

TEST(DudeSounds, ThoseHeardAllTheTimeAreShortAndQuiet) {
  for (const Sound sound :
       {Sound::footstep, Sound::whoosh, Sound::landing, Sound::ratchet, Sound::click}) {
    const audio::Clip clip = sounds()[static_cast<std::size_t>(sound)].render();
    EXPECT_LT(audio::seconds_of(clip), 0.3);
    EXPECT_LT(audio::loudness_of(clip.samples), 0.08);
  }
}

}  // namespace
}  // namespace dude
