// Finds the way round the house's walls and furniture.
#pragma once

#include "games/dude/rules/arenas/house/floor_plan.hpp"

namespace dude {

/// Metres of walking, to within a metre or so.
float walking_distance(Vec2 from, Vec2 to);
/// The unit vector to set off along; zero on arrival.
Vec2 direction_toward(Vec2 from, Vec2 to);

}  // namespace dude
