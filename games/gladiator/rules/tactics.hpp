// How an expert thinks in a fight: it plays each order on a copy, a few rounds deep, and counts on
// no timing. It knows the foes' patterns from the bestiary, but not when they will skip a move.
#pragma once

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/state.hpp"

namespace gladiator {

/// Every order that he could give.
std::vector<Order> orders_in(const Build& build, const Fight& fight,
                             const Constraints& constraints);

/// `depth` is in rounds.
Order best_order(const Build& build, const Fight& fight, const Constraints& constraints, int depth);

/// The share of his health that he would lack after a fight, played a round deep.
float cost_of_fight(const Build& build, std::vector<Foe> foes, const Constraints& constraints);

}  // namespace gladiator
