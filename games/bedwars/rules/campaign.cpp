// What goes on in a level of the campaign: its raids, its escort and its boss.
#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/objective.hpp"

namespace bedwars {
namespace {

/// An escorted bed keeps to the roads, which nothing is built on: in to an island's centre, round
/// the bed that is there, and out by the next bridge.
Vec2 escort_way(const State& state) {
  const Footing& at = state.home().at;
  const Island& island = state.terrain.islands[at.island];
  const Vec2 offset = at.position - island.centre;
  const int bridge = island.first_bridge.back();
  if (bridge < 0) return sim::direction(-offset);
  const Vec2 out = sim::direction(state.terrain.bridges[bridge].middle() - island.centre);
  const float aside = sim::dot(offset, sim::perpendicular(out));
  if (std::abs(aside) < 0.1F && sim::dot(offset, out) > -0.1F) return out;
  const bool has_bed = level_of(state.setup).islands[at.island].bed.has_value();
  if (!has_bed || sim::length(offset) > 2 * tuning::beds.radius) return sim::direction(-offset);
  return sim::perpendicular(sim::direction(offset)) * (aside > 0 ? -1.0F : 1.0F);
}

void roll_bed(State& state) {
  if (escort_of(state) != Escort::rolling) return;
  Footing& at = state.home().at;
  at.position += escort_way(state) * (tuning::beds.escort_speed * sim::tick_seconds);
  confine(state.terrain, at, 0);
}

/// Where he is tied to his bed, the camps keep him moving.
void shell_from_camps(Battle& battle) {
  const State& state = battle.state;
  if (state.clock % tuning::raids.shelling_period != 0 || state.wave == 0) return;
  const Island* camp = sim::least_by(state.terrain.islands, [&](const Island& island) {
    return std::pair(!island.lair, sim::distance(island.centre, state.hero.at.position));
  });
  lob_at_hero(battle, camp->centre);
}

Band grown_raid(const State& state, const Level& level) {
  const auto& raids = tuning::raids;
  const float time =
      static_cast<float>(state.clock) * sim::tick_seconds / static_cast<float>(level.par_seconds);
  const float share = (raids.first_share + (raids.par_share - raids.first_share) * time) *
                      (state.raid->bed > 0 ? raids.outpost_share : 1);
  Band band = level.raid;
  for (int* count : {&band.grunts, &band.runners, &band.brutes, &band.archers, &band.shields,
                     &band.bombers, &band.rams, &band.nippers, &band.raiders}) {
    *count = static_cast<int>(static_cast<float>(*count) * share + 0.3F);
  }
  return band;
}

}  // namespace

void run_campaign(Battle& battle) {
  State& state = battle.state;
  const Level& level = level_of(state.setup);
  if (level.quest == Quest::escort) roll_bed(state);
  if (level.quest != Quest::conquer) shell_from_camps(battle);
  if (state.clock == level.par_seconds * sim::ticks_per_second + 1) {
    battle.events.push_back({.what = EventKind::fury_began});
  }
  if (level.boss && !state.boss_woken && red_beds(state) == 0) {
    const Island& island = state.terrain.islands[state.hero.at.island];
    wake_boss(battle, *level.boss, island.centre + Vec2{3.5F, -2.5F});
    state.raid.reset();
    state.wave_timer = tuning::raids.truce;
  }
  if (!await_raid(battle)) return;
  state.wave_timer = level.raid_period;
  ++state.wave;
  send_raid(battle, grown_raid(state, level), Duty::raid);
}

}  // namespace bedwars
