// Lays a match out from its level's plan.
#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/game.hpp"

namespace bedwars {
namespace {

constexpr float bridge_length = 6;

/// A little behind the middle, which leaves the near side of the island clear to fight on.
Footing place_bed(Terrain& terrain, int index) {
  Island& island = terrain[index];
  const Vec2 position = island.centre + Vec2{0, -0.8F};
  island.obstacles.push_back({position, tuning::beds.radius});
  island.has_bed = true;
  return {position, index};
}

bool leaves_room(const Terrain& terrain, const Island& island, const Circle& boulder) {
  for (const Circle& other : island.obstacles) {
    if (sim::within(boulder.centre, other.centre, boulder.radius + other.radius + 1.8F)) {
      return false;
    }
  }
  return !sim::any(island.neighbours, [&](int neighbour) {
    const Vec2 mouth = span_between(island, terrain[neighbour]).from;
    return sim::within(boulder.centre, mouth, bridge_half_width + 1.6F);
  });
}

/// The same for every seed: a level's ground is part of its design.
void place_boulders(Terrain& terrain, int index, int count) {
  Island& island = terrain[index];
  sim::Random random{static_cast<std::uint64_t>(index * 100 + count)};
  for (int tries = 0; count > 0 && tries < 100; ++tries) {
    Circle boulder{.radius = random.between(0.6F, 0.9F)};
    boulder.centre = island.centre + random.on_circle() * (island.radius - boulder.radius - 1.6F);
    if (!leaves_room(terrain, island, boulder)) continue;
    island.obstacles.push_back(boulder);
    --count;
  }
}

void raise_island(State& state, const IslandPlan& plan) {
  Terrain& terrain = state.terrain;
  const int index = static_cast<int>(terrain.size());
  const Vec2 forward = sim::from_heading(sim::pi - plan.bearing * (sim::pi / 180));
  const float apart = terrain[plan.from].radius + bridge_length + plan.radius;
  terrain.push_back({.centre = terrain[plan.from].centre + forward * apart, .radius = plan.radius});
  add_bridge(terrain, plan.from, index);
  if (plan.also_joins) add_bridge(terrain, *plan.also_joins, index);
  if (plan.gate) {
    const Span span = span_between(terrain[plan.from], terrain[index]);
    state.gates.push_back(
        {(span.from + span.to) * 0.5F, forward, plan.gate->left, plan.gate->right});
  }
  if (plan.bed) {
    state.beds.push_back({.at = place_bed(terrain, index),
                          .health = plan.bed->health,
                          .max_health = plan.bed->health,
                          .gift = plan.bed->gift,
                          .timer = sim::ticks(3)});
  }
}

/// Guards stand in ranks across the way in, with shields in front and archers behind.
void post_guards(State& state, int index, const IslandPlan& plan) {
  constexpr int rank_length = 6;
  constexpr float spacing = 1.35F;
  const Island& island = state.terrain[index];
  const Vec2 front = sim::direction(state.terrain[plan.from].centre - island.centre);
  // Those next to home may be met first, whatever their place in the plan.
  const float progress =
      plan.from == 0 ? 0 : static_cast<float>(index) / static_cast<float>(state.terrain.size());
  const std::vector<Kind> kinds = kinds_in(plan.guards);
  const int count = static_cast<int>(kinds.size());
  for (int posted = 0; posted < count; ++posted) {
    const int rank = posted / rank_length;
    const int abreast = std::min(rank_length, count - rank * rank_length);
    const float across =
        (static_cast<float>(posted % rank_length) - static_cast<float>(abreast - 1) / 2) * spacing;
    // The ranks part to leave the bed clear.
    const float aisle = island.has_bed && rank > 0 ? (across < 0 ? -1.6F : 1.6F) : 0;
    const float depth = (island.has_bed ? 3.4F : 1) - static_cast<float>(rank) * spacing * 1.2F;
    const Vec2 position = island.centre + front * depth +
                          sim::perpendicular(front) * (across + aisle) + state.random.in_disc(0.3F);
    state.units.push_back(make_guard(state, kinds[posted], position, progress));
    state.units.back().heading = sim::heading_of(front);
  }
}

void lay_out(State& state, const Level& level) {
  for (const IslandPlan& plan : level.islands) raise_island(state, plan);
  for (int index = 1; index < static_cast<int>(state.terrain.size()); ++index) {
    place_boulders(state.terrain, index, level.islands[index - 1].boulders);
    post_guards(state, index, level.islands[index - 1]);
  }
}

}  // namespace

State Rules::start(const Setup& setup) {
  State state{.setup = setup, .random = {setup.seed}};
  const Level& level = level_of(setup);
  const float room_for_crowd = 0.7F * std::sqrt(static_cast<float>(setup.crowd));
  state.terrain.push_back({.radius = level.home_radius + room_for_crowd});
  state.home.at = place_bed(state.terrain, 0);
  state.home.health = state.home.max_health =
      tuning::beds.home_health +
      static_cast<float>(setup.upgrades[Upgrade::bed]) * tuning::upgrades[Upgrade::bed].gain;
  if (setup.crowd == 0) lay_out(state, level);
  chart_ways(state.terrain);

  state.hero.at = {state.home.at.position + Vec2{1.9F, 1.6F}, 0};
  state.hero.health = hero_max_health(state);
  state.hero.swing_age = tuning::hero.stride_after;
  state.hero.still = tuning::level_up.away_after;
  state.wave_timer =
      setup.mode == Mode::endless ? tuning::endless.first_wave : level.raid_period / 2;
  return state;
}

}  // namespace bedwars
