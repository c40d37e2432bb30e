// Styles that a request forces on the fighters, so that one can be weighed against the rest.
#pragma once

#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

struct Trial {
  /// The first seat's, whose shape serves its skill and its finisher.
  std::optional<Family> family;
  std::optional<Shape> shape;
  /// All else of every fighter's style is left to chance, but no other seat gets what is forced.
  bool dealt = false;
};

void set_styles(Setup& setup, const Trial& trial);

}  // namespace tubbyverse
