// Gives what happens to players its sound, particles, shake, buzz and pause.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/sound/sounds.hpp"

namespace dude {

using namespace scene;

inline constexpr int buzz_ms = 50;

/// An event, and the ways to make it felt.
struct Moment {
  Effects& effects;
  const Seen& seen;
  const Event& event;
  cabinet::Pace& pace;

  bool mine() const { return seen.is_local(event.seat); }
  Vec3 chest() const { return event.at + up; }

  /// Rivals are quieter, and each has a voice of his own.
  void sound(Sound sound, float volume = 1, float pitch = 1) const {
    if (mine()) return effects.speaker.play(sound, {.volume = volume, .pitch = pitch});
    effects.speaker.play_at(sound, event.at,
                            {.volume = volume * (event.seat < 0 ? 1 : 0.4F), .pitch = pitch});
  }
  void burst(const Burst& burst, Vec3 at, float scale = 1) const {
    if (glm::distance(at, effects.camera.focus()) < 35)
      effects.particles.emit(burst, at, {}, scale);
  }
  void jolt(float shake, int frames) const {
    if (!mine()) return;
    effects.speaker.buzz(buzz_ms);
    effects.camera.shake(shake);
    pace.freeze(frames);
  }
  void say(std::string words, std::uint32_t color, float size = 0.5F, float seconds = 0.8F) const {
    if (mine())
      effects.floaters.add(std::move(words), event.at + up * 1.6F, rgb(color), size, seconds);
  }
};

void react(Effects& effects, const Seen& seen, const Event& event, cabinet::Pace& pace);
/// What goes on between events: counts, the arena's ambience and confetti.
void keep_atmosphere(Effects& effects, const Seen& seen, int followed);
/// Beeps for the last few intervals of a wait.
void count_down(Effects& effects, int ticks_left, int beeps, int interval = sim::ticks(1));

}  // namespace dude
