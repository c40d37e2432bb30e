#include "games/bedwars/rules/layout.hpp"

#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

constexpr float bridge_length = 6;
constexpr float ferry_gap = 9;
/// What is left free between two obstacles, or one and the shore, so that nobody is wedged there.
constexpr float passage = 1.5F;

Vec2 from_bearing(float degrees) { return sim::from_heading(sim::pi - degrees * (sim::pi / 180)); }

void raise_island(State& state, const IslandPlan& plan) {
  Terrain& terrain = state.terrain;
  const int index = static_cast<int>(terrain.islands.size());
  Island& island =
      terrain.islands.emplace_back(Island{.radius = plan.radius,
                                          .shape = plan.shape,
                                          .axis = from_bearing(plan.bearing + plan.turn),
                                          .ground = plan.ground,
                                          .open_edge = plan.open_edge,
                                          .lair = plan.lair});
  if (index == 0) return;
  const Island& before = terrain.islands[plan.from];
  const Vec2 forward = from_bearing(plan.bearing);
  const float gap = plan.crossing == Crossing::ferry ? ferry_gap : bridge_length;
  island.centre = before.centre +
                  forward * (shore_toward(before, forward) + gap + shore_toward(island, -forward));
  add_bridge(terrain, plan.from, index, plan.crossing);
  if (plan.gate) {
    state.gates.push_back(
        {terrain.bridges.back().middle(), forward, plan.gate->left, plan.gate->right});
  }
  if (plan.also_joins) add_bridge(terrain, *plan.also_joins, index);
}

/// By how much a new obstacle would clear the shore, the other obstacles, the pads and the roads
/// from the island's centre to its bridges.
float room_at(const State& state, int index, const Circle& place) {
  const Island& island = state.terrain.islands[index];
  float room = -offshore(island, place.centre) - passage;
  for (const Obstacle& other : island.obstacles) {
    room = std::min(room, sim::distance(place.centre, other.centre) - other.radius - passage);
  }
  for (const Plot& plot : state.plots) {
    room = std::min(room, sim::distance(place.centre, plot.pad) - tuning::defence.pad_radius);
  }
  for (const int bridge : island.bridges) {
    const Vec2 road = sim::nearest_on_segment(place.centre, island.centre,
                                              state.terrain.bridges[bridge].mouth(index));
    room = std::min(room, sim::distance(place.centre, road) - passage);
  }
  return room - place.radius;
}

void plot_wall(State& state, int bed, const Bridge& bridge) {
  const Vec2 mouth = bridge.mouth(state.beds[bed].at.island);
  const Vec2 outward = sim::direction(bridge.middle() - mouth);
  state.plots.push_back({.kind = Building::wall,
                         .bed = bed,
                         .pad = mouth - outward * 1.5F,
                         .site = mouth + outward * 0.6F,
                         .facing = outward,
                         .half_width = bridge.half_width()});
}

/// Takes the roomiest site. Of those with room enough it prefers one beside the bed and a little
/// behind it, where the bed hides no pad and the building hides no fight.
void plot_building(State& state, int bed, Building kind) {
  constexpr int bearings = 48;
  constexpr float pad_gap = 1.8F;
  const int index = state.beds[bed].at.island;
  Island& island = state.terrain.islands[index];
  const float radius = tuning::defence.foundation_radius;
  Plot best{.kind = kind, .bed = bed};
  float best_merit = -100;
  for (int bearing = 0; bearing < bearings; ++bearing) {
    const Vec2 way = from_bearing(360.0F * static_cast<float>(bearing) / bearings);
    const float out = std::clamp(shore_toward(island, way) - passage - radius - 0.3F, 4.5F, 6.0F);
    const Vec2 site = island.centre + way * out;
    const Vec2 pad = site - way * pad_gap;
    float room = room_at(state, index, {site, radius});
    for (const Plot& other : state.plots) {
      room = std::min(room, sim::distance(pad, other.pad) - 2.5F * tuning::defence.pad_radius);
    }
    const float merit = std::min(room, 0.1F) + std::abs(way.x) * 0.04F - way.y * 0.02F;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best.site = site;
    best.pad = pad;
    best.facing = -way;
  }
  island.obstacles.push_back({ObstacleKind::foundation, best.site, radius});
  state.plots.push_back(best);
}

void plot_island(State& state, const Level& level, int bed) {
  const auto is_known = [&](Building kind) {
    return state.setup.mode != Mode::campaign ||
           state.setup.level >= tuning::buildings[kind].first_level;
  };
  const int index = state.beds[bed].at.island;
  const Island& island = state.terrain.islands[index];
  for (const int each : island.bridges) {
    const Bridge& bridge = state.terrain.bridges[each];
    // Raids on a captured bed come from beyond it, and those on an escort from behind.
    const bool escort = level.quest == Quest::escort;
    const bool open_road = each == island.first_bridge[escort ? level.islands.size() - 1 : 0];
    if (is_known(Building::wall) && bridge.kind != Crossing::ferry && !open_road) {
      plot_wall(state, bed, bridge);
    }
  }
  if (is_known(Building::tower)) plot_building(state, bed, Building::tower);
  if (is_known(Building::tower) && bed == 0) plot_building(state, bed, Building::tower);
  if (is_known(Building::barracks)) plot_building(state, bed, Building::barracks);
}

void strew(State& state, int index, ObstacleKind kind, int count) {
  Island& island = state.terrain.islands[index];
  sim::Random random{static_cast<std::uint64_t>(index * 100 + count)};
  for (int tries = 0; count > 0 && tries < 300; ++tries) {
    Circle place{.radius = random.between(0.6F, 0.9F) * (kind == ObstacleKind::pool ? 1.5F : 1)};
    place.centre = island.centre + random.in_disc(island.radius * 1.3F);
    if (room_at(state, index, place) < 0) continue;
    island.obstacles.push_back({kind, place.centre, place.radius});
    --count;
  }
}

}  // namespace

void lay_out(State& state, const Level& level) {
  for (const IslandPlan& plan : level.islands) raise_island(state, plan);
  chart_ways(state.terrain);
  for (int index = 0; index < static_cast<int>(level.islands.size()); ++index) {
    const IslandPlan& plan = level.islands[index];
    Island& island = state.terrain.islands[index];
    if (index == 0 || plan.bed) {
      state.beds.push_back({.at = {island.centre, index},
                            .red = index > 0,
                            .gift = plan.bed ? plan.bed->gift : Gift{},
                            .timer = sim::ticks(3)});
      if (index > 0 || level.quest != Quest::escort) {
        island.obstacles.push_back({ObstacleKind::bed, island.centre, tuning::beds.radius});
      }
      plot_island(state, level, static_cast<int>(state.beds.size()) - 1);
    }
    strew(state, index, ObstacleKind::pool, plan.pools);
    strew(state, index, ObstacleKind::boulder, plan.boulders);
  }
}

}  // namespace bedwars
