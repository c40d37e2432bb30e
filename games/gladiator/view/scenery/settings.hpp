// What each act looks like: its light, and the rows of props along its road.
#pragma once

#include "engine/scene/dials.hpp"
#include "games/gladiator/rules/names.hpp"
#include "games/gladiator/rules/road.hpp"
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {

using scene::with;

/// Copies of a prop along the road. Each takes its own value from within every range.
/// A row of smudges is one of plumes of smoke.
struct Row {
  Prop prop{};
  /// The copies are numbered from 0, at `x`.
  std::int16_t first = -9999;
  std::int16_t last = 9999;
  float spacing = leg_length;
  float x = 0;
  /// The share of the spacing by which a copy may be out of line. It may be turned, too.
  float disorder = 0;
  Vec2 z{};
  Vec2 y{};
  Vec2 size{1, 1};
  std::uint32_t dye = 0xffffff;
  std::uint32_t other_dye = 0xffffff;
  /// The share of the camera's travel that it keeps up with: near 1 is far away.
  /// Below 0 it is a foreground, which stays at the foot of the screen.
  float follow = 0;
  /// Metres a second.
  float drift = 0;

  constexpr Row from(float start) const { return with(*this, &Row::x, start); }
  constexpr Row lifted(float low, float high) const {
    return with(*this, &Row::y, Vec2{low, high});
  }
  constexpr Row lifted(float height) const { return lifted(height, height); }
  constexpr Row sized(float least, float most) const {
    return with(*this, &Row::size, Vec2{least, most});
  }
  constexpr Row sized(float scale) const { return sized(scale, scale); }
  constexpr Row dyed(std::uint32_t one, std::uint32_t other) const {
    return with(with(*this, &Row::dye, one), &Row::other_dye, other);
  }
  constexpr Row dyed(std::uint32_t color) const { return dyed(color, color); }
  constexpr Row following(float share) const { return with(*this, &Row::follow, share); }
  constexpr Row drifting(float speed) const { return with(*this, &Row::drift, speed); }
};

/// Colours are sRGB.
struct Setting {
  std::uint32_t zenith = 0;
  std::uint32_t horizon = 0;
  std::uint32_t sunlight = 0;
  std::uint32_t ambient = 0;
  /// What the crowd's colours fade toward.
  std::uint32_t haze = 0;
  std::span<const Row> rows;
};

const Setting& setting_of(Act act);

}  // namespace gladiator::land
