// Things to pick up or to win. Each is centred on the origin and faces +z.
#pragma once

#include "engine/scene/mesh.hpp"

namespace dude {

/// 0.7 m across.
scene::Mesh coin_model();
/// 0.7 m across. Its paper takes the instance's tint.
scene::Mesh gift_model();
/// 0.9 m long, upright.
scene::Mesh key_model();
/// Its foot is at y = 0, and it fits the head.
scene::Mesh crown_model();
/// It lies flat, and fits round the waist.
scene::Mesh life_ring_model();

}  // namespace dude
