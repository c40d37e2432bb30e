#include "games/bedwars/sound/sounds.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <string>

#include "engine/audio/levels.hpp"
#include "engine/audio/notation.hpp"
#include "games/bedwars/sound/songs.hpp"

namespace bedwars {
namespace {

double seconds_of(const audio::Clip& clip) {
  return static_cast<double>(clip.samples.size()) / clip.channels / clip.rate;
}

TEST(BedWarsSounds, AreListedInTheOrderOfTheirEnum) {
  std::ifstream header(PENTACADE_SOURCE "/games/bedwars/sound/sounds.hpp");
  std::string declared;
  for (std::string line; std::getline(header, line);) {
    if (line.ends_with(',')) declared += line.substr(line.find_first_not_of(' '));
  }
  std::replace(declared.begin(), declared.end(), '_', '-');
  std::string listed;
  for (const audio::Sound& sound : sounds()) listed.append(sound.name).append(",");
  EXPECT_EQ(listed, declared);
}

TEST(BedWarsSounds, SongsAreWrittenWithoutMistakes) {
  for (const auto* song : {&songs::march, &songs::boss_march, &songs::lullaby, &songs::fanfare}) {
    const auto mistake = audio::arrange(*song).mistake;
    EXPECT_FALSE(mistake) << mistake->problem << ": " << mistake->text;
  }
}

TEST(BedWarsSounds, MusicIsLongEvenlyLoudAndLoopsWithoutAClick) {
  for (const audio::Sound& sound : sounds()) {
    if (sound.kind != audio::Kind::music) continue;
    SCOPED_TRACE(sound.name);
    const audio::Clip clip = sound.render();
    const std::span<const float> samples = clip.samples;
    ASSERT_GE(seconds_of(clip), 30);
    EXPECT_LE(audio::peak_of(samples), 0.9);
    const std::size_t two_seconds = std::size_t{2} * clip.rate * clip.channels;
    for (std::size_t at = 0; at + two_seconds < samples.size(); at += two_seconds) {
      EXPECT_NEAR(audio::loudness_of(samples.subspan(at, two_seconds)), 0.14, 0.07);
    }
    // The step across the seam is no bigger than the steps that lead up to it.
    const std::span<const float> end = samples.last(400);
    float steepest = 0;
    for (std::size_t i = 2; i < end.size(); ++i) {
      steepest = std::max(steepest, std::abs(end[i] - end[i - 2]));
    }
    EXPECT_LE(std::abs(samples[0] - end[end.size() - 2]), steepest);
    EXPECT_LE(std::abs(samples[1] - end[end.size() - 1]), steepest);
  }
}

TEST(BedWarsSounds, EffectsStartAtOnceNeverClipAndEndInSilence) {
  for (const audio::Sound& sound : sounds()) {
    if (sound.kind != audio::Kind::effect) continue;
    SCOPED_TRACE(sound.name);
    const audio::Clip clip = sound.render();
    ASSERT_GT(seconds_of(clip), 0.05);
    EXPECT_LT(seconds_of(clip), 4);
    EXPECT_LE(audio::peak_of(clip.samples), 0.9);
    EXPECT_GT(audio::peak_of(std::span(clip.samples).first(clip.rate / 20)), 0.03);
    EXPECT_NEAR(clip.samples.front(), 0, 1e-3);
    EXPECT_NEAR(clip.samples.back(), 0, 1e-3);
  }
}

TEST(BedWarsSounds, ThoseHeardAllTheTimeAreShortAndQuiet) {
  for (const Sound sound : {Sound::footstep, Sound::whoosh, Sound::bonk, Sound::ding}) {
    const audio::Clip clip = sounds()[static_cast<std::size_t>(sound)].render();
    EXPECT_LT(seconds_of(clip), 0.3);
    EXPECT_LT(audio::loudness_of(clip.samples), 0.08);
  }
}

}  // namespace
}  // namespace bedwars
