// Where the camera stands so that the board fills a part of the screen.
#pragma once

#include "engine/scene/camera.hpp"
#include "engine/scene/window.hpp"
#include "games/reversi/view/table/timing.hpp"

namespace reversi::table {

class Framing {
 public:
  /// Eases there, unless it is the first window for this viewport.
  void fit(const scene::Window& window, const scene::Viewport& viewport);
  void tick() { glide_.tick(); }

  /// Finite for any window and viewport.
  scene::Shot shot(float blend, const scene::Viewport& viewport) const;
  scene::Lens lens(float blend, const scene::Viewport& viewport) const;

 private:
  scene::Window window_at(float blend) const;

  scene::Window from_;
  scene::Window to_;
  std::optional<scene::Viewport> fitted_for_;
  Timer glide_;
};

}  // namespace reversi::table
