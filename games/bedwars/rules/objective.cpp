#include "games/bedwars/rules/objective.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

float share_of(int part, int whole) {
  return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.0F, 1.0F);
}

const Bed* bed_in_the_way(const State& state) {
  const Footing& at = state.home().at;
  return sim::find_if(state.beds,
                      [&](const Bed& bed) { return bed.red && bed.at.island == at.island; });
}

}  // namespace

float quest_progress(const State& state) {
  if (state.setup.mode == Mode::endless) {
    const int period = tuning::endless.wave_period;
    return share_of(state.wave * period - state.wave_timer, tuning::endless.last_wave * period);
  }
  const Level& level = level_of(state.setup);
  if (level.quest == Quest::hold_out) {
    return share_of(state.clock, level.par_seconds * sim::ticks_per_second);
  }
  if (level.quest == Quest::conquer) {
    const int beds = static_cast<int>(state.beds.size()) - 1;
    return share_of(beds - red_beds(state), beds);
  }
  constexpr float near_enough = 0.5F;
  const Footing end = escort_end(state);
  const float left = walk_length(state.terrain, state.home().at, end) - near_enough;
  return std::clamp(1 - left / walk_length(state.terrain, {}, end), 0.0F, 1.0F);
}

Footing escort_end(const State& state) {
  return {state.terrain.islands.back().centre, static_cast<int>(state.terrain.islands.size()) - 1};
}

Escort escort_of(const State& state) {
  const Footing& at = state.home().at;
  if (bed_in_the_way(state) != nullptr &&
      offshore(state.terrain.islands[at.island], at.position) < -tuning::beds.radius) {
    return Escort::barred;
  }
  const bool attended = sim::within(state.hero.at.position, at.position, tuning::beds.escort_range);
  return attended ? Escort::rolling : Escort::left_behind;
}

Footing next_conquest(const State& state) {
  if (const Unit* boss = find_boss(state)) return boss->at;
  if (level_of(state.setup).quest == Quest::escort) {
    return escort_of(state) == Escort::barred ? bed_in_the_way(state)->at : state.home().at;
  }
  return sim::least_by(state.beds,
                       [&](const Bed& bed) {
                         const float walk =
                             bed.red ? walk_length(state.terrain, state.hero.at, bed.at) : 0;
                         return std::pair(!bed.red, walk);
                       })
      ->at;
}

const Unit* nearest_raider(const State& state, float range, int bed) {
  const Unit* nearest = nullptr;
  const auto gap = [&](const Unit& unit) {
    return sim::length_squared(unit.at.position - state.hero.at.position);
  };
  for (const Unit& unit : state.units) {
    if (unit.duty != Duty::raid || unit.post != bed ||
        !sim::within(unit.at.position, state.beds[bed].at.position, range)) {
      continue;
    }
    if (nearest == nullptr || gap(unit) < gap(*nearest)) nearest = &unit;
  }
  return nearest;
}

std::vector<Vec2> raid_route(const State& state) {
  if (!state.raid || !state.raid->from) return {};
  const int island = *state.raid->from;
  return route(state.terrain, {state.terrain.islands[island].centre, island},
               state.beds[state.raid->bed].at);
}

}  // namespace bedwars
