// The arenas. Each is a regular polygon with a flat side toward +z and a post at each corner.
#pragma once

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace tubbyverse {

using sim::Vec2;

PENTACADE_ENUM(Arena, grove, crater, lake);

struct Ground {
  std::string_view title;
  std::string_view hazard;
  int sides = 8;
  /// The share of its speed that a sliding body loses in a tick.
  float drag = 0.11F;
};

inline constexpr sim::Table<Arena, Ground> arenas{
    {Arena::grove, {.title = "Lantern Grove"}},
    {Arena::crater, {.title = "Ember Crater", .hazard = "Vents glow, then erupt", .sides = 6}},
    {Arena::lake,
     {.title = "Frozen Lake",
      .hazard = "Snow boulders roll across the ice",
      .sides = 12,
      .drag = 0.08F}},
};

/// From the middle to a side, in metres. No part of a fighter's body passes it.
inline constexpr float arena_reach = 7.5F;

/// Points out through a side.
inline Vec2 side_normal(Arena arena, int side) {
  return sim::from_heading(sim::tau * static_cast<float>(side) /
                           static_cast<float>(arenas[arena].sides));
}

/// The crater's: one in the middle, and the rest in a circle.
inline constexpr int vent_count = 7;
inline Vec2 vent_at(int vent) {
  return vent == 0 ? Vec2{} : side_normal(Arena::crater, vent) * 4.5F;
}

}  // namespace tubbyverse
