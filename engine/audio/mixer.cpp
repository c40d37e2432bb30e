#include "engine/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/audio/levels.hpp"
#include "engine/audio/synthesiser.hpp"

namespace audio {
namespace {

/// A one-pole high-pass filter.
class RumbleCut {
 public:
  explicit RumbleCut(float hz) : speed_(6.283F * hz / sample_rate) {}

  float next(float sample) {
    // The offset keeps silence out of the slow denormal numbers.
    rumble_ += speed_ * (sample - rumble_) + 1e-15F;
    return sample - rumble_;
  }

 private:
  float speed_;
  float rumble_ = 0;
};

/// Cuts off what lies 54 dB under the peak, and fades the new end.
void trim(std::vector<float>& stereo) {
  const float quiet = peak_of(stereo) / 500;
  while (!stereo.empty() && peak_of(std::span<const float>(stereo).last(2)) <= quiet) {
    stereo.resize(stereo.size() - 2);
  }
  const std::size_t fade = std::min(2 * samples_in(0.01), stereo.size());
  for (std::size_t i = 0; i < fade; ++i) {
    stereo[stereo.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade);
  }
}

}  // namespace

Mixer::Mixer(double loop_seconds) : loops_(samples_in(loop_seconds) > 0) {
  lengthen(samples_in(loop_seconds));
}

void Mixer::lengthen(std::size_t frames) {
  if (frames <= sent_.size()) return;
  dry_.resize(2 * frames);
  sent_.resize(frames);
}

void Mixer::add(std::span<const float> note, double start_seconds, Placement placement) {
  if (note.empty()) return;
  std::size_t at = samples_in(start_seconds);
  if (!loops_) lengthen(at + note.size());
  const float left = placement.gain * std::sqrt((1 - placement.pan) / 2);
  const float right = placement.gain * std::sqrt((1 + placement.pan) / 2);
  const float sent = placement.gain * placement.echo;
  at %= sent_.size();
  for (const float sample : note) {
    dry_[2 * at] += sample * left;
    dry_[2 * at + 1] += sample * right;
    sent_[at] += sample * sent;
    if (++at == sent_.size()) at = 0;
  }
}

Clip Mixer::finish(Room room) && {
  if (!loops_) lengthen(sent_.size() + samples_in(room.seconds));
  Reverb reverb(room);
  // Bass in the room is mud, and an offset in the output wastes headroom.
  RumbleCut sent_cut(180);
  RumbleCut left_cut(20);
  RumbleCut right_cut(20);
  const auto heard_at = [&](std::size_t frame) {
    const Stereo echo = reverb.next(sent_cut.next(sent_[frame]));
    return Stereo{.left = left_cut.next(dry_[2 * frame] + echo.left),
                  .right = right_cut.next(dry_[2 * frame + 1] + echo.right)};
  };

  const std::size_t frames = sent_.size();
  if (loops_) {
    // Hearing the end first leaves the room and the filters as the last time round would.
    for (std::size_t before = samples_in(1.5 * room.seconds + 0.2); before > 0; --before) {
      heard_at((frames - before % frames) % frames);
    }
  }
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const Stereo heard = heard_at(frame);
    dry_[2 * frame] = heard.left;
    dry_[2 * frame + 1] = heard.right;
  }
  if (!loops_) trim(dry_);
  return {.rate = sample_rate, .channels = 2, .samples = std::move(dry_)};
}

}  // namespace audio
