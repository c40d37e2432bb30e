// The models of the things on the desk.
#pragma once

#include "engine/scene/mesh.hpp"

namespace reversi::table {

/// `spares` are the marbles that fill a `bowl`.
PENTACADE_ENUM(Prop, bowl, spares, plant, mug, headphones, cassette, notebook);

/// It stands on the origin, and all of it takes its instance's tint.
scene::Mesh prop_mesh(Prop prop);

}  // namespace reversi::table
