// Lays a level's ground out from its plan. It is the same for every seed. Private to the rules.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

/// Islands, bridges, gates, beds without their health, plots, boulders and pools.
void lay_out(State& state, const Level& level);

}  // namespace bedwars
