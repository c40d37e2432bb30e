#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {
namespace {

/// At an angle `a` from the island's axis, its shore is radius * (1 + depth * cos(lobes * a)) away.
struct Outline {
  int lobes = 0;
  float depth = 0;
};

constexpr sim::Table<Shape, Outline> outlines{{Shape::round, {}},
                                              {Shape::oval, {.lobes = 2, .depth = 0.2F}},
                                              {Shape::hourglass, {.lobes = 2, .depth = 0.6F}},
                                              {Shape::triangle, {.lobes = 3, .depth = 0.13F}},
                                              {Shape::clover, {.lobes = 3, .depth = 0.28F}},
                                              {Shape::square, {.lobes = 4, .depth = -0.09F}},
                                              {Shape::cross, {.lobes = 4, .depth = 0.22F}},
                                              {Shape::star, {.lobes = 5, .depth = 0.17F}}};

/// A giant keeps no farther from an edge than this, so that he fits on every bridge and raft.
constexpr float widest_stance = 0.65F;
/// How far a deck runs on inland, so that its corners meet a shore that curves away.
constexpr float deck_overlap = 2.5F;

struct Shore {
  float reach = 0;
  /// How `reach` changes with the angle.
  float slope = 0;
};

Shore shore_along(const Island& island, Vec2 way) {
  const Outline outline = outlines[island.shape];
  // Raised to the power of `lobes`, this complex number holds the cosine and sine that are needed.
  const Vec2 turn{sim::dot(way, island.axis), sim::dot(way, sim::perpendicular(island.axis))};
  Vec2 wound{1, 0};
  for (int lobe = 0; lobe < outline.lobes; ++lobe) {
    wound = {wound.x * turn.x - wound.y * turn.y, wound.x * turn.y + wound.y * turn.x};
  }
  const float swell = island.radius * outline.depth;
  return {island.radius + swell * wound.x, -swell * static_cast<float>(outline.lobes) * wound.y};
}

struct Edge {
  float offshore = 0;
  Vec2 outward;
};

/// Takes the shore as straight where the ray from the centre meets it.
Edge edge_near(const Island& island, Vec2 point) {
  const Vec2 way = sim::direction(point - island.centre);
  const Shore shore = shore_along(island, way);
  const Vec2 outward = sim::direction(way * shore.reach - sim::perpendicular(way) * shore.slope);
  const float beyond = sim::distance(point, island.centre) - shore.reach;
  return {way == Vec2{} ? beyond : beyond * sim::dot(outward, way), outward};
}

Vec2 nearest_on_land(const Island& island, Vec2 point, float stance) {
  const Vec2 offset = point - island.centre;
  point = island.centre + sim::limit(offset, shore_toward(island, sim::direction(offset)) + 0.5F);
  for (int step = 0; step < 2; ++step) {
    const Edge edge = edge_near(island, point);
    if (edge.offshore <= -stance) break;
    point -= edge.outward * (edge.offshore + stance);
  }
  return point;
}

Vec2 nearest_on_bridge(const Bridge& bridge, Vec2 point, float stance) {
  if (bridge.kind == Crossing::ferry) {
    return bridge.raft + sim::limit(point - bridge.raft, ferry_radius - stance);
  }
  const Vec2 overlap = sim::direction(bridge.to - bridge.from) * deck_overlap;
  const Vec2 axis = sim::nearest_on_segment(point, bridge.from - overlap, bridge.to + overlap);
  return axis + sim::limit(point - axis, bridge.half_width() - stance);
}

bool return_to_ground(const Terrain& terrain, Footing& footing, float stance) {
  const Vec2 point = footing.position;
  const int index = footing.island;
  const Island& island = terrain.islands[index];
  footing.position = nearest_on_land(island, point, stance);
  bool drop = island.open_edge;
  for (const int each : island.bridges) {
    if (footing.position == point) break;
    const Bridge& bridge = terrain.bridges[each];
    const Vec2 aboard = nearest_on_bridge(bridge, point, stance);
    if (sim::length_squared(aboard - point) >= sim::length_squared(footing.position - point)) {
      continue;
    }
    const bool across =
        sim::dot(aboard - bridge.middle(), bridge.mouth(index) - bridge.middle()) < 0;
    footing = {aboard, across ? bridge.other_end(index) : index};
    drop = sim::is_among(bridge.kind, Crossing::narrow, Crossing::ferry);
  }
  return drop && !sim::within(footing.position, point, 0.001F);
}

}  // namespace

bool Bridge::carries(Vec2 point) const {
  if (kind == Crossing::ferry) return sim::within(point, raft, ferry_radius);
  const Vec2 forward = sim::direction(to - from);
  return sim::dot(point - from, forward) >= 0 && sim::dot(point - to, forward) <= 0 &&
         std::abs(sim::dot(point - from, sim::perpendicular(forward))) <= half_width();
}

float shore_toward(const Island& island, Vec2 way) { return shore_along(island, way).reach; }

float offshore(const Island& island, Vec2 point) { return edge_near(island, point).offshore; }

float height_at(const Island& island, Vec2 point) {
  if (island.ground != Ground::hill) return 0;
  const float climbed = (hill.foot_radius - sim::distance(point, island.centre)) /
                        (hill.foot_radius - hill.top_radius);
  return hill.height * std::clamp(climbed, 0.0F, 1.0F);
}

float height_at(const Terrain& terrain, Vec2 point) {
  float height = 0;
  for (const Island& island : terrain.islands) height += height_at(island, point);
  return height;
}

bool is_on_ice(const Terrain& terrain, const Footing& footing) {
  const Island& island = terrain.islands[footing.island];
  return island.ground == Ground::ice && offshore(island, footing.position) < 0;
}

void add_bridge(Terrain& terrain, int near, int far, Crossing kind) {
  Island& a = terrain.islands[near];
  Island& b = terrain.islands[far];
  const Vec2 forward = sim::direction(b.centre - a.centre);
  for (Island* end : {&a, &b}) end->bridges.push_back(static_cast<int>(terrain.bridges.size()));
  Bridge& bridge =
      terrain.bridges.emplace_back(Bridge{.kind = kind,
                                          .near = near,
                                          .far = far,
                                          .from = a.centre + forward * shore_toward(a, forward),
                                          .to = b.centre - forward * shore_toward(b, -forward)});
  bridge.raft = berth_of(bridge, near);
}

Vec2 berth_of(const Bridge& ferry, int island) {
  constexpr float aground = 1.8F;
  const Vec2 mouth = ferry.mouth(island);
  return mouth + sim::direction(ferry.middle() - mouth) * (ferry_radius - aground);
}

bool confine(const Terrain& terrain, Footing& footing, float radius) {
  const Island& island = terrain.islands[footing.island];
  bool drop = false;
  for (const Obstacle& obstacle : island.obstacles) {
    const float clearance = obstacle.radius + radius;
    if (!sim::within(footing.position, obstacle.centre, clearance)) continue;
    const Vec2 outward = sim::direction(footing.position - obstacle.centre);
    footing.position = obstacle.centre + (outward == Vec2{} ? Vec2{0, 1} : outward) * clearance;
    drop |= obstacle.kind == ObstacleKind::pool;
  }
  const float stance = std::min(radius, widest_stance);
  const float surely_land = island.radius * (1 - std::abs(outlines[island.shape].depth)) - stance;
  if (sim::within(footing.position, island.centre, surely_land)) return drop;
  return return_to_ground(terrain, footing, stance) || drop;
}

Footing footing_at(const Terrain& terrain, Vec2 position, float radius) {
  const Island* nearest = sim::least_by(terrain.islands, [&](const Island& island) {
    const Vec2 offset = position - island.centre;
    return sim::length(offset) - shore_toward(island, sim::direction(offset));
  });
  Footing footing{position, static_cast<int>(nearest - terrain.islands.data())};
  confine(terrain, footing, radius);
  return footing;
}

}  // namespace bedwars
