// What lies round a race's course: two cities, the sea and Hell.
#pragma once

#include "games/dude/view/models/sowing.hpp"

namespace dude::models {

/// The first three follow `Site`.
PENTACADE_ENUM(Land, construction, rooftops, sea, hell);

struct Landscape {
  Air air;
  Material surface{};
  std::uint32_t ground = 0;
  /// Their heights are measured from the ground.
  std::span<const Sowing> sowings;
};

/// How far below the course a city's streets lie.
inline constexpr float street_height = -40;

const Landscape& landscape_of(Land land);

inline constexpr std::array cloud{
    egg({4.6, 3.2, 4}, {0, 0.5, 0}, trim).sides(10).glowing(0.55),                // heap
    egg({3.4, 2.2, 3}, {2.5, 0, 0.3}, trim).sides(8).glowing(0.55).twin(),        // shoulders
    egg({3, 1.9, 2.8}, {0.8, -0.2, 1.7}, trim).sides(8).glowing(0.55).around(2),  // skirts
};

/// A gull or a bat, by its tint.
inline constexpr std::array bird{
    egg({0.3, 0.3, 0.8}, {}, trim).sides(5),                                    // body
    egg({0.9, 0.08, 0.45}, {0.42, 0.2, 0}, trim).sides(4).rolled(0.45).twin(),  // wings
    egg({0.6, 0.06, 0.3}, {0.95, 0.34, -0.08}, dark_trim).sides(4).twin(),      // their tips
};

}  // namespace dude::models
