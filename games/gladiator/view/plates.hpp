// The panel's part in a fight: plates, step pads and deed buttons, with numbers from forecasts.
#pragma once

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

/// Fills in all but the spots. `target` is the mark of a living foe, if any is left.
void show_fight(Panel& panel, const Run& run, const Build& build, int target);
/// The steps that he could take, or could with more stamina.
std::vector<StepPad> pads_of(const Build& build, const Fight& fight, int target);

}  // namespace gladiator
