// All that players can say to each other.
#pragma once

#include "engine/sim/fields.hpp"

namespace net {

PENTACADE_ENUM(Emote, hello, well_played, laugh, oops, wow, hurry);

}  // namespace net
