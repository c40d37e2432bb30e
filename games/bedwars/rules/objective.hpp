// What a level asks, and where the hero ought to be heading: for the rules, the bots and the view.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

/// From 0 to 1: the share of the red beds taken, of the time held out, of the escort's road, or of
/// the night until dawn.
float quest_progress(const State& state);
/// Whether the night of endless has been outlasted.
inline bool is_dawn(const State& state) {
  return state.setup.mode == Mode::endless && state.ending == Ending::victory;
}
/// Where an escorted bed is going.
Footing escort_end(const State& state);
/// An escorted bed halts for a red bed on its island, and when the hero is away.
enum class Escort : unsigned char { rolling, left_behind, barred };
Escort escort_of(const State& state);

/// The boss if there is one, or an escorted bed or what bars its way, or else the red bed that is
/// the shortest walk away, or else home.
Footing next_conquest(const State& state);

/// The foe nearest to the hero among those on a raid within `range` of the bed that they are after.
/// By default that is the home bed.
const Unit* nearest_raider(const State& state, float range, int bed = 0);
/// The corners of the next raid's road. Empty when none is known, or it comes by parachute.
std::vector<Vec2> raid_route(const State& state);

}  // namespace bedwars
