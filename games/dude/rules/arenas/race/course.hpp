// A race's course, assembled by seed from designed pieces. It runs along -z.
#pragma once

#include "engine/sim/random.hpp"
#include "games/dude/rules/arenas/part.hpp"

namespace dude {

/// At a fork the route lists the safe way's points and then the short way's.
PENTACADE_ENUM(Way, both, safe, risky);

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
  Way way{};
  PENTACADE_FIELDS(Waypoint, slab, offset, leeway, rest, decoy, way)
};

/// Where a course stands: a bridge's site, or Hell.
PENTACADE_ENUM(Theme, construction, rooftops, sea, hell);

struct Course : ArenaPart {
  Theme theme{};
  float finish_z = 0;
  /// The water or lava, or the depth at which a fall is a long one.
  float doom_height = 0;
  /// Where Hell's wall of fire is.
  std::optional<float> fire_z;
  std::vector<Waypoint> route;
  /// For each seat, the waypoint of the last landing stood on.
  std::array<int, most_seats> checkpoints{};

  /// The share of it that lies behind `z`.
  float share_run(float z) const { return std::clamp(z / finish_z, 0.0F, 1.0F); }
  static void list_shared(auto& codec, auto& self) {
    codec(self.fire_z, self.theme, self.finish_z, self.doom_height, self.route);
  }
  PENTACADE_FIELDS(Course, theme, finish_z, doom_height, fire_z, route, checkpoints)
};

struct CoursePlan {
  Course course;
  Terrain terrain;
  std::vector<Pickup> pickups;
  /// The names of its pieces, in order.
  std::vector<std::string_view> pieces;
};

CoursePlan plan_course(Theme theme, Level level, sim::Random& random);

Vec3 point_of(const Waypoint& waypoint, const Terrain& terrain, float tick);

}  // namespace dude
