// Stages each deed and move, so that it is seen to land when the rules land it.
#pragma once

#include "games/gladiator/view/overlays.hpp"

namespace gladiator {

/// For a scene that has just begun, or one that is resumed part of the way through.
void choreograph(const State& state, Cast& cast, Overlays& overlays);

}  // namespace gladiator
