// The spinner: a pizza on a pepper mill, over a table laid for giants.
#pragma once

#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::pizzeria {

extern const Locale locale;

/// The first slice, about the pizza's middle. It takes the instance's tint.
Mesh slice();
Mesh pepper_mill();
/// The bars run out along +z: a string of sausages to jump, and a spatula to duck.
Mesh sausages();
Mesh spatula();

}  // namespace dude::models::pizzeria
