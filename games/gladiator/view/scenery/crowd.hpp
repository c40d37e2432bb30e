// The spectators at a fight.
#pragma once

#include "games/gladiator/view/scenery/mesh_cache.hpp"

namespace gladiator::land {

/// The middle of the fence that they stand behind, from a fight's own x.
inline constexpr Vec3 stand{0.3F, 0, -3.9F};

/// Each is from 0 to 1. Grief puts out excitement.
struct Mood {
  float excitement = 0;
  float grief = 0;
};

/// Their colours are drawn toward `haze`, so that they stay behind the fighters.
void draw_crowd(const MeshCache& store, const scene::Canvas& canvas, int fight, Mood mood,
                Color haze);

}  // namespace gladiator::land
