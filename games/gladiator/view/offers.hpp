// The Armory's and the stops' cards. Each is tried on a copy of the run, and says what changed.
#pragma once

#include "games/gladiator/view/card_messages.hpp"

namespace gladiator {

/// Weapons first, and within each sort those for sale first.
std::vector<WareCard> wares_of(const Run& run);
StopCard stop_card(const Run& run);

}  // namespace gladiator
