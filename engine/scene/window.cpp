#include "engine/scene/window.hpp"

namespace scene {

Shot shot_through(const Window& window, Shot shot, Vec2 size, const Viewport& viewport) {
  const float aspect = viewport.width / viewport.height;
  shot.height = window.view_height(size, aspect);
  const Vec3 off_centre{(window.middle().x - 0.5F) * aspect, 0.5F - window.middle().y, 0};
  shot.focus -= yaw(shot.swing) * pitch(-shot.tilt) * off_centre * shot.height;
  return shot;
}

Fit fit_of(std::span<const Vec3> points, const Window& window, const Shot& shot,
           const Viewport& viewport) {
  const Lens lens(camera_of(shot, viewport), viewport);
  Vec2 low{1e9F};
  Vec2 high{-1e9F};
  for (const Vec3& point : points) {
    low = glm::min(low, lens.project(point));
    high = glm::max(high, lens.project(point));
  }
  const Vec2 fill = (high - low) / (Vec2{window.width, window.height} * lens.screen());
  return {(low + high - lens.screen()) / 2.0F, (window.middle() - 0.5F) * lens.screen(),
          std::max(fill.x, fill.y)};
}

}  // namespace scene
