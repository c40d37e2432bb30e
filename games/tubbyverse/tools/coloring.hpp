// Ties the colours in a description to what they describe.
#pragma once

#include "games/tubbyverse/tools/look_words.hpp"

namespace tubbyverse::creator {

struct Coloring {
  std::array<std::optional<std::uint32_t>, static_cast<std::size_t>(Surface::none) + 1> colors;
  /// A colour was given to a "hat" of no stated kind.
  bool plain_hat = false;

  std::optional<std::uint32_t>& operator[](Surface surface) {
    return colors[static_cast<std::size_t>(surface)];
  }
};

/// A colour goes to the dye that its thing takes on `look`. Of several for one dye, the first for
/// the largest thing stays. One that describes nothing is the coat's.
Coloring read_colors(const Words& words, const Look& look);

}  // namespace tubbyverse::creator
