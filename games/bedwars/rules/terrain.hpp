// Where one can walk: islands of several shapes, and the bridges and ferries between them.
#pragma once

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace bedwars {

using sim::Vec2;

struct Circle {
  Vec2 centre;
  float radius = 0;
  PENTACADE_FIELDS(Circle, centre, radius)
};

/// Boulders stop arrows, and a foe who is knocked into a pool is gone. A building stands on a
/// foundation, which is there before it.
enum class ObstacleKind : unsigned char { bed, boulder, pool, foundation };

struct Obstacle {
  ObstacleKind kind{};
  Vec2 centre;
  float radius = 0;
  PENTACADE_FIELDS(Obstacle, kind, centre, radius)
};

/// From an island's centre, every shape's whole shore can be seen.
PENTACADE_ENUM(Shape, round, oval, hourglass, triangle, clover, square, cross, star);

/// Ice covers the whole island. A hill is a flat top about its centre, with a slope all round.
enum class Ground : unsigned char { plain, ice, hill };

inline constexpr struct {
  float height = 1;
  float top_radius = 3.2F;
  float foot_radius = 5;
} hill;

struct Island {
  Vec2 centre;
  /// The mean distance to its shore.
  float radius = 0;
  Shape shape{};
  /// The way that one of its lobes points.
  Vec2 axis{0, -1};
  Ground ground{};
  /// It has no rim, so foes can be knocked off it. Nobody walks off.
  bool open_edge = false;
  /// Raids set out from a red camp at its centre, which cannot be taken and is no obstacle.
  bool lair = false;
  std::vector<Obstacle> obstacles;
  /// Indexes of bridges: those that end here, and for each island the first on the way there.
  std::vector<int> bridges;
  std::vector<int> first_bridge;
  PENTACADE_FIELDS(Island, centre, radius, shape, axis, ground, open_edge, lair, obstacles, bridges,
                   first_bridge)
};

/// A narrow bridge has no rails. A tarred one catches fire behind the hero. A ferry is a round
/// raft that plies across a wider gap, and nothing else there can be stood on.
enum class Crossing : unsigned char { planks, narrow, tarred, ferry };
enum class Fire : unsigned char { ready, kindling, burning, charred };

/// Of planks and tarred bridges, and so of gates.
inline constexpr float bridge_half_width = 2.2F;
inline constexpr float narrow_half_width = 1.25F;
inline constexpr float ferry_radius = 2.9F;

struct Bridge {
  Crossing kind{};
  /// Its islands, and where its middle line leaves each one's shore.
  int near = 0;
  int far = 0;
  Vec2 from;
  Vec2 to;
  /// Where a ferry's middle is, and how far it moved in the last tick.
  Vec2 raft;
  Vec2 drift;
  Fire fire{};
  /// Ticks left of that.
  int fire_timer = 0;
  bool hero_on = false;
  PENTACADE_FIELDS(Bridge, kind, near, far, from, to, raft, drift, fire, fire_timer, hero_on)

  float half_width() const {
    return kind == Crossing::narrow ? narrow_half_width : bridge_half_width;
  }
  int other_end(int island) const { return island == near ? far : near; }
  Vec2 mouth(int island) const { return island == near ? from : to; }
  Vec2 middle() const { return (from + to) * 0.5F; }
  /// Whether a point is over its deck or raft.
  bool carries(Vec2 point) const;
};

struct Terrain {
  std::vector<Island> islands;
  std::vector<Bridge> bridges;
  PENTACADE_FIELDS(Terrain, islands, bridges)
};

/// A position, and the island to which it is nearest.
struct Footing {
  Vec2 position;
  int island = 0;
  PENTACADE_FIELDS(Footing, position, island)
};

/// How far the shore is from the centre, along a unit vector.
float shore_toward(const Island& island, Vec2 way);
/// Roughly how far out to sea a point is. Negative on land.
float offshore(const Island& island, Vec2 point);
float height_at(const Island& island, Vec2 point);
/// The same for a point on any island, and 0 elsewhere.
float height_at(const Terrain& terrain, Vec2 point);
bool is_on_ice(const Terrain& terrain, const Footing& footing);

void add_bridge(Terrain& terrain, int near, int far, Crossing kind = Crossing::planks);
/// Where a ferry's raft lies when it is in at one of its islands.
Vec2 berth_of(const Bridge& ferry, int island);

/// Moves a body of `radius` back onto the ground and out of obstacles, and updates its island.
/// Returns whether it was over a drop: an open edge, a pool or the side of a narrow bridge.
bool confine(const Terrain& terrain, Footing& footing, float radius);
/// The nearest place to `position` at which a body of `radius` can stand.
Footing footing_at(const Terrain& terrain, Vec2 position, float radius);

}  // namespace bedwars
