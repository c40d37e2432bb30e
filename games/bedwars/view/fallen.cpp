#include "games/bedwars/view/fallen.hpp"

#include "engine/sim/lists.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/poses.hpp"

namespace bedwars {
namespace {

constexpr int lifetime = sim::ticks(1.5);
constexpr int shrink_ticks = 8;
/// A body that has only just been thrown is not taken away to make room for another.
constexpr int least_lifetime = sim::ticks(0.35);
constexpr float abyss = -25;
constexpr std::size_t most_tumblers = 40;
constexpr float tumbling_gravity = 26;

std::span<const ragdoll::Part> stickman_parts() {
  using body::right;
  using namespace bone;
  // clang-format off
  static const std::array<ragdoll::Part, 8> parts{{
    {.bone = chest, .carries = mask_of(hips, chest, cape), .from = body::hips - up * 0.1F,
     .to = body::neck, .radius = 0.19F, .kilograms = 6},
    {.parent = 0, .bone = head, .carries = mask_of(head, eyes, mouth), .from = body::neck,
     .to = body::head + up * 0.38F, .radius = 0.37F, .kilograms = 3, .swing = 0.6F},
    {.parent = 0, .bone = right_arm, .carries = mask_of(right_arm, right_forearm, weapon),
     .from = right(body::shoulder), .to = right(body::hand), .radius = 0.1F, .swing = 2.4F},
    {.parent = 0, .bone = left_arm, .carries = mask_of(left_arm, left_forearm),
     .from = body::shoulder, .to = body::hand, .radius = 0.1F, .swing = 2.4F},
    {.parent = 0, .bone = right_thigh, .carries = mask_of(right_thigh), .from = right(body::hip),
     .to = right(body::knee), .radius = 0.1F, .kilograms = 1.5F, .swing = 1.3F},
    {.parent = 4, .bone = right_shin, .carries = mask_of(right_shin), .from = right(body::knee),
     .to = right(body::ankle) - up * 0.1F, .radius = 0.1F, .swing = 1.2F},
    {.parent = 0, .bone = left_thigh, .carries = mask_of(left_thigh), .from = body::hip,
     .to = body::knee, .radius = 0.1F, .kilograms = 1.5F, .swing = 1.3F},
    {.parent = 6, .bone = left_shin, .carries = mask_of(left_shin), .from = body::knee,
     .to = body::ankle - up * 0.1F, .radius = 0.1F, .swing = 1.2F},
  }};
  // clang-format on
  return parts;
}

}  // namespace

/// A disc in the middle, and a strip out to each part of the shore that lies well beyond it.
void Fallen::lay_ground(const Island& island) {
  constexpr int spokes = 12;
  const float verge = island.open_edge ? 0 : 0.9F;
  std::array<float, spokes> reach{};
  for (int spoke = 0; spoke < spokes; ++spoke)
    reach[spoke] = shore_toward(island, sim::from_heading(tau * ratio(spoke, spokes))) + verge;
  const float least = *std::min_element(reach.begin(), reach.end());
  world_.add_disc(island.centre, least);
  for (int spoke = 0; spoke < spokes; ++spoke) {
    if (reach[spoke] < least + 0.5F) continue;
    const float half_width = reach[spoke] * 0.27F;
    const Vec2 out = sim::from_heading(tau * ratio(spoke, spokes));
    world_.add_strip(island.centre, island.centre + out * (reach[spoke] - half_width), half_width);
  }
}

void Fallen::begin(const Terrain& terrain) {
  bodies_.clear();
  tumblers_.clear();
  world_.clear();
  islands_ = terrain.islands;
  for (const Island& island : islands_) lay_ground(island);
  for (const Bridge& bridge : terrain.bridges) {
    if (bridge.kind != Crossing::ferry)
      world_.add_strip(bridge.from, bridge.to, bridge.half_width());
  }
}

void Fallen::toss(const Fall& fall, Toss how, bool posed) {
  if (tumblers_.size() >= most_tumblers) return;
  const Vec2 at = flat(fall.place.origin);
  Tumbler tumbler{fall.mesh, fall.place, {}, sim::ticks(0.45), posed};
  if (how == Toss::aside) {
    const Vec2 push = sim::limit(fall.shove + effects_.random.in_disc(2), 7);
    tumbler.velocity = lift(push, effects_.random.between(6, 8));
    return tumblers_.push_back(tumbler);
  }
  const Island& island =
      *sim::least_by(islands_, [&](const Island& one) { return offshore(one, at); });
  const auto pool = std::find_if(island.obstacles.begin(), island.obstacles.end(), [&](auto& one) {
    return one.kind == ObstacleKind::pool && sim::within(at, one.centre, one.radius + 1);
  });
  if (pool != island.obstacles.end()) {
    tumbler.velocity = lift((pool->centre - at) * 2.0F, 4);
    tumbler.life = sim::ticks(0.65);
    effects_.particles.emit(bursts::splash, stage_.relief.over(pool->centre, 0.2F));
  } else {
    const Vec2 out = fall.shove == Vec2{} ? at - island.centre : fall.shove;
    tumbler.velocity = lift(sim::direction(out) * 4.0F, 5.5F);
    tumbler.life = sim::ticks(1.5);
    effects_.particles.emit(bursts::rubble, lift(at), {}, 1.4F);
  }
  tumblers_.push_back(tumbler);
}

void Fallen::add(Fall fall) {
  if (static_cast<float>(bodies_.size()) >= most * (1 - 0.6F * stage_.throng)) {
    const auto oldest =
        std::find_if(bodies_.begin(), bodies_.end(), [](const Body& body) { return !body.stays; });
    if (!fall.stays && (oldest == bodies_.end() || oldest->age < least_lifetime)) {
      return effects_.particles.emit(bursts::poof, fall.place.origin + up * 0.7F);
    }
    if (oldest != bodies_.end()) {
      vanish(*oldest);
      bodies_.erase(oldest);
    }
  }
  sim::Random& random = effects_.random;
  const Vec2 push = sim::limit(fall.shove * 1.1F + random.in_disc(1.5F), fall.stays ? 3 : 10);
  const Vec3 tumble = glm::cross(up, lift(sim::direction(push))) * random.between(4, 9);
  knock_out(fall.pose);
  // Their world is level, so they are lifted onto hills only to be drawn.
  fall.place.origin.y -= stage_.relief.height(flat(fall.place.origin));
  const ragdoll::Throw thrown{
      .place = fall.place,
      .skin = skin(stickman_skeleton(), fall.pose),
      .velocity = lift(push, random.between(5.5F, 9)),
      .spin = (tumble + up * random.between(-5, 5)) * (fall.stays ? 0.4F : 1)};
  bodies_.push_back({world_.add(stickman_parts(), thrown), fall.mesh, fall.tint, fall.stays});
}

void Fallen::vanish(const Body& body) {
  const Vec3 at = world_.position(body.handle);
  effects_.particles.emit(bursts::poof, stage_.relief.over(flat(at), at.y));
  world_.remove(body.handle);
}

void Fallen::tick() {
  world_.tick();
  for (Tumbler& tumbler : tumblers_) ++tumbler.age;
  std::erase_if(tumblers_, [](const Tumbler& tumbler) { return tumbler.age >= tumbler.life; });
  for (Body& body : bodies_) ++body.age;
  std::erase_if(bodies_, [&](const Body& body) {
    const bool over = body.age >= (body.stays ? lifetime * 6 : lifetime) ||
                      world_.position(body.handle).y < abyss;
    if (over) vanish(body);
    return over;
  });
}

void Fallen::draw_tumbler(const Canvas& canvas, const Tumbler& tumbler) const {
  const float age = static_cast<float>(tumbler.age) + canvas.blend;
  const float seconds = age * sim::tick_seconds;
  const auto life = static_cast<float>(tumbler.life);
  const Vec3 waist = tumbler.place.y * 0.8F;
  const Vec3 middle = tumbler.place.origin + waist + tumbler.velocity * seconds -
                      up * (tumbling_gravity * seconds * seconds / 2);
  if (!canvas.lens.sees(middle, 2)) return;
  Place body = tumbler.place;
  body.origin = -waist;
  Style style{.flash = 0.33F * progress(age, 6, 1)};
  if (tumbler.posed) {
    Pose pose;
    dangle(pose, seconds * 3);
    style.pose = canvas.frame.add_pose(skin(stickman_skeleton(), pose).used());
  }
  const Turn head_over_heels = turn_about(unit(glm::cross(up, tumbler.velocity)), seconds * 8);
  canvas.frame.draw(
      tumbler.mesh,
      place(middle, head_over_heels, mix(0.1F, 1.0F, progress(age, life, life - 10))) * body,
      style);
}

void Fallen::draw(const Canvas& canvas) const {
  for (const Tumbler& tumbler : tumblers_) draw_tumbler(canvas, tumbler);
  for (const Body& body : bodies_) {
    const Vec3 middle = world_.position(body.handle);
    if (!canvas.lens.sees(middle, 3)) continue;
    const float age = static_cast<float>(body.age) + canvas.blend;
    const float size =
        body.stays ? 1 : mix(0.3F, 1.0F, progress(age, lifetime, lifetime - shrink_ticks));
    canvas.frame.draw(
        body.mesh, place(middle * (1 - size) + up * stage_.relief.height(flat(middle)), {}, size),
        {.tint = body.tint,
         .flash = mix(0.8F, 0.45F, stage_.throng) * progress(age, 7, 1),
         .pose = canvas.frame.add_pose(world_.skin(body.handle, canvas.blend).used())});
  }
}

}  // namespace bedwars
