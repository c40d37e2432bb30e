// A sound effect: a few notes of any instruments, placed by the clock rather than by bars.
#pragma once

#include <span>

#include "engine/audio/instrument.hpp"
#include "engine/audio/pitch.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/sound.hpp"

namespace audio {

struct Hit {
  Instrument instrument;
  int pitch = audio::pitch("c4");
  /// Seconds from the effect's start.
  float at = 0;
  /// Seconds; a struck instrument rings as long whatever this is.
  float hold = 0.1F;
  float gain = 1;
};

struct Finish {
  /// The effect's highest sample, which sets how loud it is beside the others.
  float peak = 0.7F;
  /// How much goes to the room, within 0..1.
  float echo = 0.1F;
  Room room{.seconds = 0.5F};
};

/// The clip is mono, so that the page can pan it.
Clip render_effect(const Finish& finish, std::span<const Hit> hits);

}  // namespace audio
