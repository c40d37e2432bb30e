// The state in which a match opens.
#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/layout.hpp"

namespace bedwars {
namespace {

/// Guards stand in ranks across the way in, with shields in front and archers behind.
void post_guards(State& state, int index, const IslandPlan& plan) {
  constexpr int rank_length = 7;
  constexpr float spacing = 1.3F;
  const Island& island = state.terrain.islands[index];
  const Vec2 front = sim::direction(state.terrain.islands[plan.from].centre - island.centre);
  const std::vector<Kind> kinds = kinds_in(plan.guards);
  const int count = static_cast<int>(kinds.size());
  for (int posted = 0; posted < count; ++posted) {
    const int rank = posted / rank_length;
    const int abreast = std::min(rank_length, count - rank * rank_length);
    const float across =
        (static_cast<float>(posted % rank_length) - static_cast<float>(abreast - 1) / 2) * spacing;
    // The ranks part to leave the bed clear.
    const float aisle = plan.bed && rank > 0 ? (across < 0 ? -1.6F : 1.6F) : 0;
    const float depth = (plan.bed ? 3.4F : 1) - static_cast<float>(rank) * spacing * 1.2F;
    const Vec2 position = island.centre + front * depth +
                          sim::perpendicular(front) * (across + aisle) + state.random.in_disc(0.3F);
    state.units.push_back(make_foe(state, kinds[posted], position, Duty::guard));
    state.units.back().heading = sim::heading_of(front);
  }
}

Level room_for_crowd(int crowd) {
  const float radius = 8.5F + 0.7F * std::sqrt(static_cast<float>(crowd));
  return {.islands = {{.radius = radius}}};
}

void ready_hero(State& state) {
  Hero& hero = state.hero;
  hero.kind = state.setup.hero;
  hero.at = {state.home().at.position + Vec2{1.2F, 1.7F}, 0};
  hero.health = hero_max_health(state);
  hero.swing_age = tuning::hero.stride_after;
  hero.still = tuning::level_up.away_after;
  hero.perks = state.setup.perks;
}

}  // namespace

State Rules::start(const Setup& setup) {
  State state{.setup = setup, .random = {setup.seed}, .wave = setup.first_wave - 1};
  const Level& level = level_of(setup);
  lay_out(state, setup.crowd > 0 ? room_for_crowd(setup.crowd) : level);
  for (int index = 1; index < static_cast<int>(state.terrain.islands.size()); ++index) {
    post_guards(state, index, level.islands[index]);
  }
  for (Bed& bed : state.beds) bed.health = bed.max_health = bed_health(state, bed);
  ready_hero(state);
  if (!state.plots.empty()) state.gold = tuning::defence.purse;
  state.wave_timer =
      setup.mode == Mode::endless ? tuning::endless.first_wave : tuning::raids.warning + 1;
  return state;
}

}  // namespace bedwars
