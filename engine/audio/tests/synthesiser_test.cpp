#include "engine/audio/synthesiser.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <numbers>

#include "engine/audio/drums.hpp"
#include "engine/audio/instruments.hpp"
#include "engine/audio/levels.hpp"

namespace audio {
namespace {

constexpr Envelope steady{.sustain = 1};
constexpr float a4 = 69;

std::vector<float> play(const Layer& layer, float pitch = a4) {
  return synthesise({&layer, 1}, pitch, 1);
}

/// The amplitude of one frequency over a fifth of a second.
double strength(const std::vector<float>& samples, double hz, double from_seconds = 0.5) {
  const std::size_t first = samples_in(from_seconds);
  const auto count = static_cast<double>(samples_in(0.2));
  std::complex<double> sum;
  for (std::size_t i = 0; i < samples_in(0.2); ++i) {
    const double turn = 2 * std::numbers::pi * static_cast<double>(i);
    const double window = 1 - std::cos(turn / count);
    sum += samples.at(first + i) * window * std::polar(1.0, turn * hz / sample_rate);
  }
  return 2 * std::abs(sum) / count;
}

TEST(Synthesiser, ASineIsInTuneAndPure) {
  const std::vector<float> note = play({.envelope = steady});
  EXPECT_NEAR(strength(note, 440), 1, 0.01);
  EXPECT_LT(strength(note, 3 * 440), 0.001);
}

TEST(Synthesiser, HighNotesDoNotFoldBackAsFalseTones) {
  // The eleventh harmonic of 3,520 Hz lies past half the sample rate and would come back here.
  constexpr double folded = sample_rate - 11 * 3520;
  for (const Wave wave : {Wave::saw, Wave::pulse, Wave::triangle}) {
    const std::vector<float> note = play({.wave = wave, .envelope = steady}, a4 + 36);
    EXPECT_LT(strength(note, folded), strength(note, 3520) / 300);
  }
}

TEST(Synthesiser, EachFilterKeepsItsOwnPartOfTheSpectrum) {
  const auto kept = [](Pass pass, float hz) {
    return strength(play({.envelope = steady, .filter = {.pass = pass, .hz = hz}}), 440);
  };
  EXPECT_NEAR(kept(Pass::low, 4400), 1, 0.02);
  EXPECT_LT(kept(Pass::low, 44), 0.02);
  EXPECT_NEAR(kept(Pass::high, 44), 1, 0.02);
  EXPECT_LT(kept(Pass::high, 4400), 0.02);
  EXPECT_NEAR(kept(Pass::band, 440), 1, 0.02);
  EXPECT_LT(kept(Pass::band, 4400), 0.2);
}

TEST(Synthesiser, ASweepLandsOnItsNote) {
  const auto note = play({.envelope = steady, .sweep = {.semitones = 12, .seconds = 0.4F}});
  EXPECT_LT(strength(note, 440, 0), 0.1);
  EXPECT_GT(strength(note, 440, 0.7), 0.95);
}

TEST(Synthesiser, ModulationAddsSidebands) {
  const auto note = play({.envelope = steady, .modulator = {.ratio = 3, .index = 1, .decay = 99}});
  EXPECT_GT(strength(note, 4 * 440), 0.3);
}

TEST(Synthesiser, AHeldNoteLastsAndAStruckOneDoesNot) {
  EXPECT_GT(synthesise(trumpet, a4, 2).size(), samples_in(2));
  EXPECT_EQ(synthesise(marimba, a4, 2), synthesise(marimba, a4, 0.01F));
}

TEST(Synthesiser, EveryInstrumentSoundsAtAnyPitchWithoutAClick) {
  for (const Instrument instrument : std::initializer_list<Instrument>{
           trumpet,      trombone,       french_horn, tuba,         flute,   clarinet,
           glockenspiel, marimba,        music_box,   tubular_bell, strings, pizzicato,
           plucked_bass, electric_piano, bass_drum,   snare,        tom,     timpani,
           hi_hat,       shaker,         cymbal,      wood_block}) {
    for (const float pitch : {12.0F, 60.0F, 127.0F}) {
      const std::vector<float> note = synthesise(instrument, pitch, 0.2F);
      EXPECT_GT(loudness_of(note), 0.001);
      EXPECT_LT(peak_of(note), 3);
      EXPECT_EQ(note.front(), 0);
      EXPECT_NEAR(note.back(), 0, 1e-3);
    }
  }
}

}  // namespace
}  // namespace audio
