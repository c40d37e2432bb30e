#include "engine/audio/effect.hpp"

#include <utility>

#include "engine/audio/levels.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/synthesiser.hpp"

namespace audio {

Clip render_effect(const Finish& finish, std::span<const Hit> hits) {
  Mixer mixer;
  for (const Hit& hit : hits) {
    mixer.add(synthesise(hit.instrument, static_cast<float>(hit.pitch), hit.hold), hit.at,
              {.gain = hit.gain, .echo = finish.echo});
  }
  Clip clip = std::move(mixer).finish(finish.room);

  const std::size_t frames = clip.samples.size() / 2;
  for (std::size_t i = 0; i < frames; ++i) {
    clip.samples[i] = clip.samples[2 * i] + clip.samples[2 * i + 1];
  }
  clip.samples.resize(frames);
  clip.channels = 1;

  if (const float peak = peak_of(clip.samples); peak > 0) amplify(clip, finish.peak / peak);
  return clip;
}

}  // namespace audio
