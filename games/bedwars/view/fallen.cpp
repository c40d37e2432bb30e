#include "games/bedwars/view/fallen.hpp"

#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/poses.hpp"

namespace bedwars {
namespace {

constexpr int lifetime = sim::ticks(1.5);
constexpr int shrink_ticks = 8;
/// A body that has only just been thrown is not taken away to make room for another.
constexpr int least_lifetime = sim::ticks(0.35);
constexpr float abyss = -25;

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

void Fallen::begin(const Terrain& terrain) {
  bodies_.clear();
  world_.clear();
  for (const Island& island : terrain.islands) world_.add_disc(island.centre, island.radius + 0.9F);
  for (const Bridge& bridge : terrain.bridges)
    world_.add_strip(bridge.from, bridge.to, bridge.half_width() + 0.2F);
}

void Fallen::add(Fall fall) {
  if (bodies_.size() >= most) {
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
  const ragdoll::Throw thrown{
      .place = fall.place,
      .skin = skin(stickman_skeleton(), fall.pose),
      .velocity = lift(push, random.between(5.5F, 9)),
      .spin = (tumble + up * random.between(-5, 5)) * (fall.stays ? 0.4F : 1)};
  bodies_.push_back({world_.add(stickman_parts(), thrown), fall.mesh, fall.tint, fall.stays});
}

void Fallen::vanish(const Body& body) {
  effects_.particles.emit(bursts::poof, world_.position(body.handle));
  world_.remove(body.handle);
}

void Fallen::tick() {
  world_.tick();
  for (Body& body : bodies_) ++body.age;
  std::erase_if(bodies_, [&](const Body& body) {
    const bool over = body.age >= (body.stays ? lifetime * 6 : lifetime) ||
                      world_.position(body.handle).y < abyss;
    if (over) vanish(body);
    return over;
  });
}

void Fallen::draw(const Canvas& canvas) const {
  for (const Body& body : bodies_) {
    const Vec3 middle = world_.position(body.handle);
    if (!canvas.lens.sees(middle, 3)) continue;
    const float age = static_cast<float>(body.age) + canvas.blend;
    const float size =
        body.stays ? 1 : mix(0.3F, 1.0F, progress(age, lifetime, lifetime - shrink_ticks));
    canvas.frame.draw(
        body.mesh, place(middle * (1 - size), {}, size),
        {.tint = body.tint,
         .flash = 0.8F * progress(age, 7, 1),
         .pose = canvas.frame.add_pose(world_.skin(body.handle, canvas.blend).used())});
  }
}

}  // namespace bedwars
