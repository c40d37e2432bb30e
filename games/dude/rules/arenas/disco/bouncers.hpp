// Bouncers leap onto the floor, walk down the nearest dancer, wind up and throw him.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

void run_bouncers(const Play& play);
/// Their stalking and their wind-up, but no throw.
void foresee_bouncers(const Play& play);
void stun_bouncers(const Play& play, Vec2 horn);

}  // namespace dude
