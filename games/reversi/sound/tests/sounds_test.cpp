#include "games/reversi/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/reversi/sound/songs.hpp"

namespace reversi {
namespace {

audio::Clip heard(Sound sound) { return sounds()[static_cast<std::size_t>(sound)].render(); }

TEST(ReversiSounds, EveryScoreCanBePlayed) {
  for (const audio::Song& song : {songs::lofi, songs::fanfare}) {
    if (const auto mistake = audio::arrange(song).mistake) {
      ADD_FAILURE() << mistake->problem << ": " << mistake->text;
    }
  }
}

TEST(ReversiSounds, TheLoopIsLongAndStaysInTheBackground) {
  const audio::Clip loop = heard(Sound::lofi);
  EXPECT_GT(audio::seconds_of(loop), 45);
  EXPECT_LT(audio::loudness_of(loop.samples), 0.11F);
}

TEST(ReversiSounds, AWrongTapIsQuieterThanAMove) {
  EXPECT_LT(audio::peak_of(heard(Sound::invalid).samples),
            audio::peak_of(heard(Sound::place).samples) / 2);
}

}  // namespace
}  // namespace reversi
