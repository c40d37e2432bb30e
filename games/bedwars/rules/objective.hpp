// Where the hero ought to be heading, for the bots and for the arrow that guides a player.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

/// The boss if there is one, or else the red bed that is the shortest walk away, or else home.
Footing next_conquest(const State& state);

/// The foe nearest to the hero among those on a raid within `range` of the home bed.
const Unit* nearest_raider(const State& state, float range);

}  // namespace bedwars
