// What lies along a run's road: who waits at each fight, the forks, and the relics on offer.
#pragma once

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// The act whose land he is in, and the x there of the fight at hand.
struct Location {
  Act act{};
  float site = 0;
};

Location whereabouts_of(const Run& run);
inline bool opens_act(const Run& run) { return run.won % fights_in_act == 0; }
inline bool is_boss_fight(const Run& run) { return run.won % fights_in_act == fights_in_act - 1; }

/// One for each mark, with their first moves shown.
std::vector<Foe> foes_awaiting(const Run& run, bool elite);
inline std::vector<Foe> foes_awaiting(const Run& run) {
  return foes_awaiting(run, run.path == Path::elite);
}

/// Empty where the road does not fork before the fight at hand.
std::vector<Path> paths_at(const Run& run);
/// Up to three that he lacks.
std::vector<Relic> relics_offered(const Run& run);
int treasure_of(const Run& run);

}  // namespace gladiator
