#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "engine/audio/drums.hpp"
#include "engine/audio/effect.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/levels.hpp"
#include "engine/audio/song.hpp"
#include "engine/audio/synthesiser.hpp"
#include "engine/audio/wav.hpp"

namespace audio {
namespace {

std::span<const float> between(const Clip& clip, double from, double to) {
  return std::span(clip.samples)
      .subspan(samples_in(from) * clip.channels, samples_in(to - from) * clip.channels);
}

TEST(Mixer, ALoopSoundsAsItsLastTimeRoundWouldInALongPerformance) {
  const std::vector<float> note = synthesise(tubular_bell, 60, 1);
  Mixer loop(1);
  loop.add(note, 0.9, {.echo = 0.5F});
  Mixer performance;
  for (int round = 0; round < 7; ++round) performance.add(note, round + 0.9, {.echo = 0.5F});

  const Clip looped = std::move(loop).finish({});
  const Clip performed = std::move(performance).finish({});
  const std::span<const float> last_round = between(performed, 6, 7);
  ASSERT_EQ(looped.samples.size(), last_round.size());
  float worst = 0;
  for (std::size_t i = 0; i < last_round.size(); ++i) {
    worst = std::max(worst, std::abs(looped.samples[i] - last_round[i]));
  }
  EXPECT_LT(worst, 1e-3);
}

TEST(Mixer, ANotePannedLeftIsSilentOnTheRight) {
  Mixer mixer;
  mixer.add(synthesise(flute, 72, 0.1F), 0, {.pan = -1, .echo = 0});
  const Clip clip = std::move(mixer).finish({});
  EXPECT_GT(peak_of(clip.samples), 0.3);
  for (std::size_t i = 1; i < clip.samples.size(); i += 2) ASSERT_NEAR(clip.samples[i], 0, 1e-6);
}

TEST(Mixer, ARoomFadesInItsStatedTime) {
  Mixer mixer(3);
  mixer.add(synthesise(snare, 48, 0), 0, {.echo = 1});
  const Clip clip = std::move(mixer).finish({.seconds = 2, .damping = 0});
  const float drop = loudness_of(between(clip, 1.5, 1.8)) / loudness_of(between(clip, 0.5, 0.8));
  EXPECT_NEAR(20 * std::log10(drop), -30, 3);
}

TEST(Limiter, TurnsDownOnlyAroundAPeakAndAcrossTheSeam) {
  Clip clip{.rate = sample_rate, .channels = 1, .samples = std::vector(sample_rate, 0.5F)};
  clip.samples[3] = 2;
  limit(clip, 0.8F);
  EXPECT_FLOAT_EQ(peak_of(clip.samples), 0.8F);
  EXPECT_EQ(clip.samples[sample_rate / 2], 0.5F);
  EXPECT_NEAR(clip.samples.front(), 0.2, 0.01);
  EXPECT_NEAR(clip.samples.back(), 0.2, 0.01);
}

TEST(Song, ALoopHasItsWrittenLengthAndLoudnessEveryTime) {
  const std::array parts{Part{.instrument = trumpet, .notes = "a: 1 3 5 8 1 3 5 8"}};
  const Song song{.loudness = 0.1F, .form = "a a", .chords = "a: C", .parts = parts};
  const Clip clip = render_loop(song);
  EXPECT_EQ(clip.samples.size(), 2 * samples_in(4));
  EXPECT_NEAR(loudness_of(clip.samples), 0.1, 0.002);
  EXPECT_EQ(clip.samples, render_loop(song).samples);
  EXPECT_GT(render_once(song).samples.size(), clip.samples.size());
}

TEST(Song, SwingDelaysTheOffBeat) {
  const std::array parts{Part{.instrument = wood_block, .notes = "a: . x . . . . . ."}};
  const Clip clip = render_loop(
      {.beats_per_minute = 60, .swing = 0.7F, .form = "a", .chords = "a: C", .parts = parts});
  EXPECT_LT(peak_of(between(clip, 0, 0.69)), 0.001);
  EXPECT_GT(peak_of(between(clip, 0.7, 0.72)), 0.5);
}

TEST(Song, OneWithAMistakeIsEmpty) {
  EXPECT_TRUE(render_loop({.form = "a", .chords = "a: H"}).samples.empty());
}

TEST(Effect, IsMonoAtItsStatedPeakAndEndsInSilence) {
  const Hit hits[]{{snare}, {.instrument = tom, .at = 0.5F}};
  const Clip clip = render_effect({.peak = 0.4F}, hits);
  EXPECT_EQ(clip.channels, 1);
  EXPECT_FLOAT_EQ(peak_of(clip.samples), 0.4F);
  EXPECT_GT(peak_of(between(clip, 0.5, 0.6)), 0.2);
  EXPECT_NEAR(clip.samples.back(), 0, 1e-5);
}

TEST(Wav, IsSixteenBitPcmThatClampsWhatIsTooLoud) {
  using std::string_literals::operator""s;
  EXPECT_EQ(wav_bytes({.rate = 44100, .channels = 2, .samples = {0, 0.5F, -1, 7}}),
            "RIFF\x2C\0\0\0WAVE"
            "fmt \x10\0\0\0\1\0\2\0\x44\xAC\0\0\x10\xB1\2\0\4\0\x10\0"
            "data\x08\0\0\0\0\0\0\x40\1\x80\xFF\x7F"s);
}

}  // namespace
}  // namespace audio
