// What the debug handle tells of a match, for tests that play it through the page.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

Probe probe_of(const State& state, int ragdolls);

}  // namespace bedwars
