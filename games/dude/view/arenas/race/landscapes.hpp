// What lies round a race's course: two cities, the sea and Hell.
#pragma once

#include "games/dude/rules/arenas/race/course.hpp"
#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models {

struct Landscape {
  Atmosphere air;
  Material surface{};
  std::uint32_t ground = 0;
  /// Their heights are measured from the ground.
  std::span<const PropKind> kinds;
};

/// How far below the course a city's streets lie.
inline constexpr float street_height = -40;

const Landscape& landscape_of(Theme theme);

}  // namespace dude::models
