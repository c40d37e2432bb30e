// Where a bot would rather stand, and what it would go and fetch.
#pragma once

#include "games/tubbyverse/rules/bots.hpp"

namespace tubbyverse {

/// `move`, bent back into the closing ring and, if `careful`, away from mines and hazards.
Vec2 steer_clear(const State& state, int seat, Vec2 move, bool careful);

/// Whether a foe's mine or a vent will go off within `ticks`, with this seat in its ring.
bool is_on_a_mine(const State& state, int seat, int ticks);

/// Now and then chooses a pickup or a toy as the bot's errand, and forgets one that has gone.
void muse_on_errands(Bot& bot, const State& state, const Fighter& foe);

}  // namespace tubbyverse
