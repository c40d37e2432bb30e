// The engine's tables of pieces, with the colours that take a player's tint.
#pragma once

#include "engine/scene/pieces.hpp"
#include "games/dude/view/palette.hpp"

namespace dude::models {

using namespace scene::pieces;

inline constexpr std::uint32_t trim = takes_tint | 0xffffffU;
inline constexpr std::uint32_t dark_trim = takes_tint | 0xb4aec4U;

}  // namespace dude::models
