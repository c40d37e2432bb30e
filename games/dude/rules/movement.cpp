#include "games/dude/rules/movement.hpp"

#include <glm/geometric.hpp>

#include "games/dude/rules/tuning.hpp"

namespace dude {
namespace {

using namespace tuning::body;
using sim::tick_seconds;

constexpr float ice_grip = 13;

void set_ground_speed(Body& body, Vec2 speed) { body.velocity = lift(speed, body.velocity.y); }

void leave_ground(Body& body, float rise) {
  body.velocity.y = rise;
  body.footing = -1;
  body.coyote = 0;
  body.jump_wish = 0;
}

void count_down(Body& body) {
  for (int* left : {&body.coyote, &body.jump_wish, &body.stagger, &body.grace}) {
    if (*left > 0) --*left;
  }
  for (int& left : body.boosts.rows) left = std::max(0, left - 1);
  if (body.stance == Stance::upright || !body.grounded() || --body.down > 0) return;
  if (body.stance == Stance::floored) body.grace = grace_ticks;
  body.stance = Stance::upright;
}

void run(Body& body, Vec2 stick, const Kit& kit, Twist twist) {
  float top_speed = run_speed;
  if (kit.shoes == Shoes::racers) top_speed *= tuning::racer_speed;
  if (body.boosts[Booster::turbo] > 0) top_speed *= tuning::turbo_speed;
  float grip = body.grounded() ? ground_grip : air_grip;
  if (body.stagger > 0) grip = stagger_grip;
  if (body.stance != Stance::upright) {
    stick = {};
    grip = body.grounded() ? slide_grip : 0;
  }
  if (twist == Twist::ice && kit.shoes != Shoes::grippers) grip = std::min(grip, ice_grip);
  const Vec2 speed = flat(body.velocity);
  set_ground_speed(body, speed + sim::limit(stick * top_speed - speed, grip * tick_seconds));
  if (sim::length_squared(stick) > 0.01F) {
    body.heading = sim::turn_toward(body.heading, sim::heading_of(stick), turn_rate * tick_seconds);
  }
}

void leap(Body& body, const Input& input, Vec2 stick, const Kit& kit, MoveResult& stride) {
  if (input.jump) body.jump_wish = jump_buffer_ticks;
  if (body.stance != Stance::upright) return;
  const bool hop =
      input.jump && body.coyote == 0 && kit.abilities[Ability::air_hop] && !body.hopped;
  if (hop || (body.jump_wish > 0 && body.coyote > 0)) {
    const float rise = body.boosts[Booster::springs] > 0 ? tuning::spring_jump : jump_speed;
    leave_ground(body, hop ? std::max(body.velocity.y, tuning::air_hop_speed) : rise);
    body.hopped = hop;
    stride.jumped = true;
  } else if (input.dive && body.stagger == 0) {
    if (sim::length_squared(stick) > 0.01F) body.heading = sim::heading_of(stick);
    const float speed = std::max(dive_speed, sim::length(flat(body.velocity)));
    set_ground_speed(body, sim::from_heading(body.heading) * speed);
    // It checks a fall without saving a body that is already well below the edge.
    leave_ground(body,
                 std::min(std::max(body.velocity.y, dive_rise), body.velocity.y + dive_check));
    body.stance = Stance::diving;
    body.down = dive_slide_ticks;
    stride.dived = true;
  }
}

/// Takes the speed of the slab underfoot, and of a slide down its tilt.
void ride(Body& body, const Kit& kit, const Terrain& terrain, int tick) {
  if (!body.grounded()) return;
  const Slab& slab = terrain.slabs[body.footing];
  const SlabPose now = pose_of(slab, tick);
  body.carry = flat(pose_of(slab, tick + 1).top - now.top) / tick_seconds;
  body.carry -= sim::perpendicular(flat(body.position - now.top)) * slab.spin;
  if (kit.shoes != Shoes::grippers) body.carry += slab.flow - (now.slope - slab.slope) * tilt_slide;
}

void land(Body& body, const Kit& kit, const Terrain& terrain, int tick, MoveResult& stride) {
  const bool was_grounded = body.grounded();
  const float reach = step_height + std::max(0.0F, -body.velocity.y * tick_seconds);
  const auto floor = floor_under(terrain, body.position + Vec3{0, reach, 0}, toe_hold, tick);
  body.footing = -1;
  if (!floor) return;
  if (body.position.y > floor->height + (was_grounded ? step_height : 0)) return;
  body.position.y = floor->height;
  if (body.velocity.y > 0) return;
  if (terrain.slabs[floor->slab].surface == Surface::trampoline) {
    leave_ground(body, trampoline_speed);
    body.hopped = false;
    stride.bounced = true;
    return;
  }
  if (!was_grounded) stride.landing = -body.velocity.y;
  if (stride.landing > hard_landing) {
    stride.floored = knock_down(body, kit, lift(flat(body.velocity) * 0.4F, 3));
    if (stride.floored) return;
  }
  body.velocity.y = 0;
  body.footing = floor->slab;
  body.coyote = coyote_ticks;
  body.hopped = false;
}

/// How far along a capsule, 0..1, it comes nearest to `point`.
float nearest_along(const Capsule& capsule, Vec3 point) {
  const Vec3 along = capsule.to - capsule.from;
  const float span = glm::dot(along, along);
  return span == 0 ? 0 : std::clamp(glm::dot(point - capsule.from, along) / span, 0.0F, 1.0F);
}

void meet_hazard(Body& body, const Kit& kit, const Hazard& hazard, int tick, MoveResult& stride) {
  const Capsule shape = shape_of(hazard, tick);
  if (!shape.live) return;
  const float along = nearest_along(shape, body.position + Vec3{0, height / 2, 0});
  const Vec3 contact = shape.from + (shape.to - shape.from) * along;
  const float tall = body.stance == Stance::upright ? height : 2 * radius;
  const float level = std::clamp(contact.y - body.position.y, radius, tall - radius + 0.01F);
  const Vec3 gap = body.position + Vec3{0, level, 0} - contact;
  if (glm::dot(gap, gap) > sim::square(shape.radius + radius * hit_mercy)) return;

  const Capsule before = shape_of(hazard, tick - 1);
  const Vec2 sweep = flat(contact - before.from - (before.to - before.from) * along) / tick_seconds;
  const Vec2 away = sim::direction(flat(gap) + Vec2{0, 0.01F});
  const tuning::HazardRow& row = tuning::hazards[hazard.danger];
  // A spinner's hub and a ram at rest are only in the way.
  const bool gentle =
      row.rise == 0 || (hazard.danger == HazardKind::ram && sim::dot(sweep, away) < 1) ||
      (hazard.danger == HazardKind::spinner && sim::within(flat(contact), flat(hazard.at), 0.6F));
  if (gentle) {
    const bool fresh = body.stagger == 0;
    if (push(body, kit, away * row.speed) && fresh) stride.struck_by = hazard.danger;
  } else if (body.stance != Stance::floored) {
    const Vec2 way = sim::direction(away + sim::limit(sweep * 0.3F, 1));
    if (!knock_down(body, kit, lift(way * row.speed, row.rise))) return;
    stride.floored = true;
    stride.struck_by = hazard.danger;
  }
}

void keep_in(Body& body, const Pen& pen) {
  const Vec2 inside =
      nearest_on({.half = pen.half, .round = pen.round}, pen.centre, flat(body.position));
  body.position = lift(inside, body.position.y);
}

}  // namespace

MoveResult move(Body& body, const Input& input, const Kit& kit, const Terrain& terrain, int tick) {
  MoveResult stride;
  const Vec2 stick = sim::clean_stick(input.move);
  count_down(body);
  ride(body, kit, terrain, tick);
  run(body, stick, kit, terrain.twist);
  leap(body, input, stick, kit, stride);

  const float fall =
      gravity * terrain.gravity() * (kit.shoes == Shoes::moon_boots ? tuning::moon_gravity : 1);
  body.velocity.y = std::max(-fastest_fall, body.velocity.y - fall * tick_seconds);
  body.position += (body.velocity + lift(body.carry)) * tick_seconds;
  if (terrain.pen) keep_in(body, *terrain.pen);
  land(body, kit, terrain, tick + 1, stride);
  if (keep_out(body.position, body.velocity, radius, terrain, tick + 1) > hard_crash) {
    stride.floored |= knock_down(body, kit, lift(sim::from_heading(body.heading) * -2.5F, 4));
  }
  for (const Hazard& hazard : terrain.hazards) {
    if (std::abs(hazard.at.z - body.position.z) < std::abs(hazard.reach) + 2) {
      meet_hazard(body, kit, hazard, tick + 1, stride);
    }
  }
  return stride;
}

bool knock_down(Body& body, const Kit& kit, Vec3 velocity) {
  if (body.boosts[Booster::bubble] > 0 || body.grace > 0) return false;
  const float share = kit.shoes == Shoes::grippers ? tuning::gripper_push : 1;
  set_ground_speed(body, flat(velocity) * share);
  leave_ground(body, velocity.y);
  body.carry = {};
  body.stance = Stance::floored;
  body.down = kit.abilities[Ability::quick_rise] ? floored_ticks / 2 : floored_ticks;
  return true;
}

bool push(Body& body, const Kit& kit, Vec2 velocity) {
  if (body.boosts[Booster::bubble] > 0) return false;
  set_ground_speed(body, velocity * (kit.shoes == Shoes::grippers ? tuning::gripper_push : 1));
  body.stagger = stagger_ticks;
  return true;
}

float keep_out(Vec3& position, Vec3& velocity, float radius, const Terrain& terrain, int tick) {
  float hardest = 0;
  for (const Slab& slab : slabs_near(terrain, flat(position), 2 * radius)) {
    const Vec2 point = flat(position);
    if (!may_reach(slab, point, radius)) continue;
    const SlabPose pose = pose_of(slab, tick);
    const Vec2 nearest = nearest_on(slab, flat(pose.top), point);
    const float top = pose.height_at(nearest);
    const bool beside = position.y + step_height < top && position.y + height > top - slab.depth;
    if (!pose.solid || !beside || !sim::within(nearest, point, radius)) continue;
    Vec2 out = sim::direction(point - nearest);
    float overlap = radius - sim::distance(point, nearest);
    if (out == Vec2{}) {
      // It is inside, as when a slab has come back around it: it leaves by the nearest side.
      const Vec2 offset = point - flat(pose.top);
      const bool sideways = slab.half.x - std::abs(offset.x) < slab.half.y - std::abs(offset.y);
      out = sideways ? Vec2{offset.x < 0 ? -1 : 1, 0} : Vec2{0, offset.y < 0 ? -1 : 1};
      overlap = radius / 2;
    }
    const float closing = std::max(0.0F, -sim::dot(flat(velocity), out));
    position += lift(out * overlap);
    velocity += lift(out * closing);
    hardest = std::max(hardest, closing);
  }
  return hardest;
}

}  // namespace dude
