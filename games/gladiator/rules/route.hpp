// Each act's map: its lanes, what lies on them, who waits there, and the boss at the end.
#pragma once

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// The act whose land he is in, and the x there of the fight at hand.
struct Location {
  Act act{};
  float site = 0;
};

Location whereabouts_of(const Run& run);
/// `fight` counts from the run's first, at 0.
inline Act act_at(int fight) {
  return static_cast<Act>(fight / fights_in_act % sim::count_of<Act>);
}
inline int row_of(const Run& run) { return run.won % fights_in_act; }
inline bool opens_act(const Run& run) { return row_of(run) == 0; }
inline bool is_boss_fight(const Run& run) { return row_of(run) == fights_in_act - 1; }

/// A place on the map: a stop or an elite, and then a fight. An act's first is a fight alone, in
/// the middle lane.
struct Waypoint {
  std::optional<Path> path;
  /// The lanes of the row before that lead here.
  std::array<bool, lane_count> from{};
};

/// That of a row of the act of the fight at hand.
Waypoint waypoint_at(const Run& run, int row, int lane);
/// The lanes that he can take to the fight at hand.
std::vector<int> ways_on(const Run& run);
Kind boss_of(const Run& run);

/// Those of a waypoint of this act, from the front, as they will be met: one for each mark, with
/// their first moves shown. The front one may be an `elite`.
std::vector<Foe> foes_at(const Run& run, int row, int lane, bool elite);
inline std::vector<Foe> foes_awaiting(const Run& run) {
  return foes_at(run, row_of(run), run.lanes[row_of(run)], run.path == Path::elite);
}

/// Up to `count` that he lacks and that his renown has opened. Another `salt` gives others.
std::vector<Relic> relics_offered(const Run& run, int count, int salt = 0);
/// Those to pick from after a fight.
std::vector<Relic> spoils_of(const Run& run);

}  // namespace gladiator
