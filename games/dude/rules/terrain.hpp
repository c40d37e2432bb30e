// What a body can stand on, bump into or be hit by. Whatever moves is a function of the tick.
#pragma once

#include <optional>
#include <span>

#include "engine/sim/fields.hpp"
#include "engine/sim/math.hpp"

namespace dude {

using sim::flat;
using sim::lift;
using sim::Vec2;
using sim::Vec3;

/// A `false_plank` drops at a touch, a `crumbler` soon after one, and a `sinker` goes down slowly.
/// A `wall` also blocks sight. The rest differ only in how they are drawn and what moves them.
PENTACADE_ENUM(Surface, deck, landing, plank, false_plank, belt, seesaw, raft, turntable, crumbler,
               sinker, trampoline, rail, tile, wall, furniture);

/// Repeats every `period` ticks; 0 is for what stands still.
struct Rhythm {
  int period = 0;
  int phase = 0;

  /// From 0 up to 1.
  float share(float tick) const;
  float wave(float tick) const { return sim::sin(sim::tau * share(tick)); }
  PENTACADE_FIELDS(Rhythm, period, phase)
};

inline constexpr int never = -1'000'000;

/// Slice `n` spans the headings from `n` to `n + 1` times `slice_angle`.
inline constexpr int slice_count = 8;
inline constexpr float slice_angle = sim::tau / slice_count;

/// A box along the axes, or an upright cylinder of radius `half.x`.
struct Slab {
  Surface surface{};
  /// The middle of its top, at rest.
  Vec3 top;
  Vec2 half;
  float depth = 0.6F;
  bool round = false;
  /// Metres of rise for each metre along x and z.
  Vec2 slope;
  Rhythm rhythm;
  /// How far it swings either side of rest, and how far its slope rocks.
  Vec3 travel;
  Vec2 rock;
  /// Metres a second at which its surface runs, and radians a second at which it turns.
  Vec2 flow;
  float spin = 0;
  /// The tick at which it was stood on or let go, for one that gives way.
  int sprung = never;
  /// Which slice of its circle a round one is, or -1 for the whole.
  int slice = -1;
  PENTACADE_FIELDS(Slab, surface, top, half, depth, round, slope, rhythm, travel, rock, flow, spin,
                   sprung, slice)
};

struct SlabPose {
  Vec3 top;
  Vec2 slope;
  bool solid = true;

  float height_at(Vec2 point) const { return top.y + sim::dot(slope, point - flat(top)); }
};

SlabPose pose_of(const Slab& slab, float tick);
/// Starts a slab that gives way under a foot, unless it is going already. Tells whether it did.
bool spring(Slab& slab, int tick);

PENTACADE_ENUM(HazardKind, spinner, pendulum, geyser, ram, roller, fireball, bumper);

struct Hazard {
  HazardKind danger{};
  /// On the floor, under the middle of its movement.
  Vec3 at;
  /// A spinner's arm, or how far the others go each way. Its sign gives their direction.
  float reach = 0;
  Rhythm rhythm;
  /// Metres of rise for each metre along z, of the ramp that a roller runs down.
  float slope = 0;
  PENTACADE_FIELDS(Hazard, danger, at, reach, rhythm, slope)
};

/// All that lies within `radius` of a line.
struct Capsule {
  Vec3 from;
  Vec3 to;
  float radius = 0;
  bool live = true;
};

Capsule shape_of(const Hazard& hazard, float tick);
/// From 0 to 1 while a geyser gathers itself, and 0 at other times.
float warning_of(const Hazard& hazard, float tick);

/// Keeps bodies within a box, or within a circle of radius `half.x`.
struct Pen {
  Vec2 centre;
  Vec2 half;
  bool round = false;
  PENTACADE_FIELDS(Pen, centre, half, round)
};

/// Changes how everything in a round moves.
PENTACADE_ENUM(Twist, none, low_gravity, ice);

struct Terrain {
  std::vector<Slab> slabs;
  std::vector<Hazard> hazards;
  std::optional<Pen> pen;
  Twist twist{};
  /// Above 0, the slabs are in order of z, and none reaches further than this from its middle.
  float row_reach = 0;
  PENTACADE_FIELDS(Terrain, slabs, hazards, pen, twist, row_reach)

  /// The share of the usual gravity that holds here.
  float gravity() const { return twist == Twist::low_gravity ? 0.62F : 1; }
  int index_of(const Slab& slab) const { return static_cast<int>(&slab - slabs.data()); }
};

/// A run of slabs that holds all which come within `reach` of `point`.
std::span<const Slab> slabs_near(const Terrain& terrain, Vec2 point, float reach);

/// The point of a slab's top that is nearest to `point`, seen from above.
Vec2 nearest_on(const Slab& slab, Vec2 middle, Vec2 point);
/// A quick test that rules out most slabs before their pose is worked out.
inline bool may_reach(const Slab& slab, Vec2 point, float reach) {
  return std::abs(point.y - slab.top.z) < slab.half.y + std::abs(slab.travel.z) + reach &&
         std::abs(point.x - slab.top.x) < slab.half.x + std::abs(slab.travel.x) + reach;
}

struct Floor {
  int slab = 0;
  float height = 0;
  Vec2 slope;
};

/// The highest top that is no higher than `point` and within `margin` of it, seen from above.
/// Of level ones it is the nearest.
std::optional<Floor> floor_under(const Terrain& terrain, Vec3 point, float margin, float tick);

}  // namespace dude
