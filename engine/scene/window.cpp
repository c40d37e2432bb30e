#include "engine/scene/window.hpp"

namespace scene {

Window clear_of_result(const Viewport& viewport) {
  if (viewport.height > viewport.width) return {.top = 0.08F, .height = 0.46F};
  return {.left = 0.03F, .top = 0.1F, .width = 0.4F, .height = 0.8F};
}

Shot shot_through(const Window& window, Shot shot, Vec2 size, const Viewport& viewport) {
  const float aspect = viewport.width / viewport.height;
  shot.height = std::max(size.y / window.height, size.x / window.width / aspect);
  const Vec3 off_centre{(window.left + window.width / 2 - 0.5F) * aspect,
                        0.5F - window.top - window.height / 2, 0};
  shot.focus -= yaw(shot.swing) * pitch(-shot.tilt) * off_centre * shot.height;
  return shot;
}

}  // namespace scene
