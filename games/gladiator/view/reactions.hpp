// Makes each event felt: pauses, flashes, knockback, sparks, numbers, sounds and shakes.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "games/gladiator/view/overlays.hpp"

namespace gladiator {

struct Feedback {
  scene::Effects& effects;
  Cast& cast;
  Overlays& overlays;
  cabinet::Pace& pace;
};

void react(const Feedback& hands, const State& state, const Event& event);
/// What goes on showing from tick to tick: flames, hexes, fuses and petals.
void smoulder(const Feedback& hands, const State& state);

}  // namespace gladiator
