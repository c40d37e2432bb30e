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

/// Words stay below the plates, and numbers on the side away from the blow. `row` stacks them.
void say(const Feedback& hands, int who, std::string words, std::uint32_t color, float size,
         float row = 0);
void react(const Feedback& hands, const State& state, const Event& event);
/// What goes on showing from tick to tick: mist, fuses and petals.
void smoulder(const Feedback& hands, const State& state);

}  // namespace gladiator
