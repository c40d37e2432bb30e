#include "games/dude/online/interpolator.hpp"

#include <glm/geometric.hpp>

namespace dude {
namespace {

/// Nobody gets this far between snapshots but by being put somewhere else.
constexpr float leap_metres = 4.5F;
constexpr float ride_easing = 0.25F;

template <class T>
T part_way(T from, T to, float share) {
  return from + (to - from) * share;
}

float part_turn(float from, float to, float share) {
  return from + sim::wrap_angle(to - from) * share;
}

/// How far the ground under a point has gone since `then`.
Vec3 ride_of(const Seen& shown, Vec3 at, float then) {
  const auto floor = floor_under(shown.terrain, at + Vec3{0, 0.3F, 0}, 0.3F, then);
  if (!floor) return {};
  const Slab& slab = shown.terrain.slabs[floor->slab];
  const SlabPose was = pose_of(slab, then);
  const SlabPose now = pose_of(slab, shown.tick);
  const Vec2 slid = flat(now.top - was.top);
  return lift(slid, now.height_at(flat(at) + slid) - was.height_at(flat(at)));
}

}  // namespace

void Interpolator::blend(Seen& shown, const Seen& older, const Seen& newer, float share) {
  const float then = part_way<float>(older.tick, newer.tick, share);
  const int seats = std::min({shown.seats(), older.seats(), newer.seats(), most_seats});
  for (int seat = shown.onlooking ? 0 : 1; seat < seats; ++seat) {
    const Body& from = older.players[seat].body;
    const Body& to = newer.players[seat].body;
    Player& player = shown.players[seat];
    if (glm::distance(from.position, player.body.position) > leap_metres) {
      rides_[seat] = {};
      continue;
    }
    Body body = share < 0.5F ? from : to;
    if (player.status == Status::out || player.status == Status::offered)
      body.stance = player.body.stance;
    body.position = part_way(from.position, to.position, share);
    body.velocity = part_way(from.velocity, to.velocity, share);
    body.heading = part_turn(from.heading, to.heading, share);
    rides_[seat] = part_way(rides_[seat], ride_of(shown, body.position, then), ride_easing);
    body.position += rides_[seat];
    player.body = body;
  }
  if (older.arena != shown.arena || newer.arena != shown.arena) return;
  rules_of(shown.arena).interpolate(shown, older, newer, share, smoother_);
}

}  // namespace dude
