// The cards for whoever is out of the running: how everyone has done, and what there is to do.
#pragma once

#include "games/dude/rules/sidelines.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

/// An onlooker has no `own` seat.
PlacingsCard placings_card(const Seen& seen, std::optional<int> own);
bool have_people_finished(const Seen& seen);
SidelinesCard sidelines_card(const Seen& seen, int seat, int followed);

}  // namespace dude
