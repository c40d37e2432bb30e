// Makes damage felt: on the ground that a blow marked, and on whoever it struck.
#pragma once

#include "games/gladiator/view/reactions.hpp"

namespace gladiator {

/// For a `damaged` event, in a fight or out of one.
void show_damage(const Feedback& hands, const Run& run, const Event& event);

}  // namespace gladiator
