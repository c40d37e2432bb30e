// The shape of JSON text, found without building anything. Look before parsing what users send:
// copying JSON recurses by its depth, and reading an object takes the square of its width.
#pragma once

#include <cstddef>
#include <string_view>

namespace sim {

struct Outline {
  /// More than 16 lists and objects lie one within another. The rest is then not looked at.
  bool too_deep = false;
  /// It ends within a text, a list or an object.
  bool cut_short = false;
  /// The fields of its widest object.
  std::size_t widest = 0;
  std::size_t commas = 0;
};

Outline outline_of(std::string_view json);

}  // namespace sim
