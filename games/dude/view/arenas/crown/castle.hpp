// The crown's courtyard: the top of a toy castle's keep, among turrets in the clouds.
#pragma once

#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::castle {

extern const Locale locale;

/// The paving, and the carousel a metre in radius. Both take the instance's tint.
Mesh paving();
Mesh carousel();
/// All that is under and round the paving.
Mesh keep();
/// A toy guardsman, who is the bumper.
Mesh guardsman();
Mesh drum_trampoline();

}  // namespace dude::models::castle
