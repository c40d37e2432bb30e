// How an expert chooses between fights. It weighs a relic or a piece of gear by trying it in some
// fights of its own imagining, and never looks at a roll that a player could not see.
#pragma once

#include "games/gladiator/rules/state.hpp"

namespace gladiator {

/// A place in the run's offer, a lane, and a place among the stop's deals.
int best_relic(const Run& run, const Constraints& constraints);
int best_way(const Run& run, const Constraints& constraints);
int best_deal(const Run& run, const Constraints& constraints);
/// Nothing while it saves up.
std::optional<Line> best_purchase(const Run& run, const Constraints& constraints);

}  // namespace gladiator
