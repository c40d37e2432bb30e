// The jelly tower: its tiles, and the sea of milkshake and sweets in which it stands.
#pragma once

#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::sweets {

extern const Locale locale;
/// Each storey's flavour, from the top.
inline constexpr Tints flavours{0xff4f9a, 0xffb020, 0x4fd848, 0x9a60ff};

/// Its top is at the origin, and it takes the instance's tint.
Mesh jelly();
/// One of the canes that stand round the tower, from the sea to above its top.
Mesh cane();

}  // namespace dude::models::sweets
