// The land along the road: ground, parallax layers, crowds, waystations and weather.
#pragma once

#include <memory>

#include "engine/scene/effects.hpp"
#include "games/gladiator/rules/stops.hpp"
#include "games/gladiator/view/scenery/mood.hpp"

namespace gladiator {

/// What the scenery needs to know of the run.
struct SceneryState {
  Act act{};
  land::Mood mood;
  /// The x of the waystation that the next four describe. Every other one is bare.
  float station = 0;
  bool has_fork = false;
  /// What he chose at the fork, and for how many seconds it has been there.
  std::optional<Path> path;
  float path_seconds = 0;
  std::optional<Tale> tale;
  /// From 0 to 1: darkens and reddens the light, for a boss's last phase or a defeat.
  /// At 0.8 the crowd mourns.
  float dread = 0;
};

class Scenery {
 public:
  explicit Scenery(scene::Effects& effects);
  ~Scenery();
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  /// Lets leaves fall and fires spark near the camera.
  void tick(const SceneryState& sights);
  /// Sets the frame's sky, and draws what the camera sees. An act is built when first drawn.
  void draw(const scene::Canvas& canvas, const SceneryState& sights);
  /// `at` is the coin's middle.
  void draw_coin(const scene::Canvas& canvas, scene::Vec3 at, float spin, float size) const;

 private:
  struct Stock;
  std::unique_ptr<Stock> stock_;
};

}  // namespace gladiator
