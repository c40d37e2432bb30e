// The hero and every kind of stickman, dressed and armed so that each has its own silhouette.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

Mesh hero_model();
Mesh unit_model(Kind kind, Detail detail);

/// Each kind's size, against the 1.9 m of the model.
inline constexpr sim::Table<Kind, float> statures{
    {0.68F, 0.88F, 0.78F, 1.38F, 0.86F, 0.95F, 0.84F, 2.65F, 2.75F, 2.8F}};

}  // namespace bedwars
