// Shows cheers, and the emotes that goals have paid.
#pragma once

#include "games/dude/view/cast.hpp"

namespace dude {

/// Does nothing for any other event.
void show_cheer(Effects& effects, Cast& cast, const Seen& seen, const Event& event);

}  // namespace dude
