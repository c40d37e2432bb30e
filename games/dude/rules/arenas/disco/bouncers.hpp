// Bouncers leap onto the floor, walk down the nearest dancer, wind up and throw him.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

void run_bouncers(const Tick& now);
/// Their stalking and their wind-up, but no throw.
void predict_bouncers(const Tick& now);
void stun_bouncers(const Tick& now, Vec2 horn);

}  // namespace dude
