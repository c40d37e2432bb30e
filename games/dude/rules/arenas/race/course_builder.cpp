#include "games/dude/rules/arenas/race/course_builder.hpp"

namespace dude {
namespace {

constexpr float landing_length = 4.4F;
constexpr float rail_height = 1;

}  // namespace

CourseBuilder::CourseBuilder(Theme theme, Level level, sim::Random& random)
    : theme_(theme), level_(tuning::levels[level]), random_(random) {}

Rhythm CourseBuilder::every(float seconds, float lag) const {
  const int period = sim::ticks(seconds * level_.period);
  return {period, static_cast<int>((phase_ + 2 - lag) * static_cast<float>(period))};
}

Slab& CourseBuilder::strip(Surface surface, Local start, float width, float length) {
  last_slab_ = static_cast<int>(plan_.terrain.slabs.size());
  start.ahead += length / 2;
  return plan_.terrain.slabs.emplace_back(
      Slab{.surface = surface, .top = world(start), .half = {width / 2, length / 2}});
}

Slab& CourseBuilder::disc(Surface surface, Local middle, float radius) {
  middle.ahead -= radius;
  Slab& slab = strip(surface, middle, 2 * radius, 2 * radius);
  slab.round = true;
  return slab;
}

void CourseBuilder::rails(bool always) {
  if (theme_ == Theme::hell || (!always && level_.width <= 1)) return;
  const Slab floor = plan_.terrain.slabs[last_slab_];
  for (const float side : {-1.0F, 1.0F}) {
    plan_.terrain.slabs.push_back({.surface = Surface::rail,
                                   .top = floor.top + Vec3{side * floor.half.x, rail_height, 0},
                                   .half = {0.12F, floor.half.y},
                                   .depth = rail_height,
                                   .slope = floor.slope});
  }
}

Hazard& CourseBuilder::hazard(HazardKind danger, Local at, float reach, Rhythm rhythm) {
  const float mirrored = danger == HazardKind::roller ? reach : reach * side_;
  return plan_.terrain.hazards.emplace_back(Hazard{danger, world(at), mirrored, rhythm});
}

Waypoint& CourseBuilder::pass(Local at, float leeway) {
  const Vec2 offset = flat(world(at) - plan_.terrain.slabs[last_slab_].top);
  return plan_.course.route.emplace_back(
      Waypoint{.slab = last_slab_, .offset = offset, .leeway = leeway, .way = way_});
}

Waypoint& CourseBuilder::pass_middle() {
  return plan_.course.route.emplace_back(Waypoint{.slab = last_slab_, .way = way_});
}

void CourseBuilder::coin(Local over) { plan_.pickups.push_back({world(over) + Vec3{0, 0.9F, 0}}); }

void CourseBuilder::coin_arc(Local from, Local to) {
  for (const float share : {0.25F, 0.5F, 0.75F}) {
    const Vec3 ground = world(from) + (world(to) - world(from)) * share;
    plan_.pickups.push_back({ground + Vec3{0, 0.7F + 5.6F * share * (1 - share), 0}});
  }
}

void CourseBuilder::next_piece(Local entrance) {
  origin_ = world(entrance);
  const bool mirrored = random_.chance(0.5F);
  // A piece drifts toward its positive side, so a course that has strayed is turned back.
  side_ = (std::abs(origin_.x) > 1 ? origin_.x > 0 : mirrored) ? -1 : 1;
  phase_ = random_.fraction();
}

void CourseBuilder::land(Local start, float width) {
  way_ = Way::both;
  strip(Surface::landing, start, width, landing_length).depth = 1.2F;
  rails(true);
  pass({start.across, start.ahead + 1}, std::max(0.0F, width / 2 - 3.5F));
  wait({start.across, start.ahead + 2.6F}, 1.9F);
  if (++landings_ % 3 == 0) {
    const auto gift = random_.pick<Booster>();
    plan_.pickups.push_back({world({start.across + 2.4F, start.ahead + 2, 0.9F}), gift});
  }
  next_piece({start.across, start.ahead + landing_length});
}

void CourseBuilder::lay_start() {
  strip(Surface::landing, {0, -8}, 13, 10).depth = 1.2F;
  rails(true);
  wait({0, 0.2F}, 4.5F);
  next_piece({0, 2});
}

CoursePlan CourseBuilder::lay_finish() {
  strip(Surface::deck, {}, wide(4), 4);
  pass({0, 2}, 1);
  plan_.course.finish_z = world({0, 5.5F}).z;
  strip(Surface::landing, {0, 4}, 12, 11).depth = 1.2F;
  rails(true);
  wait({0, 10}, 3);
  return std::move(plan_);
}

}  // namespace dude
