#include "games/dude/rules/terrain.hpp"

#include "games/dude/rules/tuning.hpp"

namespace dude {
namespace {

float share_of(float value, float from, float to) {
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Out fast, a wait, then slowly back: from 0 to 1 and to 0 again.
float ram_stroke(float share) { return share_of(share, 0, 0.1F) - share_of(share, 0.25F, 0.55F); }

/// `offset` is from the middle of the slice's circle.
Vec2 nearest_in_slice(int slice, float radius, Vec2 offset) {
  const Vec2 first = sim::from_heading(slice_angle * slice) * radius;
  const Vec2 last = sim::from_heading(slice_angle * slice + slice_angle) * radius;
  if (sim::dot(sim::perpendicular(first), offset) <= 0 &&
      sim::dot(sim::perpendicular(last), offset) >= 0) {
    return sim::limit(offset, radius);
  }
  return sim::nearest_on_segment(offset, {}, sim::dot(first - last, offset) > 0 ? first : last);
}

}  // namespace

float Rhythm::share(float tick) const {
  if (period == 0) return 0;
  const float turns = (tick + static_cast<float>(phase)) / static_cast<float>(period);
  return turns - std::floor(turns);
}

SlabPose pose_of(const Slab& slab, float tick) {
  SlabPose pose{slab.top, slab.slope};
  if (slab.rhythm.period != 0) {
    const float wave = slab.rhythm.wave(tick);
    pose.top += slab.travel * wave;
    pose.slope += slab.rock * wave;
  }
  if (slab.sprung == never) return pose;
  const float age = tick - static_cast<float>(slab.sprung);
  if (slab.surface == Surface::crumbler) {
    pose.solid = age < tuning::crumble_ticks || age >= tuning::regrow_ticks;
  } else if (slab.surface == Surface::sinker) {
    pose.top.y -= tuning::sink_metres * (sim::square(share_of(age, 0, tuning::sink_ticks)) -
                                         share_of(age, tuning::sink_ticks, tuning::regrow_ticks));
  } else {
    pose.solid = age < 0;
  }
  return pose;
}

bool spring(Slab& slab, int tick) {
  const bool comes_back = slab.surface == Surface::crumbler || slab.surface == Surface::sinker;
  const bool ready = comes_back ? tick - slab.sprung >= tuning::regrow_ticks
                                : slab.surface == Surface::false_plank && slab.sprung == never;
  if (ready) slab.sprung = tick;
  return ready;
}

Capsule shape_of(const Hazard& hazard, float tick) {
  const float share = hazard.rhythm.share(tick);
  const float radius = tuning::hazards[hazard.danger].radius;
  const Vec3 at = hazard.at;
  switch (hazard.danger) {
    case HazardKind::spinner: {
      const float turn = sim::tau * (hazard.reach < 0 ? -share : share);
      const Vec3 arm = lift(sim::from_heading(turn) * hazard.reach);
      const Vec3 hub = at + Vec3{0, 0.36F, 0};
      return {hub - arm, hub + arm, radius};
    }
    case HazardKind::pendulum: {
      const float across = hazard.reach * hazard.rhythm.wave(tick);
      const float drop = std::sqrt(sim::square(tuning::pendulum_rope) - sim::square(across));
      const Vec3 load = at + Vec3{across, radius + 0.2F + tuning::pendulum_rope - drop, 0};
      return {load, load, radius};
    }
    case HazardKind::geyser:
      return {at, at + Vec3{0, 4.5F * share_of(share, 0, 0.04F), 0}, radius,
              share < tuning::geyser_share};
    case HazardKind::ram: {
      const Vec3 rest = at + Vec3{-hazard.reach, radius, 0};
      return {rest, rest + Vec3{2 * hazard.reach * ram_stroke(share), 0, 0}, radius};
    }
    case HazardKind::roller: {
      const float along = hazard.reach * (2 * share - 1);
      // It drops in at the top of its run, and out through the floor at the foot.
      const float fall = 5 * sim::square(share_of(share, 0.1F, 0)) - 2 * share_of(share, 0.95F, 1);
      const Vec3 middle = at + Vec3{0, radius + along * hazard.slope + fall, along};
      return {middle - Vec3{0.4F, 0, 0}, middle + Vec3{0.4F, 0, 0}, radius, share < 0.96F};
    }
    case HazardKind::fireball: {
      const float flight = share_of(share, 0, 0.6F);
      const Vec3 ball =
          at + Vec3{hazard.reach * (2 * flight - 1), 18 * flight * (1 - flight) - 3.4F, 0};
      return {ball, ball, radius, flight < 1};
    }
    case HazardKind::bumper: break;
  }
  return {at, at + Vec3{0, 0.9F, 0}, radius};
}

float warning_of(const Hazard& hazard, float tick) {
  return hazard.danger == HazardKind::geyser ? share_of(hazard.rhythm.share(tick), 0.72F, 1) : 0;
}

Vec2 nearest_on(const Slab& slab, Vec2 middle, Vec2 point) {
  const Vec2 offset = point - middle;
  if (slab.slice >= 0) return middle + nearest_in_slice(slab.slice, slab.half.x, offset);
  if (slab.round) return middle + sim::limit(offset, slab.half.x);
  return middle + Vec2{std::clamp(offset.x, -slab.half.x, slab.half.x),
                       std::clamp(offset.y, -slab.half.y, slab.half.y)};
}

std::span<const Slab> slabs_near(const Terrain& terrain, Vec2 point, float reach) {
  const std::span<const Slab> all = terrain.slabs;
  if (terrain.row_reach == 0) return all;
  const auto first_from = [&](float z) {
    return std::partition_point(all.begin(), all.end(),
                                [=](const Slab& slab) { return slab.top.z < z; }) -
           all.begin();
  };
  const float spread = std::abs(terrain.row_reach) + reach;
  return all.first(first_from(point.y + spread)).subspan(first_from(point.y - spread));
}

std::optional<Floor> floor_under(const Terrain& terrain, Vec3 point, float margin, float tick) {
  std::optional<Floor> best;
  float best_gap = 0;
  for (const Slab& slab : slabs_near(terrain, flat(point), margin)) {
    if (!may_reach(slab, flat(point), margin)) continue;
    const SlabPose pose = pose_of(slab, tick);
    const Vec2 nearest = nearest_on(slab, flat(pose.top), flat(point));
    if (!pose.solid || !sim::within(nearest, flat(point), margin + 1e-4F)) continue;
    const float height = pose.height_at(nearest);
    const float gap = sim::length_squared(nearest - flat(point));
    if (height > point.y) continue;
    if (best && (height < best->height || (height == best->height && gap >= best_gap))) continue;
    best = {terrain.index_of(slab), height, pose.slope};
    best_gap = gap;
  }
  return best;
}

}  // namespace dude
