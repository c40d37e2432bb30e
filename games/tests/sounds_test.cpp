// What holds for the music and effects of every game.
#include <gtest/gtest.h>

#include <cmath>

#include "engine/audio/levels.hpp"
#include "games/tests/playable.hpp"

namespace games {
namespace {

template <class Game>
struct EveryGamesSounds : testing::Test {};
TYPED_TEST_SUITE(EveryGamesSounds, Playables);

TYPED_TEST(EveryGamesSounds, MusicIsLongEvenlyLoudAndLoopsWithoutAClick) {
  for (const audio::Sound& sound : TypeParam::sounds()) {
    if (sound.kind != audio::Kind::music) continue;
    SCOPED_TRACE(sound.name);
    const audio::Clip clip = sound.render();
    const std::span<const float> samples = clip.samples;
    ASSERT_GE(audio::seconds_of(clip), 30);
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

TYPED_TEST(EveryGamesSounds, EffectsStartAtOnceNeverClipAndEndInSilence) {
  for (const audio::Sound& sound : TypeParam::sounds()) {
    if (sound.kind != audio::Kind::effect) continue;
    SCOPED_TRACE(sound.name);
    const audio::Clip clip = sound.render();
    ASSERT_GT(audio::seconds_of(clip), 0.05);
    EXPECT_LT(audio::seconds_of(clip), 4);
    EXPECT_LE(audio::peak_of(clip.samples), 0.9);
    EXPECT_GT(audio::peak_of(std::span(clip.samples).first(clip.rate / 20)), 0.03);
    EXPECT_NEAR(clip.samples.front(), 0, 1e-3);
    EXPECT_NEAR(clip.samples.back(), 0, 1e-3);
  }
}

}  // namespace
}  // namespace games
