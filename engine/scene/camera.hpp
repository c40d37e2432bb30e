// A camera that eases after its subject and shakes, and the projection of what it sees.
#pragma once

#include "engine/scene/frame.hpp"

namespace scene {

/// The field of view of an orthographic shot.
inline constexpr float orthographic = 0;
/// How far an orthographic camera stands from its focus, which is where fog is measured from.
inline constexpr float orthographic_distance = 80;

/// Where a camera stands, in terms that blend well.
struct Shot {
  Vec3 focus;
  /// Radians down from level, and round from looking along -z.
  float tilt = pi / 4;
  float swing = 0;
  /// Metres across the screen's height at the focus.
  float height = 12;
  /// On a narrow screen it draws back until this many metres fit across.
  float least_width = 0;
  /// Vertical, in radians.
  float field_of_view = 0.7F;
};

Shot between(const Shot& from, const Shot& to, float share);

Camera camera_of(const Shot& shot, const Viewport& viewport);

class FollowCamera {
 public:
  void cut_to(const Shot& shot) { before_ = now_ = shot; }
  /// One tick's easing: the gap to `wanted` halves every `half_life` seconds.
  void follow(const Shot& wanted, float half_life);
  /// From 0 to 1. The strongest shake wins, and dies away within a second.
  void shake(float strength) { trauma_ = std::max(trauma_, strength); }

  Vec3 focus() const { return now_.focus; }
  float swing() const { return now_.swing; }
  /// It does not shake for a player who has asked for reduced motion.
  Camera at(float blend, float seconds, const Viewport& viewport) const;

 private:
  Shot before_;
  Shot now_;
  float trauma_ = 0;
};

/// Shears a standing figure away from a camera above it, so that its head does not hide its body.
inline Place leaning_back(Place figure, const Camera& camera) {
  const Vec3 sight = unit(camera.target - camera.eye);
  figure.y += lift(flat(sight)) * (figure.y.y * sight.y * sight.y * 0.75F);
  return figure;
}

class Lens {
 public:
  Lens(const Camera& camera, const Viewport& viewport);

  /// CSS pixels from the top left. A point behind the eye lands far off the screen, on its side.
  Vec2 project(Vec3 point) const;
  /// Where the ray through a pixel meets the level plane at `height`, if it does.
  std::optional<Vec3> pick(Vec2 pixel, float height) const;
  float pixels_per_metre(Vec3 point) const;
  /// Whether any of a ball is in view.
  bool sees(Vec3 centre, float radius) const;
  /// Turns +z to face the viewer, with +y up the screen.
  Place billboard(Vec3 origin, float size, float spin = 0) const;

  Vec2 screen() const { return screen_; }

 private:
  Vec3 eye_;
  Vec3 forward_;
  Vec3 right_;
  Vec3 up_;
  Vec2 screen_;
  /// Half the view's width and height at the eye, and how much they grow with each metre from it.
  Vec2 opening_;
  Vec2 spread_;
  /// How much a ball's radius widens the test on each axis.
  Vec2 slack_;
};

}  // namespace scene
