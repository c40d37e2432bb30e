// Ties the colours in a description to what they describe.
#pragma once

#include "games/tubbyverse/tools/look_words.hpp"

namespace tubbyverse::creator {

struct Coloring {
  std::array<std::optional<std::uint32_t>, static_cast<std::size_t>(Surface::none) + 1> colors;

  std::optional<std::uint32_t>& operator[](Surface surface) {
    return colors[static_cast<std::size_t>(surface)];
  }
};

/// The first colour given to a surface stays. One that describes nothing is the coat's.
void read_colors(const Words& words, Coloring& coloring);

}  // namespace tubbyverse::creator
