// Raids on his beds. Each is planned well before it sets out, so that its way can be shown.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

/// The islands from which a raid can set out.
std::vector<int> raid_origins(const State& state) {
  std::vector<int> origins;
  for (int index = 0; index < static_cast<int>(state.terrain.islands.size()); ++index) {
    if (state.terrain.islands[index].lair) origins.push_back(index);
  }
  // An escort is raided only from camps, so that what he builds on his way is of use.
  if (level_of(state.setup).quest == Quest::escort) return origins;
  for (const Bed& bed : state.beds) {
    if (bed.red) origins.push_back(bed.at.island);
  }
  return origins;
}

int choose_bed(State& state) {
  std::vector<int> captured;
  for (int index = 1; index < static_cast<int>(state.beds.size()); ++index) {
    if (!state.beds[index].red) captured.push_back(index);
  }
  const bool retakes = cunning_of(state).evades && state.wave % 2 == 1 && !captured.empty() &&
                       level_of(state.setup).quest != Quest::escort;
  return retakes ? state.random.pick(captured) : 0;
}

/// From near its bed and far from the hero, with some chance in it.
Raid plan_raid(State& state) {
  constexpr float whim = 25;
  Raid raid{.bed = choose_bed(state)};
  if (cunning_of(state).parachutes && state.wave % 3 == 2) return raid;
  float best_merit = 0;
  for (const int island : raid_origins(state)) {
    const Footing camp{state.terrain.islands[island].centre, island};
    const float merit = walk_length(state.terrain, camp, state.hero.at) / 2 -
                        walk_length(state.terrain, camp, state.beds[raid.bed].at) +
                        state.random.between(0, whim);
    if (raid.from && merit <= best_merit) continue;
    raid.from = island;
    best_merit = merit;
  }
  return raid;
}

bool still_holds(const State& state, const Raid& raid) {
  if (state.beds[raid.bed].red) return false;
  return !sim::any(state.beds, [&](const Bed& bed) {
    return !bed.red && bed.ever_captured && bed.at.island == raid.from;
  });
}

}  // namespace

bool await_raid(Battle& battle) {
  State& state = battle.state;
  if (state.raid && !still_holds(state, *state.raid)) {
    state.raid.reset();
    state.wave_timer = std::max(state.wave_timer, tuning::raids.warning / 2);
  }
  if (--state.wave_timer <= tuning::raids.warning && !state.raid) {
    state.raid = plan_raid(state);
    battle.events.push_back({.what = EventKind::raid_planned,
                             .at = state.beds[state.raid->bed].at.position,
                             .subject = state.raid->bed});
  }
  return state.wave_timer <= 0;
}

void send_raid(Battle& battle, const Band& band, Duty escort) {
  State& state = battle.state;
  const Raid raid = std::exchange(state.raid, std::nullopt).value_or(Raid{});
  if (raid.from) {
    const Vec2 camp = state.terrain.islands[*raid.from].centre;
    send_band(battle, band, {camp, tuning::beds.radius + 0.5F}, {escort, raid.bed});
    battle.events.push_back({.what = EventKind::raid_set_out, .at = camp, .subject = raid.bed});
  } else {
    drop_band(battle, band, {escort, raid.bed});
    battle.events.push_back({.what = EventKind::raid_dropped,
                             .at = state.beds[raid.bed].at.position,
                             .subject = raid.bed});
  }
}

}  // namespace bedwars
