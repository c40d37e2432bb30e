#include "engine/ragdoll/ragdolls.hpp"

#include <btBulletDynamicsCommon.h>

#include <deque>

#include "engine/ragdoll/pairings.hpp"

namespace ragdoll {
namespace {

using scene::Place;

/// Stronger than the Earth's, or bodies of this size seem to float.
constexpr float gravity = 22;
/// A part that has sunk this far is past the edge, and the ground no longer holds it.
constexpr float ground_depth = 0.5F;
constexpr int ground_group = 1;
constexpr int body_group = 2;
constexpr int block_group = 4;
/// The share of the gap to its lead that a trunk closes in a second, were it to keep its speed.
constexpr float lead_pull = 22;

btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }
Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

btTransform rigid(Vec3 origin, scene::Turn turn) {
  return btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(origin));
}

Place place_of(const btTransform& transform) {
  const btMatrix3x3& axes = transform.getBasis();
  return {from_bullet(axes.getColumn(0)), from_bullet(axes.getColumn(1)),
          from_bullet(axes.getColumn(2)), from_bullet(transform.getOrigin())};
}

struct Solid {
  std::unique_ptr<btCollisionShape> shape;
  std::unique_ptr<btRigidBody> body;
  std::unique_ptr<btConeTwistConstraint> joint;
  btTransform before;
};

Solid make_solid(std::unique_ptr<btCollisionShape> shape, float mass, const btTransform& at) {
  btVector3 inertia(0, 0, 0);
  if (mass > 0) shape->calculateLocalInertia(mass, inertia);
  btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape.get(), inertia);
  info.m_startWorldTransform = at;
  info.m_friction = 0.8F;
  info.m_restitution = 0.55F;
  info.m_linearDamping = 0.1F;
  info.m_angularDamping = 0.6F;
  return {std::move(shape), std::make_unique<btRigidBody>(info), nullptr, at};
}

/// A part's capsule in the model at rest, which runs along its own y axis.
btTransform at_rest(const Part& part, float scale) {
  return rigid((part.from + part.to) * (scale / 2), scene::aim_up(part.to - part.from));
}

/// Ground within `reach` of a line.
struct Patch {
  scene::Vec2 from;
  scene::Vec2 to;
  float reach = 0;

  bool holds(scene::Vec2 point) const {
    return sim::within(point, sim::nearest_on_segment(point, from, to), reach);
  }
};

struct Doll {
  /// Empty while the slot is free.
  std::vector<Solid> solids;
  /// For each bone, the solid that carries it and its skin within that solid.
  std::array<int, scene::most_bones> carrier{};
  scene::Skin carried;
  /// Whether a led doll has ground under it. Its solids are kept `floor` lower than it is, so
  /// that the one plane serves as the ground at any height.
  std::optional<bool> supported;
  float floor = 0;
};

Place between_ticks(const Solid& solid, float blend) {
  const Place from = place_of(solid.before);
  const Place to = place_of(solid.body->getWorldTransform());
  // One tick's turn is small enough for the axes to be blended as they are.
  return {scene::mix(from.x, to.x, blend), scene::mix(from.y, to.y, blend),
          scene::mix(from.z, to.z, blend), scene::mix(from.origin, to.origin, blend)};
}

}  // namespace

struct World::Bullet {
  Pairings configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
  /// One endless plane, which holds only the parts that are over a patch. A capsule meets a plane
  /// at a fraction of the cost of meeting a cylinder.
  Solid floor = make_solid(std::make_unique<btStaticPlaneShape>(btVector3(0, 1, 0), 0), 0,
                           btTransform::getIdentity());
  std::vector<Patch> ground;
  /// A growing vector would try to copy them.
  std::deque<Doll> dolls;

  void find_footing(const Doll& doll, btRigidBody& body) const {
    const Vec3 at = from_bullet(body.getWorldTransform().getOrigin());
    const bool held =
        doll.supported.value_or(at.y > -ground_depth && sim::any(ground, [&](const Patch& patch) {
                                  return patch.holds(scene::flat(at));
                                }));
    body.setCollisionFlags(held ? 0 : btCollisionObject::CF_NO_CONTACT_RESPONSE);
  }

  Handle free_slot() {
    const auto free =
        std::find_if(dolls.begin(), dolls.end(), [](const Doll& d) { return d.solids.empty(); });
    const auto slot = static_cast<std::size_t>(free - dolls.begin());
    if (slot == dolls.size()) dolls.emplace_back();
    dolls[slot] = {};
    return static_cast<Handle>(slot);
  }

  Doll& at(Handle handle) { return dolls[static_cast<std::size_t>(handle)]; }

  void take_out(std::vector<Solid>& solids) {
    for (const Solid& solid : solids) {
      if (solid.joint) world.removeConstraint(solid.joint.get());
    }
    for (const Solid& solid : solids) world.removeRigidBody(solid.body.get());
    solids.clear();
  }

  void hang(Doll& doll, const Part& part, const Part& parent, float scale) {
    // A cone-twist joint swings about its x axis, which is laid along the part.
    const btTransform pivot =
        rigid(part.from * scale, scene::aim_up(part.to - part.from) * scene::roll(scene::pi / 2));
    Solid& solid = doll.solids.back();
    solid.joint = std::make_unique<btConeTwistConstraint>(
        *doll.solids[part.parent].body, *solid.body, at_rest(parent, scale).inverseTimes(pivot),
        at_rest(part, scale).inverseTimes(pivot));
    solid.joint->setLimit(part.swing, part.swing, 0.6F);
    world.addConstraint(solid.joint.get());
  }
};

World::World() : bullet_(std::make_unique<Bullet>()) {
  bullet_->world.setGravity({0, -gravity, 0});
  bullet_->world.getSolverInfo().m_numIterations = 5;
  bullet_->world.setForceUpdateAllAabbs(false);
  bullet_->world.addRigidBody(bullet_->floor.body.get(), ground_group, body_group);
}

World::~World() {
  clear();
  bullet_->world.removeRigidBody(bullet_->floor.body.get());
}

void World::add_disc(scene::Vec2 centre, float radius) { add_strip(centre, centre, radius); }

void World::add_strip(scene::Vec2 from, scene::Vec2 to, float half_width) {
  bullet_->ground.push_back({from, to, half_width});
}

void World::clear() {
  for (Doll& doll : bullet_->dolls) bullet_->take_out(doll.solids);
  bullet_->ground.clear();
}

Handle World::add(std::span<const Part> parts, const Throw& thrown) {
  const Handle handle = bullet_->free_slot();
  Doll* doll = &bullet_->at(handle);
  doll->carried.count = thrown.skin.count;

  const float scale = glm::length(thrown.place.x);
  const Vec3 trunk = thrown.place * ((parts.front().from + parts.front().to) * 0.5F);
  for (const Part& part : parts) {
    const Place posed = thrown.place * thrown.skin.bones[part.bone];
    const Vec3 centre = posed * ((part.from + part.to) * 0.5F);
    const btTransform at = rigid(centre, turn_of(posed) * scene::aim_up(part.to - part.from));
    const float length = std::max(0.01F, glm::distance(part.from, part.to) - 2 * part.radius);
    doll->solids.push_back(make_solid(
        std::make_unique<btCapsuleShape>(part.radius * scale, length * scale), part.kilograms, at));
    btRigidBody& body = *doll->solids.back().body;
    body.setLinearVelocity(to_bullet(thrown.velocity + glm::cross(thrown.spin, centre - trunk)));
    body.setAngularVelocity(to_bullet(thrown.spin));
    bullet_->world.addRigidBody(&body, body_group, ground_group);
    if (part.parent >= 0) bullet_->hang(*doll, part, parts[part.parent], scale);

    for (unsigned bone = 0; bone < thrown.skin.count; ++bone) {
      if (((part.carries >> bone) & 1U) == 0) continue;
      doll->carrier[bone] = static_cast<int>(doll->solids.size()) - 1;
      doll->carried.bones[bone] = place_of(at.inverse()) * thrown.place * thrown.skin.bones[bone];
    }
  }
  return handle;
}

Handle World::add_block(const Block& block) {
  const Handle handle = bullet_->free_slot();
  Doll& doll = bullet_->at(handle);
  doll.supported = true;
  doll.solids.push_back(make_solid(std::make_unique<btBoxShape>(to_bullet(block.size * 0.5F)), 1,
                                   rigid(block.position, {})));
  btRigidBody& body = *doll.solids.back().body;
  body.setLinearVelocity(to_bullet(block.velocity));
  body.setAngularVelocity(to_bullet(block.spin));
  bullet_->world.addRigidBody(&body, block_group, block_group);
  return handle;
}

void World::lead(Handle handle, const Lead& lead) {
  Doll& doll = bullet_->at(handle);
  const Vec3 gap = lead.position - position(handle);
  const float shift = lead.floor.value_or(doll.floor) - doll.floor;
  doll.supported = lead.floor.has_value();
  doll.floor += shift;
  for (Solid& solid : doll.solids) {
    solid.body->getWorldTransform().getOrigin() -= btVector3(0, shift, 0);
    solid.body->activate();
  }
  // Every part takes a share of the trunk's change of speed, or the limbs would anchor it.
  btRigidBody& trunk = *doll.solids.front().body;
  btVector3 change = to_bullet(gap * lead_pull) - trunk.getLinearVelocity();
  if (lead.spin) trunk.setAngularVelocity(to_bullet(*lead.spin));
  // On the ground it lies as it falls.
  if (lead.floor && lead.position.y - *lead.floor < ground_depth) change.setY(0);
  for (Solid& solid : doll.solids) {
    btRigidBody& body = *solid.body;
    body.setLinearVelocity(body.getLinearVelocity() + change * (&body == &trunk ? 1.0F : 0.6F));
  }
}

void World::remove(Handle handle) { bullet_->take_out(bullet_->at(handle).solids); }

void World::tick() {
  if (bullet_->world.getNumCollisionObjects() == 1) return;
  for (Doll& doll : bullet_->dolls) {
    for (Solid& solid : doll.solids) {
      solid.before = solid.body->getWorldTransform();
      bullet_->find_footing(doll, *solid.body);
    }
  }
  bullet_->world.stepSimulation(sim::tick_seconds, 0);
}

scene::Skin World::skin(Handle handle, float blend) const {
  const Doll& doll = bullet_->at(handle);
  scene::Skin result{.count = doll.carried.count};
  for (std::size_t bone = 0; bone < result.count; ++bone) {
    Place now = between_ticks(doll.solids[doll.carrier[bone]], blend);
    now.origin.y += doll.floor;
    result.bones[bone] = now * doll.carried.bones[bone];
  }
  return result;
}

Vec3 World::position(Handle handle) const {
  const Doll& doll = bullet_->at(handle);
  return from_bullet(doll.solids.front().body->getWorldTransform().getOrigin()) +
         scene::up * doll.floor;
}

Place World::place(Handle handle, float blend) const {
  return between_ticks(bullet_->at(handle).solids.front(), blend);
}

}  // namespace ragdoll
