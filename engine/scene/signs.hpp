// What is drawn flat over the scene: health bars, floating numbers and pointers to things unseen.
#pragma once

#include <string>

#include "engine/scene/camera.hpp"
#include "engine/sim/random.hpp"

namespace scene {

/// A health bar's fill, and the pale trail that drains after it to show what was just lost.
struct Gauge {
  float fill = 1;
  float trail = 1;

  void tick(float share) {
    fill = clamp01(share);
    trail = std::max(fill, trail - 0.004F - (trail - fill) * 0.04F);
  }
};

/// `width` is in metres at `over`.
void draw_bar(Frame& frame, const Lens& lens, Vec3 over, float width, const Gauge& gauge,
              Color color);

/// `size` is in metres at `at`.
void draw_words(Frame& frame, const Lens& lens, Vec3 at, std::string_view words, float size,
                Color color, float alpha = 1);

struct Pointer {
  Vec3 target;
  Color color;
  /// CSS pixels.
  float size = 30;
  std::string_view caption;
};

/// An arrow toward the target, clear of the HUD at the screen's edges. Nothing if it is in view.
void draw_pointer(Frame& frame, const Lens& lens, const Pointer& pointer);

/// Words that pop up, rise and fade, such as damage numbers. Those that meet make way for each
/// other.
class Floaters {
 public:
  /// Past this many, the oldest goes.
  static constexpr std::size_t most = 20;

  /// `reach` multiplies how far it drifts.
  void add(std::string words, Vec3 at, Color color, float size, float seconds = 0.7F,
           float reach = 1);
  void tick(const Lens& lens);
  bool empty() const { return live_.empty(); }
  void draw(Frame& frame, const Lens& lens, float blend) const;
  void clear() { live_.clear(); }

 private:
  struct Floater {
    std::string words;
    Vec3 at;
    Vec3 travel;
    Color color;
    float size = 0;
    float seconds = 0;
    float age = 0;
    /// How far it made way in the last tick, which `at` includes.
    Vec3 stepped;

    Vec3 place(float life) const { return at + travel * ease_out(life); }
  };

  void make_way(const Lens& lens);

  std::vector<Floater> live_;
  sim::Random random_;
};

}  // namespace scene
