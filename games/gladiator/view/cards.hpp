// The panel's cards: relics, who waits ahead, the act's map, and how a run ended.
#pragma once

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/view/card_messages.hpp"

namespace gladiator {

std::string name_of(const Foe& foe);
std::string name_of(const Ware& ware);
std::string name_of(Act act);
/// What every piece of the line does, after the name of that.
std::string virtue_of(Line line, const Build& build);
/// The living ones.
std::vector<NextFoe> busts_of(const std::vector<Foe>& foes);
RelicCard card_of(Relic relic, const Build& build);
std::vector<TraitCard> traits_of(const Run& run);
ActMap map_of(const Run& run);
RunResult result_of(const Run& run);

}  // namespace gladiator
