#include "engine/scene/camera.hpp"

namespace scene {
namespace {

constexpr float widest_shake_metres = 0.55F;

}  // namespace

Shot between(const Shot& from, const Shot& to, float share) {
  return {mix(from.focus, to.focus, share),
          mix(from.tilt, to.tilt, share),
          mix(from.swing, to.swing, share),
          mix(from.height, to.height, share),
          mix(from.least_width, to.least_width, share),
          mix(from.field_of_view, to.field_of_view, share)};
}

Camera camera_of(const Shot& shot, const Viewport& viewport) {
  const float height = std::max(shot.height, shot.least_width * viewport.height / viewport.width);
  const bool is_flat = shot.field_of_view == orthographic;
  const float distance =
      is_flat ? orthographic_distance : height / 2 / std::tan(shot.field_of_view / 2);
  const Vec3 eye = shot.focus + yaw(shot.swing) * pitch(-shot.tilt) * Vec3{0, 0, distance};
  return {eye, shot.focus, shot.field_of_view, is_flat ? height : 0};
}

void FollowCamera::follow(const Shot& wanted, float half_life) {
  before_ = now_;
  now_ = between(now_, wanted, catch_up(sim::tick_seconds, half_life));
  trauma_ = std::max(0.0F, trauma_ - 1.4F * sim::tick_seconds);
}

Camera FollowCamera::at(float blend, float seconds, const Viewport& viewport) const {
  Shot shot = between(before_, now_, blend);
  const Turn facing = yaw(shot.swing) * pitch(-shot.tilt);
  const float reach = viewport.reduced_motion ? 0 : trauma_ * trauma_ * widest_shake_metres;
  const Vec3 time{seconds * 26, 0, 0};
  shot.focus += facing * Vec3{noise(time, 1), noise(time, 2), 0} * reach;
  return camera_of(shot, viewport);
}

Lens::Lens(const Camera& camera, const Viewport& viewport)
    : eye_(camera.eye),
      forward_(unit(camera.target - camera.eye)),
      right_(unit(glm::cross(forward_, up))),
      up_(glm::cross(right_, forward_)),
      screen_(viewport.width, viewport.height),
      opening_(screen_ * (camera.flat_height / 2 / viewport.height)),
      spread_(screen_ * (std::tan(camera.field_of_view / 2) / viewport.height)),
      slack_(glm::sqrt(spread_ * spread_ + 1.0F)) {}

float Lens::pixels_per_metre(Vec3 point) const {
  const float depth = std::max(0.1F, glm::dot(point - eye_, forward_));
  return screen_.y / (2 * (opening_.y + spread_.y * depth));
}

Vec2 Lens::project(Vec3 point) const {
  const Vec3 offset = point - eye_;
  return screen_ * 0.5F +
         Vec2{glm::dot(offset, right_), -glm::dot(offset, up_)} * pixels_per_metre(point);
}

std::optional<Vec3> Lens::pick(Vec2 pixel, float height) const {
  const Vec2 side = (pixel / screen_ * 2.0F - 1.0F) * Vec2{1, -1};
  const Vec3 from = eye_ + right_ * (side.x * opening_.x) + up_ * (side.y * opening_.y);
  const Vec3 along = forward_ + right_ * (side.x * spread_.x) + up_ * (side.y * spread_.y);
  const float distance = (height - from.y) / along.y;
  if (!std::isfinite(distance) || distance < 0) return std::nullopt;
  return from + along * distance;
}

bool Lens::sees(Vec3 centre, float radius) const {
  const Vec3 offset = centre - eye_;
  const Vec2 reach = opening_ + glm::dot(offset, forward_) * spread_ + radius * slack_;
  return std::abs(glm::dot(offset, right_)) < reach.x && std::abs(glm::dot(offset, up_)) < reach.y;
}

Place Lens::billboard(Vec3 origin, float size, float spin) const {
  const float along = sim::cos(spin) * size;
  const float across = sim::sin(spin) * size;
  return {right_ * along + up_ * across, up_ * along - right_ * across, forward_ * -size, origin};
}

}  // namespace scene
