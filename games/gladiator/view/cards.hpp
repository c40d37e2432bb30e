// The panel's cards: gear, relics, paths, and how a run ended.
#pragma once

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

std::vector<Stall> stalls_of(const Run& run);
std::vector<NextFoe> next_foes(const Run& run, bool elite);
std::vector<PathCard> path_cards(const Run& run);
RelicCard card_of(Relic relic, const Build& build);
RunResult result_of(const Run& run);
std::string name_of(const Foe& foe);

}  // namespace gladiator
