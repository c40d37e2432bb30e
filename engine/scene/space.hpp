// Vectors, turns and placements in the scene: metres, y up, z toward the viewer.
#pragma once

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace scene {

using sim::flat;
using sim::lift;
using sim::pi;
using sim::tau;
using sim::Vec2;
using sim::Vec3;
using Turn = glm::quat;

inline constexpr Vec3 up{0, 1, 0};

/// The unit vector along `v`; straight up when `v` has no direction.
inline Vec3 unit(Vec3 v) {
  const float size = glm::length(v);
  return size > 1e-12F ? v / size : up;
}

inline Turn turn_about(Vec3 axis, float radians) {
  return {sim::cos(radians / 2), axis * sim::sin(radians / 2)};
}
/// For a model that faces +z: pitch bows it forward, yaw is its heading, roll tips its top to -x.
inline Turn pitch(float radians) { return turn_about({1, 0, 0}, radians); }
inline Turn yaw(float radians) { return turn_about(up, radians); }
inline Turn roll(float radians) { return turn_about({0, 0, 1}, radians); }

/// The shortest turn that points +y along `toward`.
inline Turn aim_up(Vec3 toward) {
  const Vec3 to = unit(toward);
  if (to.y < -0.9999F) return pitch(pi);
  return glm::normalize(Turn{1 + to.y, glm::cross(up, to)});
}

/// Three axes and an origin: the columns of an affine matrix.
struct Place {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  Vec3 along(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 operator*(Vec3 point) const { return along(point) + origin; }
  Place operator*(const Place& inner) const {
    return {along(inner.x), along(inner.y), along(inner.z), *this * inner.origin};
  }
  PENTACADE_FIELDS(Place, x, y, z, origin)
};

inline Place place(Vec3 origin, Turn turn = {}, Vec3 scale = Vec3{1}) {
  const glm::mat3 axes = glm::mat3_cast(turn);
  return {axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z, origin};
}
inline Place place(Vec3 origin, Turn turn, float scale) { return place(origin, turn, Vec3{scale}); }

inline Turn turn_of(const Place& place) {
  return glm::normalize(glm::quat_cast(glm::mat3(unit(place.x), unit(place.y), unit(place.z))));
}

inline float ratio(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}
inline float clamp01(float t) { return std::clamp(t, 0.0F, 1.0F); }
/// How far `value` is from `from` to `to`, within 0..1.
inline float progress(float value, float from, float to) {
  return clamp01((value - from) / (to - from));
}
inline float mix(float from, float to, float t) { return from + (to - from) * t; }
inline Vec2 mix(const Vec2& from, const Vec2& to, float t) { return from + (to - from) * t; }
inline Vec3 mix(const Vec3& from, const Vec3& to, float t) { return from + (to - from) * t; }

inline float smooth(float t) { return t * t * (3 - 2 * t); }
inline float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
/// Passes 1 and comes back to it.
inline float overshoot(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }
/// Up from 0 to 1 and down again.
inline float hump(float t) { return 4 * t * (1 - t); }

/// The share of a gap to close in `seconds` so that it halves every `half_life`, at any frame rate.
inline float catch_up(float seconds, float half_life) {
  return 1 - std::exp2(-seconds / half_life);
}

}  // namespace scene
