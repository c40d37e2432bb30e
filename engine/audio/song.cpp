#include "engine/audio/song.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "engine/audio/levels.hpp"
#include "engine/audio/noise.hpp"
#include "engine/audio/notation.hpp"
#include "engine/audio/synthesiser.hpp"

namespace audio {
namespace {

/// 1 dB under full scale, which leaves room for the browser's resampling.
constexpr float ceiling = 0.89F;
/// No player strikes two notes alike: each is up to this much louder or softer, and later.
constexpr float unevenness = 0.07F;
constexpr float most_lag_seconds = 0.004F;

double seconds_at(const Song& song, double bars) {
  const double beats = bars * song.beats_per_bar;
  const double whole = std::floor(beats);
  const double halves = 2 * (beats - whole);
  const double swung =
      halves < 1 ? halves * song.swing : song.swing + (halves - 1) * (1 - song.swing);
  return (whole + swung) * 60 / song.beats_per_minute;
}

/// Synthesises each pitch and length once; most of a song is repeats.
class Takes {
 public:
  explicit Takes(Instrument instrument) : instrument_(instrument) {}

  std::span<const float> of(int pitch, float seconds) {
    for (const Take& take : takes_) {
      if (take.pitch == pitch && std::abs(take.seconds - seconds) < 1e-3F) return take.samples;
    }
    takes_.push_back({pitch, seconds, synthesise(instrument_, static_cast<float>(pitch), seconds)});
    return takes_.back().samples;
  }

 private:
  struct Take {
    int pitch;
    float seconds;
    std::vector<float> samples;
  };

  Instrument instrument_;
  std::vector<Take> takes_;
};

Clip render(const Song& song, bool loops) {
  const Score score = arrange(song);
  if (score.mistake) return {.rate = sample_rate, .channels = 2};

  Mixer mixer(loops ? seconds_at(song, score.bars) : 0);
  Noise chance(1);
  for (std::size_t index = 0; index < song.parts.size(); ++index) {
    const Part& part = song.parts[index];
    Takes takes(part.instrument);
    for (const Note& note : score.parts[index]) {
      const double start = seconds_at(song, note.start);
      const auto held = static_cast<float>(seconds_at(song, note.end) - start) * part.hold;
      Placement placement = part.placement;
      placement.gain *= note.force * (1 + unevenness * chance.next());
      const float lag = most_lag_seconds * std::abs(chance.next());
      mixer.add(takes.of(note.pitch, held), start + lag, placement);
    }
  }

  Clip clip = std::move(mixer).finish(song.room);
  if (const float loudness = loudness_of(clip.samples); loudness > 0) {
    amplify(clip, song.loudness / loudness);
  }
  limit(clip, ceiling);
  return clip;
}

}  // namespace

Clip render_loop(const Song& song) { return render(song, true); }

Clip render_once(const Song& song) { return render(song, false); }

}  // namespace audio
