// The campaign's raids on the home bed, and its bosses.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

/// Blunt foes set out from the bed nearest to their goal, and sly ones from the bed whose road
/// home starts farthest from the hero.
const Bed* raid_origin(const State& state) {
  const bool sly = cunning_of(state).evades;
  const Bed* best = nullptr;
  float best_merit = 0;
  for (const Bed& bed : state.beds) {
    const float merit = (sly ? walk_length(state.terrain, bed.at, state.hero.at) : 0) -
                        walk_length(state.terrain, bed.at, state.home.at);
    if (!bed.stands() || (best != nullptr && merit <= best_merit)) continue;
    best = &bed;
    best_merit = merit;
  }
  return best;
}

}  // namespace

void send_raid(Battle& battle, const Band& band, Duty escort) {
  const State& state = battle.state;
  const Bed* origin = raid_origin(state);
  if (origin == nullptr || (cunning_of(state).parachutes && state.wave % 2 == 0)) {
    drop_band(battle, band, escort);
    battle.events.push_back({.what = EventKind::raid_dropped, .at = state.home.at.position});
  } else {
    send_band(battle, band, {origin->at.position, tuning::beds.radius + 0.5F}, escort);
    battle.events.push_back({.what = EventKind::raid_set_out, .at = origin->at.position});
  }
}

void run_campaign(Battle& battle) {
  State& state = battle.state;
  const Level& level = level_of(state.setup);
  const bool beds_left = beds_standing(state) > 0;
  if (!beds_left && level.boss && !state.boss_woken) {
    const Island& island = state.terrain[state.hero.at.island];
    wake_boss(battle, *level.boss, island.centre + Vec2{3.5F, -2.5F});
  }
  // A boss is fought without raids, unless the fight drags on past the level's par.
  const bool overtime = state.clock > (level.par_seconds + 60) * sim::ticks_per_second;
  if ((!beds_left && !overtime) || --state.wave_timer > 0) return;
  state.wave_timer = level.raid_period;
  Band band = level.raid;
  band.raiders += state.wave++ / 3;
  send_raid(battle, band, Duty::raid);
}

}  // namespace bedwars
