// A fighter from the colours of a picture.
#pragma once

#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {

inline constexpr int most_picture_side = 384;
inline constexpr std::size_t most_picture_bytes = most_picture_side * most_picture_side * 4;
inline constexpr std::size_t most_swatches = 5;

/// `bytes` is RGBA, row by row. Each pixel becomes `0xaarrggbb`.
sim::Result<std::vector<std::uint32_t>> pixels_of(PictureSize size, std::string_view bytes);
/// The swatches run from the commonest colour to the rarest.
Character character_of_picture(PictureSize size, const std::vector<std::uint32_t>& picture);
/// The first colour is the coat, the second the cloth and the third the trim.
Character character_of_colors(const std::vector<std::uint32_t>& colors);

}  // namespace tubbyverse::creator
