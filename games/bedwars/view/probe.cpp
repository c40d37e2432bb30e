#include "games/bedwars/view/probe.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/ways.hpp"
#include "games/bedwars/view/hud/coach.hpp"

namespace bedwars {
namespace {

/// A stride toward the objective or, if a mark lies there, the stride that is clearest of marks.
Vec2 next_stride(const State& state) {
  constexpr float stride = 2;
  constexpr float clear_by = 1;
  const Footing& at = state.hero.at;
  const Unit* raider = nearest_raider(state, 8);
  const Footing objective = raider != nullptr ? raider->at : next_conquest(state);
  std::array<Vec2, 9> ends{at.position + way_to(state.terrain, at, objective) * stride};
  for (std::size_t turn = 1; turn < ends.size(); ++turn) {
    const Vec2 way = sim::from_heading(static_cast<float>(turn) * sim::tau / 8);
    ends[turn] = footing_at(state.terrain, at.position + way * stride, 0).position;
  }
  return *sim::least_by(ends, [&](Vec2 end) {
    float depth = -clear_by;
    for (const Strike& strike : state.strikes) depth = std::max(depth, strike.depth(end));
    return depth;
  });
}

}  // namespace

Probe probe_of(const State& state, int ragdolls) {
  const Vec2 goal = next_stride(state);
  Probe probe{.goal = {goal.x, goal.y},
              .gold = state.gold,
              .foes = foe_count(state),
              .squad = squad_size(state),
              .beds_left = red_beds(state),
              .ragdolls = ragdolls,
              .picking = !state.offer.empty(),
              .swinging = state.hero.swing_age < 12,
              .boss = find_boss(state) != nullptr,
              .hero = state.hero.kind};
  if (const Plot* plot = nearest_open_plot(state)) probe.pad = Spot{plot->pad.x, plot->pad.y};
  for (const Plot& plot : state.plots) probe.tiers += plot.tier;
  return probe;
}

}  // namespace bedwars
