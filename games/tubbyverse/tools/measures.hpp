// Ages and heights, as people write them.
#pragma once

#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

struct Height {
  double metres = 0;
  /// In words.
  std::size_t length = 0;
};

/// A number with a unit of length at `at`: "120 cm", "5'4\"", "six feet two inches".
std::optional<Height> height_at(const Words& words, std::size_t at);

struct Age {
  /// The words of the number, and the end of the whole phrase.
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t end = 0;
};

/// "19 years old", "19-year-old", "19 y/o" or "aged 19" at `at`.
std::optional<Age> age_at(const Words& words, std::size_t at);

}  // namespace tubbyverse::creator
