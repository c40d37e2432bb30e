// The badges on a fighter, and the words that say what each status does.
#pragma once

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

/// A `count` of zero is not shown.
Badge badge_of(const Build& build, Status status, int count = 0);
std::vector<Badge> badges_on(const Build& build, const Foe& foe);
/// The gladiator's.
std::vector<Badge> badges_on(const Build& build, const Fight& fight);

}  // namespace gladiator
