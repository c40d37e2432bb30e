#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

/// A point on the land just short of a bridge.
Vec2 doorstep(const Bridge& bridge, int island) {
  const Vec2 mouth = bridge.mouth(island);
  return mouth + sim::direction(mouth - bridge.middle()) * 1.7F;
}

bool is_in_at(const Bridge& ferry, int island) {
  return sim::within(ferry.raft, berth_of(ferry, island), 0.3F);
}

const Bridge* bridge_under(const Terrain& terrain, const Footing& footing) {
  const Island& island = terrain.islands[footing.island];
  for (const int index : island.bridges) {
    const Bridge& bridge = terrain.bridges[index];
    if (sim::within(footing.position, bridge.middle(), 7) && bridge.carries(footing.position) &&
        offshore(island, footing.position) > -0.4F) {
      return &bridge;
    }
  }
  return nullptr;
}

Vec2 ferry_waypoint(const Bridge& ferry, const Footing& from, bool aboard) {
  const Vec2 step = doorstep(ferry, from.island);
  const bool boarding = is_in_at(ferry, from.island) && sim::within(from.position, step, 2.2F);
  const Vec2 goal = aboard || boarding ? ferry.raft : step;
  // The first to come stop short, which leaves room for the rest.
  return sim::within(from.position, goal, 0.9F) ? from.position : goal;
}

Vec2 bridge_waypoint(const Bridge& bridge, const Footing& from, float radius) {
  const float lane = std::max(0.0F, bridge.half_width() - radius - 0.45F);
  const Vec2 step = doorstep(bridge, from.island);
  const Vec2 forward = sim::direction(bridge.middle() - step);
  const Vec2 sideways = sim::perpendicular(forward);
  const float along = sim::dot(from.position - step, forward);
  const float across = sim::dot(from.position - step, sideways);
  const bool lined_up = std::abs(across) < bridge.half_width() && along > -2;
  return step + forward * (lined_up ? along + 3 : 0) + sideways * std::clamp(across, -lane, lane);
}

/// Inland of a bay, by way of the centre, from which the whole shore can be seen.
Vec2 round_bays(const Island& island, Vec2 position, Vec2 straight, float far) {
  if (!sim::is_among(island.shape, Shape::hourglass, Shape::clover, Shape::cross, Shape::star) ||
      far < 3 || offshore(island, position + straight * 1.5F) < -0.5F) {
    return straight;
  }
  return sim::direction(straight + sim::direction(island.centre - position) * 1.2F);
}

Vec2 round_obstacles(const Island& island, Vec2 position, Vec2 goal, Vec2 straight, float radius) {
  for (const Obstacle& obstacle : island.obstacles) {
    const float berth = obstacle.radius + radius + 0.15F;
    const Vec2 offset = obstacle.centre - position;
    const float ahead = sim::dot(offset, straight);
    if (ahead <= 0 || ahead > berth + 1.2F) continue;
    const float across = sim::dot(offset, sim::perpendicular(straight));
    const bool stops_short = sim::length_squared(goal - position) <= sim::square(ahead + 0.1F);
    if (std::abs(across) > berth || stops_short || sim::within(goal, obstacle.centre, 0.1F)) {
      continue;
    }
    const Vec2 tangent = sim::perpendicular(sim::direction(offset)) * (across > 0 ? -1.0F : 1.0F);
    return sim::direction(straight * 0.6F + tangent);
  }
  return straight;
}

const Bridge& bridge_toward(const Terrain& terrain, int from, int to) {
  return terrain.bridges[terrain.islands[from].first_bridge[to]];
}

}  // namespace

void chart_ways(Terrain& terrain) {
  const int count = static_cast<int>(terrain.islands.size());
  for (Island& island : terrain.islands) island.first_bridge.assign(count, -1);
  for (int goal = 0; goal < count; ++goal) {
    std::vector<int> reached{goal};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const int island = reached[next];
      for (const int bridge : terrain.islands[island].bridges) {
        const int neighbour = terrain.bridges[bridge].other_end(island);
        if (sim::contains(reached, neighbour)) continue;
        terrain.islands[neighbour].first_bridge[goal] = bridge;
        reached.push_back(neighbour);
      }
    }
  }
}

Vec2 way_to(const Terrain& terrain, const Footing& from, const Footing& to, float radius) {
  const Island& here = terrain.islands[from.island];
  Vec2 goal = to.position;
  bool overland = false;
  if (!sim::within(from.position, goal, 2.5F)) {
    const Bridge* under = bridge_under(terrain, from);
    const Bridge* wanted = from.island == to.island
                               ? bridge_under(terrain, to)
                               : &bridge_toward(terrain, from.island, to.island);
    overland = under == nullptr;
    if (under != nullptr && under->carries(goal)) {
      // They are on the same deck.
    } else if (under != nullptr && under != wanted) {
      const bool afloat = under->kind == Crossing::ferry && !is_in_at(*under, from.island);
      goal = afloat ? from.position : doorstep(*under, from.island);
    } else if (wanted != nullptr) {
      goal = wanted->kind == Crossing::ferry ? ferry_waypoint(*wanted, from, !overland)
                                             : bridge_waypoint(*wanted, from, radius);
      overland &= !sim::within(from.position, wanted->mouth(from.island), 3);
    }
  }
  Vec2 straight = sim::direction(goal - from.position);
  if (overland) {
    straight = round_bays(here, from.position, straight, sim::distance(goal, from.position));
  }
  return round_obstacles(here, from.position, goal, straight, radius);
}

float walk_length(const Terrain& terrain, const Footing& from, const Footing& to) {
  float walked = 0;
  Vec2 at = from.position;
  for (int island = from.island; island != to.island;) {
    const Bridge& bridge = bridge_toward(terrain, island, to.island);
    walked += sim::distance(at, bridge.middle());
    at = bridge.middle();
    island = bridge.other_end(island);
  }
  return walked + sim::distance(at, to.position);
}

std::vector<Vec2> route(const Terrain& terrain, const Footing& from, const Footing& to) {
  std::vector<Vec2> corners{from.position};
  for (int island = from.island; island != to.island;) {
    const Bridge& bridge = bridge_toward(terrain, island, to.island);
    corners.push_back(bridge.mouth(island));
    island = bridge.other_end(island);
    corners.push_back(bridge.mouth(island));
  }
  corners.push_back(to.position);
  return corners;
}

}  // namespace bedwars
