// Makes each event felt: pauses, flashes, knockback, sparks, numbers, sounds and shakes.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "games/gladiator/view/flourishes.hpp"

namespace gladiator {

struct Stagehands {
  scene::Effects& effects;
  Cast& cast;
  Flourishes& flourishes;
  cabinet::Pace& pace;
};

void react(const Stagehands& hands, const State& state, const Event& event);
/// What goes on showing from tick to tick: flames, hexes, fuses and petals.
void smoulder(const Stagehands& hands, const State& state);

}  // namespace gladiator
