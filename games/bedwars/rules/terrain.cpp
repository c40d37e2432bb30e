#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {
namespace {

using sim::direction;
using sim::distance;
using sim::dot;

float gap_to(const Island& island, Vec2 point) {
  return distance(point, island.centre) - island.radius;
}

void return_to_ground(const Terrain& terrain, Footing& footing, float radius) {
  const Vec2 point = footing.position;
  const Island& island = terrain[footing.island];
  Vec2 best = island.centre + sim::limit(point - island.centre, island.radius - radius);
  for (const int neighbour : island.neighbours) {
    const Vec2 axis = sim::nearest_on_segment(point, island.centre, terrain[neighbour].centre);
    const Vec2 on_bridge = axis + sim::limit(point - axis, bridge_half_width - radius);
    if (distance(on_bridge, point) < distance(best, point)) best = on_bridge;
  }
  footing.position = best;
  for (const int neighbour : island.neighbours) {
    if (gap_to(terrain[neighbour], best) < gap_to(island, best)) footing.island = neighbour;
  }
}

Vec2 bridge_waypoint(const Island& here, const Island& next, Vec2 position) {
  constexpr float lane = bridge_half_width - 0.9F;
  const Vec2 forward = direction(next.centre - here.centre);
  const Vec2 sideways = sim::perpendicular(forward);
  const float along = dot(position - here.centre, forward);
  const float across = dot(position - here.centre, sideways);
  const bool lined_up = std::abs(across) < bridge_half_width && along > 0;
  return here.centre + forward * (lined_up ? along + 3 : here.radius - 1) +
         sideways * std::clamp(across, -lane, lane);
}

Vec2 round_obstacles(const Island& island, Vec2 position, Vec2 goal) {
  const Vec2 straight = direction(goal - position);
  for (const Circle& obstacle : island.obstacles) {
    const float berth = obstacle.radius + 0.6F;
    const Vec2 offset = obstacle.centre - position;
    const float ahead = dot(offset, straight);
    if (ahead <= 0 || ahead > berth + 1.2F) continue;
    const float across = dot(offset, sim::perpendicular(straight));
    const bool stops_short = sim::length_squared(goal - position) <= sim::square(ahead + 0.1F);
    if (std::abs(across) > berth || stops_short || sim::within(goal, obstacle.centre, 0.1F)) {
      continue;
    }
    const Vec2 tangent = sim::perpendicular(direction(offset)) * (across > 0 ? -1.0F : 1.0F);
    return direction(straight * 0.6F + tangent);
  }
  return straight;
}

}  // namespace

void add_bridge(Terrain& terrain, int a, int b) {
  terrain[a].neighbours.push_back(b);
  terrain[b].neighbours.push_back(a);
}

void chart_ways(Terrain& terrain) {
  const int count = static_cast<int>(terrain.size());
  for (Island& island : terrain) island.first_hop.assign(count, -1);
  for (int goal = 0; goal < count; ++goal) {
    terrain[goal].first_hop[goal] = goal;
    std::vector<int> reached{goal};
    for (int next = 0; next < static_cast<int>(reached.size()); ++next) {
      const int island = reached[next];
      for (const int neighbour : terrain[island].neighbours) {
        if (terrain[neighbour].first_hop[goal] >= 0) continue;
        terrain[neighbour].first_hop[goal] = island;
        reached.push_back(neighbour);
      }
    }
  }
}

Span span_between(const Island& a, const Island& b) {
  const Vec2 forward = direction(b.centre - a.centre);
  return {a.centre + forward * a.radius, b.centre - forward * b.radius};
}

void confine(const Terrain& terrain, Footing& footing, float radius) {
  const Island& island = terrain[footing.island];
  for (const Circle& obstacle : island.obstacles) {
    const float clearance = obstacle.radius + radius;
    if (!sim::within(footing.position, obstacle.centre, clearance)) continue;
    const Vec2 outward = direction(footing.position - obstacle.centre);
    footing.position = obstacle.centre + (outward == Vec2{} ? Vec2{0, 1} : outward) * clearance;
  }
  if (!sim::within(footing.position, island.centre, island.radius - radius)) {
    return_to_ground(terrain, footing, radius);
  }
}

Vec2 way_to(const Terrain& terrain, const Footing& from, const Footing& to) {
  const Island& here = terrain[from.island];
  const bool direct = from.island == to.island || sim::within(from.position, to.position, 3);
  const Vec2 goal = direct
                        ? to.position
                        : bridge_waypoint(here, terrain[here.first_hop[to.island]], from.position);
  return round_obstacles(here, from.position, goal);
}

float walk_length(const Terrain& terrain, const Footing& from, const Footing& to) {
  float walked = 0;
  Vec2 at = from.position;
  for (int island = from.island; island != to.island;) {
    const int next = terrain[island].first_hop[to.island];
    const Span span = span_between(terrain[island], terrain[next]);
    const Vec2 middle = (span.from + span.to) * 0.5F;
    walked += distance(at, middle);
    at = middle;
    island = next;
  }
  return walked + distance(at, to.position);
}

Footing footing_at(const Terrain& terrain, Vec2 position, float radius) {
  Footing footing{position, 0};
  for (int island = 1; island < static_cast<int>(terrain.size()); ++island) {
    if (gap_to(terrain[island], position) < gap_to(terrain[footing.island], position)) {
      footing.island = island;
    }
  }
  confine(terrain, footing, radius);
  return footing;
}

}  // namespace bedwars
