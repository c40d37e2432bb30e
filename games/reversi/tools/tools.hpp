// The game reader. The page fetches it as a module of its own when the paste box is used.
#pragma once

#include <span>

#include "engine/sim/tool.hpp"

namespace reversi {

/// `read` takes the bytes of a text or a file, and gives a `PastedGames`.
std::span<const sim::Tool> tools();

}  // namespace reversi
