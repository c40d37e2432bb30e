#include "engine/scene/speaker.hpp"

namespace scene {
namespace {

constexpr float full_volume_metres = 7;
constexpr float silent_metres = 24;
constexpr float full_pan_metres = 16;

}  // namespace

void Speaker::cue(int sound, Vec3 at, const SoundOptions& playing) {
  if (sound >= static_cast<int>(free_at_.size())) free_at_.resize(sound + 1);
  const float nearness = progress(glm::distance(at, listener_), silent_metres, full_volume_metres);
  if (nearness == 0 || clock_ < free_at_[sound] || frame_.cues.size() >= most_cues) return;
  free_at_[sound] = clock_ + playing.rest;
  frame_.cues.push_back(
      {.sound = sound,
       .volume = playing.volume * nearness,
       .pitch = playing.pitch * (1 + random_.between(-playing.variety, playing.variety)),
       .pan = std::clamp(glm::dot(at - listener_, right_) / full_pan_metres, -1.0F, 1.0F)});
}

}  // namespace scene
