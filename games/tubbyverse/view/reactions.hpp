// Makes each event felt: sparks, numbers, sound, shake, hit-stop and slow motion.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "engine/scene/effects.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

void react(scene::Effects& effects, const State& state, const Event& event, cabinet::Pace& pace);

}  // namespace tubbyverse
