// Keeps the scenery up with the run: what stands at the waystation, and how the crowd feels.
#pragma once

#include "games/gladiator/rules/events.hpp"
#include "games/gladiator/rules/run.hpp"
#include "games/gladiator/view/scenery/scenery.hpp"

namespace gladiator {

void survey_station(SceneryState& sights, const Run& run);
/// Once a tick.
void stir_crowd(land::Mood& mood, const Run& run, std::span<const Event> events);

}  // namespace gladiator
