// Lifts a drawing off the paper in a photograph of it.
#pragma once

#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {

/// The drawing in the middle of a clear square, in the colours that white light on white paper
/// would give it. Each pixel is `0xaarrggbb`. Empty if the picture shows no drawing on paper.
std::vector<std::uint32_t> drawing_in(PictureSize size, const std::vector<std::uint32_t>& pixels);

}  // namespace tubbyverse::creator
