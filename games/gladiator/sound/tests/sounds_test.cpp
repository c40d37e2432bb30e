#include "games/gladiator/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/gladiator/sound/songs.hpp"

namespace gladiator {
namespace {

audio::Clip heard(Sound sound) { return sounds()[static_cast<std::size_t>(sound)].render(); }

TEST(GladiatorSounds, EveryScoreCanBePlayed) {
  using namespace songs;
  for (const audio::Song& song : {march, road, boss, fanfare, triumph, defeat}) {
    if (const auto mistake = audio::arrange(song).mistake) {
      ADD_FAILURE() << mistake->problem << ": " << mistake->text;
    }
  }
}

TEST(GladiatorSounds, TheStoneSlidesQuicklyEnoughForAButton) {
  EXPECT_LT(audio::seconds_of(heard(Sound::click)), 0.4);
}

TEST(GladiatorSounds, GoodTimingIsLouderThanAPlainHitOrBlock) {
  const auto peak = [](Sound sound) { return audio::peak_of(heard(sound).samples); };
  EXPECT_GT(peak(Sound::critical), peak(Sound::thud));
  EXPECT_GT(peak(Sound::critical), peak(Sound::crunch));
  EXPECT_GT(peak(Sound::parry), peak(Sound::clang));
}

}  // namespace
}  // namespace gladiator
