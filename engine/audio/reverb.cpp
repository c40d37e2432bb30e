#include "engine/audio/reverb.hpp"

#include <cmath>

#include "engine/audio/synthesiser.hpp"

namespace audio {
namespace {

// Lengths in samples are prime, so that echoes do not pile up on one another.
constexpr std::array<std::size_t, 3> blur_lengths{149, 379, 613};
constexpr std::array<std::size_t, 8> line_lengths{1031, 1277, 1523, 1789, 2053, 2371, 2689, 3011};
constexpr float blur = 0.6F;
/// Keeps a dying tail out of the denormal numbers, which are a hundred times slower.
constexpr float floor_level = 1e-15F;

/// Spreads each line over all the others (a Hadamard matrix), making them √8 times as loud.
void scatter(std::array<float, 8>& v) {
  for (int round = 0; round < 3; ++round) {
    v = {v[0] + v[1], v[2] + v[3], v[4] + v[5], v[6] + v[7],
         v[0] - v[1], v[2] - v[3], v[4] - v[5], v[6] - v[7]};
  }
}

}  // namespace

Reverb::Reverb(Room room) : damping_(room.damping) {
  for (std::size_t i = 0; i < blurs_.size(); ++i) blurs_[i].samples.resize(blur_lengths[i]);
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const float trip_seconds = static_cast<float>(line_lengths[i]) / sample_rate;
    lines_[i].samples.resize(line_lengths[i]);
    lines_[i].feedback = std::exp2(-10 * trip_seconds / room.seconds) / std::sqrt(8.0F);
  }
}

Stereo Reverb::next(float input) {
  input += floor_level;
  for (Line& line : blurs_) {
    const float delayed = line.oldest();
    const float stored = input + blur * delayed;
    line.push(stored);
    input = delayed - blur * stored;
  }
  std::array<float, 8> echoes{};
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    Line& line = lines_[i];
    line.muffled = line.oldest() + damping_ * (line.muffled - line.oldest());
    echoes[i] = line.muffled * line.feedback;
  }
  scatter(echoes);
  for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].push(echoes[i] + 0.6F * input);
  return {.left = echoes[1], .right = echoes[6]};
}

}  // namespace audio
