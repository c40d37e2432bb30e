// What a marble is made of: two halves, a mark on each, and the socket that it rests in.
#pragma once

#include "engine/scene/mesh.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi::table {

/// The upper half of a sphere of 24 by 16 segments. It takes its instance's tint.
scene::Mesh half_marble_mesh();
/// Lies on that half: a star for yellow and a ring for blue.
scene::Mesh inlay_mesh(Side side);
scene::Mesh socket_mesh();

}  // namespace reversi::table
