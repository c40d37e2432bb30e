#include "engine/audio/levels.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace audio {
namespace {

constexpr std::size_t frames_per_block = 64;
/// How far the gain may move in a block: down by half in 7 ms, and back in 70.
constexpr float steepest_attack = 0.1F;
constexpr float steepest_release = 0.01F;

}  // namespace

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

float loudness_of(std::span<const float> samples) {
  if (samples.empty()) return 0;
  double energy = 0;
  for (const float sample : samples) energy += sample * sample;
  return static_cast<float>(std::sqrt(energy / static_cast<double>(samples.size())));
}

void amplify(Clip& clip, float gain) {
  for (float& sample : clip.samples) sample *= gain;
}

void limit(Clip& clip, float ceiling) {
  if (clip.samples.empty()) return;
  const std::size_t size = frames_per_block * clip.channels;
  // The last block takes the remainder: a short one would change its gain in a click.
  const std::size_t count = std::max<std::size_t>(clip.samples.size() / size, 1);
  const auto block = [&](std::size_t index) {
    const std::span<float> rest = std::span<float>(clip.samples).subspan(index * size);
    return index + 1 < count ? rest.first(size) : rest;
  };

  // The gain at the start of each block. Both ends of a block suit its peak, so all between do.
  std::vector<float> gains(count, 1);
  const auto lower = [&](std::size_t index, float gain) {
    gains[index % count] = std::min(gains[index % count], gain);
  };
  for (std::size_t i = 0; i < count; ++i) {
    const float most = ceiling / std::max(peak_of(block(i)), ceiling);
    lower(i, most);
    lower(i + 1, most);
  }
  for (std::size_t i = 2 * count; i > 0; --i) lower(i - 1, gains[i % count] + steepest_attack);
  for (std::size_t i = 0; i < 2 * count; ++i) lower(i + 1, gains[i % count] + steepest_release);

  for (std::size_t i = 0; i < count; ++i) {
    const std::span<float> samples = block(i);
    const float ramp = (gains[(i + 1) % count] - gains[i]) / static_cast<float>(samples.size());
    float gain = gains[i];
    for (float& sample : samples) {
      sample = std::clamp(sample * gain, -ceiling, ceiling);
      gain += ramp;
    }
  }
}

}  // namespace audio
