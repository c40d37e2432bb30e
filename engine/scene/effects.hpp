// The pieces that every view uses to make a moment felt, moved on and drawn together.
#pragma once

#include "engine/scene/particles.hpp"
#include "engine/scene/signs.hpp"
#include "engine/scene/speaker.hpp"

namespace scene {

/// What is needed to draw one frame.
struct Canvas {
  Frame& frame;
  Lens lens;
  /// How far the picture is through the last tick, 0..1.
  float blend = 1;
  float seconds = 0;
};

struct Effects {
  explicit Effects(Frame& frame) : frame(frame), particles(frame), speaker(frame) {}

  Frame& frame;
  FollowCamera camera;
  Particles particles;
  Floaters floaters;
  Speaker speaker;
  /// For the eye and ear alone.
  sim::Random random;
  int clock = 0;

  void tick() {
    ++clock;
    particles.tick();
    if (!floaters.empty()) floaters.tick({camera.at(1, 0, frame.viewport), frame.viewport});
    speaker.tick(camera.focus(), camera.swing());
  }

  void clear() {
    clock = 0;
    particles.clear();
    floaters.clear();
  }

  /// Aims the frame's camera and draws the particles and floating words.
  Canvas begin_picture(float blend) {
    frame.seconds = (static_cast<float>(clock) + blend) * sim::tick_seconds;
    frame.camera = camera.at(blend, frame.seconds, frame.viewport);
    const Canvas canvas{frame, Lens(frame.camera, frame.viewport), blend, frame.seconds};
    particles.draw(frame, canvas.lens, blend);
    floaters.draw(frame, canvas.lens, blend);
    return canvas;
  }
};

/// Counts the ticks since something began, such as the finale between a match's end and its result.
class Stopwatch {
 public:
  /// One that is running runs on.
  void start(int head_start = 0) { ticks_ = ticks_.value_or(head_start); }
  void reset() { ticks_.reset(); }
  void tick() {
    if (ticks_) ticks_ = std::min(*ticks_ + 1, sim::ticks(3600));
  }

  bool is_running() const { return ticks_.has_value(); }
  int ticks() const { return ticks_.value_or(0); }

 private:
  std::optional<int> ticks_;
};

/// A value at the last two ticks, so that it can be drawn anywhere between them.
template <class T>
struct Tween {
  T before{};
  T now{};

  void settle() { before = now; }
  void cut_to(const T& value) { before = now = value; }
  T at(float blend) const { return mix(before, now, blend); }
};

}  // namespace scene
