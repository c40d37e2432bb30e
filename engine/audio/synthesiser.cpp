#include "engine/audio/synthesiser.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/audio/noise.hpp"

namespace audio {
namespace {

constexpr float pi = 3.14159265F;
constexpr float rate = sample_rate;
/// Envelopes, pitch and cutoff are worked out once a block; the level is ramped in between.
constexpr std::size_t block_size = 16;
constexpr float block_seconds = block_size / rate;
/// Pitch and cutoff stay below half the sample rate, here in cycles a sample.
constexpr float highest_step = 0.45F;

using Block = std::array<float, block_size>;

float wrap(float cycles) { return cycles - std::floor(cycles); }

/// A polynomial within 0.0002 of the sine, several times as fast as the library's.
float sine(float cycles) {
  const float x = 1 - 4 * std::abs(wrap(cycles + 0.25F) - 0.5F);
  const float square = x * x;
  return x * (1.570352F + square * (-0.642293F + square * 0.071941F));
}

/// Falls from 1 to a hundredth in `seconds`.
float fall(float time, float seconds) {
  return std::exp2(std::max(-6.64F * time / std::max(seconds, 1e-4F), -40.0F));
}

float level_at(const Envelope& envelope, float time, float held) {
  const float until = envelope.sustain > 0 ? std::min(time, held) : time;
  const float level =
      until < envelope.attack
          ? until / envelope.attack
          : std::lerp(envelope.sustain, 1.0F, fall(until - envelope.attack, envelope.decay));
  return until < time ? level * fall(time - held, envelope.release) : level;
}

/// Until the level has fallen by 60 dB.
float seconds_heard(const Envelope& envelope, float held) {
  return envelope.sustain > 0 ? held + 1.5F * envelope.release
                              : envelope.attack + 1.5F * envelope.decay;
}

float depth_at(const Wobble& wobble, float time) {
  return time < wobble.onset ? wobble.depth * time / wobble.onset : wobble.depth;
}

/// Rounds off a unit jump at phase 0 (PolyBLEP), which would otherwise alias.
float smooth_jump(float phase, float step) {
  if (phase < step) {
    const float x = 1 - phase / step;
    return -x * x;
  }
  if (phase > 1 - step) {
    const float x = 1 + (phase - 1) / step;
    return x * x;
  }
  return 0;
}

/// Rounds off a corner at phase 0: the integral of `smooth_jump`.
float smooth_corner(float phase, float step) {
  const float x = std::max(0.0F, 1 - std::min(phase, 1 - phase) / step);
  return x * x * x * step / 3;
}

class Oscillator {
 public:
  explicit Oscillator(std::uint32_t seed) : noise_(seed) {}

  void fill(Block& block, const Layer& layer, float step, float time) {
    const float shift = layer.modulator.index * fall(time, layer.modulator.decay) / (2 * pi);
    for (float& sample : block) {
      sample = shape(layer, step, shift);
      phase_ = wrap(phase_ + step);
    }
  }

 private:
  float shape(const Layer& layer, float step, float shift) {
    switch (layer.wave) {
      case Wave::sine:
        if (shift == 0) return sine(phase_);
        modulator_phase_ = wrap(modulator_phase_ + step * layer.modulator.ratio);
        return sine(phase_ + shift * sine(modulator_phase_));
      case Wave::triangle:
        return 1 - 4 * std::abs(phase_ - 0.5F) +
               4 * (smooth_corner(phase_, step) - smooth_corner(wrap(phase_ + 0.5F), step));
      case Wave::saw: return saw(phase_, step);
      case Wave::pulse: return saw(phase_, step) - saw(wrap(phase_ + layer.width), step);
      case Wave::noise: return noise_.next();
    }
    return 0;
  }

  static float saw(float phase, float step) { return 2 * phase - 1 - smooth_jump(phase, step); }

  float phase_ = 0;
  float modulator_phase_ = 0;
  Noise noise_;
};

/// A trapezoidal state-variable filter, which stays stable however fast its cutoff moves.
class Resonator {
 public:
  void run(Block& block, const Filter& filter, float cutoff_hz) {
    const float angle = std::clamp(cutoff_hz / rate, 2e-4F, highest_step) / 2;
    const float slope = sine(angle) / sine(angle + 0.25F);
    const float damping = 1 / filter.q;
    const float scale = 1 / (1 + slope * (slope + damping));
    for (float& sample : block) {
      const float high = (sample - (slope + damping) * band_ - low_) * scale;
      const float band = slope * high + band_;
      const float low = slope * band + low_;
      band_ = 2 * band - band_;
      low_ = 2 * low - low_;
      if (filter.pass == Pass::low) {
        sample = low;
      } else {
        sample = filter.pass == Pass::band ? band * damping : high;
      }
    }
  }

 private:
  float band_ = 0;
  float low_ = 0;
};

void saturate(Block& block, float drive) {
  for (float& sample : block) sample *= (1 + drive) / (1 + drive * std::abs(sample));
}

float bend_at(const Layer& layer, float time) {
  return layer.sweep.semitones * fall(time, layer.sweep.seconds) + layer.slide * time +
         depth_at(layer.vibrato, time) * sine(layer.vibrato.hz * time);
}

float gain_at(const Layer& layer, float time, float held) {
  const float dip = depth_at(layer.tremolo, time) * (1 - sine(layer.tremolo.hz * time + 0.25F)) / 2;
  return layer.gain * level_at(layer.envelope, time, held) * (1 - dip);
}

void add_layer(std::vector<float>& out, const Layer& layer, float pitch, float held,
               std::uint32_t seed) {
  const std::size_t blocks = samples_in(seconds_heard(layer.envelope, held)) / block_size + 2;
  std::size_t at = samples_in(layer.delay);
  out.resize(std::max(out.size(), at + blocks * block_size));

  Oscillator oscillator(seed);
  Resonator resonator;
  Block block{};
  float gain = 0;
  for (std::size_t index = 0; index < blocks; ++index) {
    const float time = static_cast<float>(index) * block_seconds;
    const float hz = layer.ratio * frequency_of(pitch + bend_at(layer, time));
    oscillator.fill(block, layer, std::min(hz / rate, highest_step), time);
    if (layer.drive > 0) saturate(block, layer.drive);
    if (const Filter& filter = layer.filter; filter.pass != Pass::all) {
      const float opening = std::exp2(filter.octaves * level_at(filter.envelope, time, held));
      resonator.run(block, filter, (filter.hz + filter.harmonic * hz) * opening);
    }
    const float target = index + 1 < blocks ? gain_at(layer, time + block_seconds, held) : 0;
    const float ramp = (target - gain) / block_size;
    for (const float sample : block) {
      out[at++] += sample * gain;
      gain += ramp;
    }
  }
}

}  // namespace

std::size_t samples_in(double seconds) {
  return static_cast<std::size_t>(std::lround(std::max(seconds, 0.0) * sample_rate));
}

float frequency_of(float pitch) { return 440 * std::exp2((pitch - 69) / 12); }

std::vector<float> synthesise(Instrument instrument, float pitch, float seconds) {
  std::vector<float> out;
  auto seed = static_cast<std::uint32_t>(std::abs(pitch) * 16);
  for (const Layer& layer : instrument) add_layer(out, layer, pitch, seconds, ++seed);
  return out;
}

}  // namespace audio
