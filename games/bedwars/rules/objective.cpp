#include "games/bedwars/rules/objective.hpp"

#include "games/bedwars/rules/queries.hpp"

namespace bedwars {

Footing next_conquest(const State& state) {
  if (const Unit* boss = find_boss(state)) return boss->at;
  Footing nearest = state.home.at;
  std::optional<float> least;
  for (const Bed& bed : state.beds) {
    const float walk = walk_length(state.terrain, state.hero.at, bed.at);
    if (!bed.stands() || (least && walk >= *least)) continue;
    nearest = bed.at;
    least = walk;
  }
  return nearest;
}

const Unit* nearest_raider(const State& state, float range) {
  const Unit* nearest = nullptr;
  const auto gap = [&](const Unit& unit) {
    return sim::length_squared(unit.at.position - state.hero.at.position);
  };
  for (const Unit& unit : state.units) {
    if (unit.duty != Duty::raid || !sim::within(unit.at.position, state.home.at.position, range)) {
      continue;
    }
    if (nearest == nullptr || gap(unit) < gap(*nearest)) nearest = &unit;
  }
  return nearest;
}

}  // namespace bedwars
