// The four heroes: all bright yellow, and each with a silhouette of his own.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

Mesh hero_model(HeroKind kind, bool crowned);

}  // namespace bedwars
