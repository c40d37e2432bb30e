#include "engine/ragdoll/ragdolls.hpp"

#include <gtest/gtest.h>

namespace ragdoll {
namespace {

using scene::mask_of;

const Vec3 hip{0, 1, 0};
const Vec3 knee{0, 0.5F, 0};
const Vec3 neck{0, 1.6F, 0};
const std::array<scene::Bone, 3> skeleton{{{-1, hip}, {0, hip}, {1, knee}}};
const std::array<Part, 3> parts{{
    {.bone = 0, .carries = mask_of(0), .from = hip, .to = neck, .radius = 0.2F, .kilograms = 5},
    {.parent = 0, .bone = 1, .carries = mask_of(1), .from = hip, .to = knee, .radius = 0.1F},
    {.parent = 1, .bone = 2, .carries = mask_of(2), .from = knee, .to = {}, .radius = 0.1F},
}};

Throw tossed(Vec3 from, Vec3 velocity) {
  return {scene::place(from), scene::skin(skeleton, {}), velocity, {4, 1, 2}};
}

void run(World& world, double seconds) {
  for (int tick = 0; tick < sim::ticks(seconds); ++tick) world.tick();
}

TEST(Ragdoll, StartsInThePoseAndAtTheSizeThatItsModelHad) {
  scene::Pose pose;
  pose[2].turn = scene::pitch(0.5F);
  const Throw thrown{scene::place({3, 0, 1}, scene::yaw(1), 2), scene::skin(skeleton, pose)};
  World world;
  const scene::Skin skin = world.skin(world.add(parts, thrown), 1);
  ASSERT_EQ(skin.count, skeleton.size());
  const Vec3 point{0.1F, 0.2F, 0.3F};
  for (std::size_t bone = 0; bone < skin.count; ++bone) {
    const Vec3 wanted = thrown.place * (thrown.skin.bones[bone] * point);
    EXPECT_LT(glm::distance(skin.bones[bone] * point, wanted), 1e-3F) << bone;
  }
}

TEST(Ragdoll, FliesLandsAndComesToRestWithItsJointsTogether) {
  World world;
  world.add_disc({}, 20);
  const Handle doll = world.add(parts, tossed({}, {3, 7, 0}));
  for (int tick = 0; tick < sim::ticks(4); ++tick) {
    world.tick();
    const scene::Skin skin = world.skin(doll, 0.5F);
    ASSERT_LT(glm::distance(skin.bones[0] * hip, skin.bones[1] * hip), 0.2F) << tick;
    ASSERT_LT(glm::distance(skin.bones[1] * knee, skin.bones[2] * knee), 0.2F) << tick;
  }
  const Vec3 landed = world.position(doll);
  EXPECT_GT(landed.x, 1);
  EXPECT_NEAR(landed.y, parts[0].radius, 0.15F);
  run(world, 0.5);
  EXPECT_LT(glm::distance(world.position(doll), landed), 0.2F);
}

TEST(Ragdoll, FallsOffAnEdge) {
  World world;
  world.add_disc({}, 2);
  const Handle doll = world.add(parts, tossed({}, {8, 6, 0}));
  run(world, 2);
  EXPECT_LT(world.position(doll).y, -10);
}

TEST(Ragdoll, LiesOnABridgeAndFallsBesideIt) {
  World world;
  world.add_strip({}, {20, 20}, 3);
  const Handle on = world.add(parts, tossed({15, 0, 15}, {}));
  const Handle beside = world.add(parts, tossed({15, 0, 5}, {}));
  run(world, 1.5);
  EXPECT_GT(world.position(on).y, 0);
  EXPECT_LT(world.position(beside).y, -5);
}

TEST(Ragdoll, RemovingOneFreesItsPlaceAndLeavesTheOthers) {
  World world;
  std::array<Handle, 40> dolls{};
  for (int at = 0; at < 40; ++at) dolls[at] = world.add(parts, tossed({at, 0, 0}, {}));
  world.remove(dolls[3]);
  world.tick();
  EXPECT_EQ(world.add(parts, tossed({}, {})), dolls[3]);
  EXPECT_NEAR(world.position(dolls[4]).x, 4, 0.2F);
}

TEST(Ragdoll, ClearingTakesTheGroundAway) {
  World world;
  world.add_disc({}, 20);
  world.clear();
  const Handle doll = world.add(parts, tossed({}, {}));
  run(world, 1.5);
  EXPECT_LT(world.position(doll).y, -5);
}

TEST(Ragdoll, FollowsItsLeadAndLiesOnTheLeadsGroundAtAnyHeight) {
  World world;
  const Handle doll = world.add(parts, tossed({0, 5, 0}, {-3, 2, 0}));
  Vec3 root{0, 5.3F, 0};
  for (int tick = 0; tick < sim::ticks(2); ++tick) {
    root.x += 0.05F;
    world.lead(doll, {root, 5});
    world.tick();
  }
  EXPECT_NEAR(world.position(doll).x, root.x, 0.4F);
  EXPECT_NEAR(world.position(doll).y, 5.2F, 0.25F);

  for (int tick = 0; tick < sim::ticks(1); ++tick) {
    root.y -= 0.1F;
    world.lead(doll, {root});
    world.tick();
  }
  EXPECT_NEAR(world.position(doll).y, root.y, 0.6F);
}

TEST(Block, FallsThroughTheGroundAndBouncesOffAnotherBlock) {
  World world;
  world.add_disc({}, 20);
  const Handle left =
      world.add_block({.size = Vec3{1}, .position = {-1, 1, 0}, .velocity = {3, 0, 0}});
  const Handle right =
      world.add_block({.size = Vec3{1}, .position = {1, 1, 0}, .velocity = {-3, 0, 0}});
  run(world, 1);
  EXPECT_LT(world.place(left, 1).origin.y, -5);
  EXPECT_LT(world.place(left, 1).origin.x, world.place(right, 1).origin.x - 0.9F);
}

}  // namespace
}  // namespace ragdoll
