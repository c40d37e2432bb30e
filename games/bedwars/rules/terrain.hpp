// Where one can walk: round islands joined by straight bridges, and the way across them.
#pragma once

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace bedwars {

using sim::Vec2;

inline constexpr float bridge_half_width = 2.2F;

struct Circle {
  Vec2 centre;
  float radius = 0;
  PENTACADE_FIELDS(Circle, centre, radius)
};

struct Island {
  Vec2 centre;
  float radius = 0;
  /// Its bed first, if it has one, and then its boulders.
  std::vector<Circle> obstacles;
  bool has_bed = false;
  std::vector<int> neighbours;
  /// For each island, the neighbour that starts the shortest way there.
  std::vector<int> first_hop;
  PENTACADE_FIELDS(Island, centre, radius, obstacles, has_bed, neighbours, first_hop)
};

/// A position, and the island to which it is nearest.
struct Footing {
  Vec2 position;
  int island = 0;
  PENTACADE_FIELDS(Footing, position, island)
};

/// The open stretch of a bridge, from one island's edge to the next's.
struct Span {
  Vec2 from;
  Vec2 to;
};

using Terrain = std::vector<Island>;

void add_bridge(Terrain& terrain, int a, int b);
/// Fills in `first_hop`, once every bridge is there.
void chart_ways(Terrain& terrain);
Span span_between(const Island& a, const Island& b);

/// Moves a body of `radius` back onto the ground and out of obstacles, and updates its island.
void confine(const Terrain& terrain, Footing& footing, float radius);
/// The direction in which to walk from `from` to reach `to`, over bridges and round obstacles.
Vec2 way_to(const Terrain& terrain, const Footing& from, const Footing& to);
/// Roughly how far that walk is.
float walk_length(const Terrain& terrain, const Footing& from, const Footing& to);
/// The nearest place to `position` at which a body of `radius` can stand.
Footing footing_at(const Terrain& terrain, Vec2 position, float radius);

}  // namespace bedwars
