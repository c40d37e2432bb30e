// The flat badges that say what a bed gives, a plot builds or a door recruits.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

PENTACADE_ENUM(Token, recruit, heart, coin, tower, wall, barracks, sword, bow, shield, parachute);

/// Each is about 1 across, faces +z and is bound to the bone of its number, so that one draw call
/// shows any of them.
Mesh all_tokens();

}  // namespace bedwars
