// A fighter from the colours of a picture.
#pragma once

#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {

inline constexpr int most_picture_side = 128;
inline constexpr std::size_t most_swatches = 5;

/// `bytes` is RGBA, row by row. The swatches run from the commonest colour to the rarest.
sim::Result<Character> character_of_picture(PictureSize size, std::string_view bytes);

}  // namespace tubbyverse::creator
