// The lobby's playground, and the podium that stands in the same plaza.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

/// The plaza is a disc at y = 0 with a fence at this radius.
inline constexpr float plaza_radius = 13;
/// Where the first seat stands, and Mr. Dude behind the menu.
inline const Vec3 plaza_spawn{0, 0, 5};

/// It is all terrain. The plaza is the first slab, and the podium's steps follow, from first place.
struct Plaza : ArenaPart {
  PENTACADE_FIELDS(Plaza, )
};

}  // namespace dude
