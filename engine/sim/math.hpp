// Maths that gives the same bits on every platform. The C library's trigonometry does not.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace sim {

/// A point on the ground: x runs right and y toward the viewer, as the scene's z does.
using Vec2 = glm::vec2;
/// With y up.
using Vec3 = glm::vec3;

inline Vec3 lift(Vec2 ground, float height = 0) { return {ground.x, height, ground.y}; }
inline Vec2 flat(Vec3 point) { return {point.x, point.z}; }

inline constexpr float pi = 3.14159265F;
inline constexpr float tau = 2 * pi;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

constexpr int ticks(double seconds) {
  const int half_ticks = static_cast<int>(seconds * 2 * ticks_per_second);
  return (half_ticks + 1) / 2;
}

/// The same angle within -pi..pi.
inline float wrap_angle(float radians) { return radians - tau * std::floor(radians / tau + 0.5F); }

/// Within 1e-5 of the true value for angles under 100 radians.
inline float sin(float radians) {
  float x = wrap_angle(radians);
  if (x > pi / 2) x = pi - x;
  if (x < -pi / 2) x = -pi - x;
  const float s = x * x;
  return x * (1 + s * (-1.0F / 6 + s * (1.0F / 120 + s * (-1.0F / 5040 + s * (1.0F / 362880)))));
}

inline float cos(float radians) { return sin(radians + pi / 2); }

/// Within 1e-4 radians of the true value; 0 at the origin.
inline float atan2(float y, float x) {
  const float longer = std::max(std::abs(x), std::abs(y));
  if (longer == 0) return 0;
  const float ratio = std::min(std::abs(x), std::abs(y)) / longer;
  const float s = ratio * ratio;
  // Abramowitz and Stegun, formula 4.4.47.
  float angle =
      ratio * (0.999866F + s * (-0.3302995F + s * (0.180141F + s * (-0.085133F + s * 0.0208351F))));
  if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
  if (x < 0) angle = pi - angle;
  return y < 0 ? -angle : angle;
}

constexpr float square(float x) { return x * x; }
inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length_squared(Vec2 v) { return dot(v, v); }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(a - b); }
inline bool within(Vec2 a, Vec2 b, float reach) { return length_squared(a - b) <= reach * reach; }
inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// The unit vector along `v`, or zero when `v` has no direction.
inline Vec2 direction(Vec2 v) {
  const float size = length(v);
  return size > 1e-6F ? v / size : Vec2{};
}

inline Vec2 limit(Vec2 v, float longest) {
  const float size_squared = length_squared(v);
  return size_squared > longest * longest ? v * (longest / std::sqrt(size_squared)) : v;
}

/// A heading is a turn about the scene's up axis: 0 faces the viewer and pi / 2 faces right.
inline Vec2 from_heading(float heading) { return {sin(heading), cos(heading)}; }
inline float heading_of(Vec2 v) { return atan2(v.x, v.y); }

inline float turn_toward(float heading, float wanted, float most) {
  return wrap_angle(heading + std::clamp(wrap_angle(wanted - heading), -most, most));
}

inline Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  const float span = length_squared(along);
  if (span == 0) return from;
  return from + along * std::clamp(dot(point - from, along) / span, 0.0F, 1.0F);
}

/// A stick's position made safe: finite, and no longer than 1.
inline Vec2 clean_stick(Vec2 stick) {
  if (!std::isfinite(stick.x) || !std::isfinite(stick.y)) return {};
  return limit({std::clamp(stick.x, -1.0F, 1.0F), std::clamp(stick.y, -1.0F, 1.0F)}, 1);
}

}  // namespace sim
