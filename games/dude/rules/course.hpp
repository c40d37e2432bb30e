// A race's course, assembled by seed from designed pieces. It runs along -z.
#pragma once

#include "engine/sim/random.hpp"
#include "games/dude/rules/kinds.hpp"
#include "games/dude/rules/terrain.hpp"

namespace dude {

/// A coin, or a gift that holds a booster. Each seat may take each one.
struct Pickup {
  Vec3 at;
  std::optional<Booster> gift;
  std::uint32_t taken = 0;

  bool taken_by(int seat) const { return ((taken >> seat) & 1U) != 0; }
  PENTACADE_FIELDS(Pickup, at, gift, taken)
};

/// A point on a way through the course.
struct Waypoint {
  /// From the middle of `slab`, which may move.
  int slab = 0;
  Vec2 offset;
  /// How far to either side is as good.
  float leeway = 0;
  /// A runner can wait here for the right moment.
  bool rest = false;
  /// How far across the wrong choice lies, where there is one.
  float decoy = 0;
  PENTACADE_FIELDS(Waypoint, slab, offset, leeway, rest, decoy)
};

struct Course {
  Site site{};
  float finish_z = 0;
  /// The water or lava, or the depth at which a fall is a long one.
  float doom_height = 0;
  /// Where Hell's wall of fire is.
  std::optional<float> fire_z;
  std::vector<Waypoint> route;
  PENTACADE_FIELDS(Course, site, finish_z, doom_height, fire_z, route)
};

struct CoursePlan {
  Course course;
  Terrain terrain;
  std::vector<Pickup> pickups;
  /// The names of its pieces, in order.
  std::vector<std::string_view> pieces;
};

/// `arena` is the bridge or Hell.
CoursePlan plan_course(Arena arena, Site site, Level level, sim::Random& random);

Vec3 point_of(const Waypoint& waypoint, const Terrain& terrain, float tick);

}  // namespace dude
