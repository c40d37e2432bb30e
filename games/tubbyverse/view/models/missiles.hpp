// The meshes of what is shot, thrown, laid and rolled. Each is centred on the origin.
#pragma once

#include "engine/scene/mesh.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse::models {

/// About 0.8 m across.
scene::Mesh toy(Toy toy);
/// It points along +z, and its feathers are tinted.
scene::Mesh arrow();
inline constexpr float arrow_length = 1.4F;
/// It lies on the ground, and its band and lamp are tinted.
scene::Mesh mine();
/// A metre in radius.
scene::Mesh snow_boulder();

}  // namespace tubbyverse::models
