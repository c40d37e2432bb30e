#include "games/bedwars/view/probe.hpp"

#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/view/hud/coach.hpp"

namespace bedwars {

Probe probe_of(const State& state, int ragdolls) {
  Bot guide = Rules::bot(state.setup, sim::Skill::expert);
  const Vec2 stick = expert_stick(guide, state, expert_aim(guide, state));
  const Vec2 goal = state.hero.at.position + stick * 2.0F;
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
  probe.marks = static_cast<int>(state.strikes.size());
  probe.spells = static_cast<int>(state.spells.size());
  return probe;
}

}  // namespace bedwars
