#include "games/tubbyverse/view/imports.hpp"

#include <gmock/gmock.h>

#include "engine/scene/shapes.hpp"
#include "engine/sim/archive.hpp"
#include "engine/sim/random.hpp"
#include "games/tubbyverse/view/name_matching.hpp"
#include "games/tubbyverse/view/ragdoll_rig.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;
namespace bone = models::bone;

/// A stick figure with its arms held out, 170 units tall, standing well away from the origin.
Model scarecrow() {
  Model model;
  const auto add = [&](const std::string& name, int parent, Vec3 shift) {
    const auto node = static_cast<int>(model.nodes.size());
    model.nodes.push_back({name, parent, shift});
    model.links.push_back({node});
    Mesh knob = ball(10, 5).bind(node);
    model.surfaces.push_back({node, knob.vertices, knob.indices});
    return node;
  };
  const int hips = add("rig:Hips", -1, {500, 300, 40});
  const int spine = add("rig:Spine", hips, {0, 40, 0});
  add("rig:Head", spine, {0, 30, 0});
  for (const auto& [side, x] : {std::pair<std::string, float>{"Left", 1}, {"Right", -1}}) {
    add(side + "ForeArm", add(side + "Arm", spine, {15 * x, 10, 0}), {30 * x, 0, 0});
    add(side + "Leg", add(side + "UpLeg", hips, {10 * x, -40, 0}), {0, -40, 0});
  }
  return model;
}

std::vector<Place> posed(const Puppet& puppet, Act act, float share) {
  NodePose pose;
  std::vector<Place> placed;
  puppet.pose(act, share, pose);
  puppet.place(pose, placed);
  return placed;
}

std::map<Act, std::string> clips_among(const std::vector<std::string>& names) {
  std::map<Act, std::string> found;
  const auto matched = match_clips(names);
  for (const Act act : sim::all_of<Act>) {
    if (matched[act] >= 0) found[act] = names[matched[act]];
  }
  return found;
}

TEST(TubbyverseImports, ClipsAreMatchedByWhatTheirNamesMean) {
  const auto found =
      clips_among({"Rig|Crouch_Idle", "Rig|Idle", "Rig|Walk", "Rig|RunBackwards", "Rig|Sprint",
                   "DodgeLeft", "dodge-forward", "BlockHit", "HitReact", "Sword Slash", "PUNCH",
                   "castSpell", "Death", "Victory_01"});
  const std::map<Act, std::string> meant{
      {Act::idle, "Rig|Idle"},        {Act::run, "Rig|Sprint"}, {Act::dash, "dodge-forward"},
      {Act::strike_1, "Sword Slash"}, {Act::strike_2, "PUNCH"}, {Act::strike_3, "Sword Slash"},
      {Act::skill, "castSpell"},      {Act::hit, "HitReact"},   {Act::cheer, "Victory_01"}};
  EXPECT_EQ(found, meant);
}

TEST(TubbyverseImports, BonesAreMatchedInTheCommonNamingsAndControlsAreNot) {
  for (const auto& names : std::vector<std::vector<std::string>>{
           {"kneeIK.l", "upperarm.l", "lowerarm.l", "upperleg.r", "lowerleg.r"},
           {"LeftArmCtrl", "mixamorig:LeftArm", "mixamorig:LeftForeArm", "RightUpLeg", "RightLeg"},
           {"root", "Upperarm_L_bind", "Forearm_L_bind", "Thigh_R_sk", "Shin_R_sk"},
           {"calf_twist_01_r", "Bip01 L UpperArm", "J_Bip_L_LowerArm", "thigh_r", "calf_r"}}) {
    const auto matched = match_bones(names);
    EXPECT_EQ(matched[bone::left_arm], 1);
    EXPECT_EQ(matched[bone::left_forearm], 2);
    EXPECT_EQ(matched[bone::right_thigh], 3);
    EXPECT_EQ(matched[bone::right_shin], 4);
    EXPECT_EQ(std::count(matched.begin(), matched.end(), 0), 0);
  }
}

TEST(TubbyverseImports, AModelOfAnySizeOrPlaceStandsOnTheOriginAtAFightersHeight) {
  const auto [parts, puppet, report] = *import_stranger(scarecrow());
  float low = 9;
  float high = -9;
  for (const Vertex& vertex : parts[0].mesh.vertices) {
    const float y = (puppet.at_rest[static_cast<int>(vertex.bone)] * vertex.position).y;
    low = std::min(low, y);
    high = std::max(high, y);
  }
  EXPECT_NEAR(low, 0, 0.001);
  EXPECT_NEAR(high, 2.35, 0.001);
  EXPECT_NEAR(sim::length(flat(puppet.pivot(bone::hips))), 0, 0.001);
}

TEST(TubbyverseImports, AModelWithNoClipsLowersItsArmsAndSwingsItsLegs) {
  const Puppet puppet = import_stranger(scarecrow())->puppet;
  const auto at = [&](Act act, float share, int which) {
    return posed(puppet, act, share)[puppet.node_of[which]].origin;
  };
  EXPECT_LT(at(Act::idle, 0, bone::left_forearm).y, at(Act::idle, 0, bone::left_arm).y - 0.1F);
  float widest = 0;
  for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
    widest = std::max(
        widest, at(Act::run, share, bone::left_shin).z - at(Act::run, share, bone::right_shin).z);
  }
  EXPECT_GT(widest, 0.3);
}

TEST(TubbyverseImports, AModelWithNoBonesStillMovesAsAWhole) {
  Model model = scarecrow();
  for (Node& node : model.nodes) node.name = "part";
  const Puppet puppet = import_stranger(model)->puppet;
  EXPECT_GT(glm::distance(posed(puppet, Act::strike_1, models::wound_up)[4].origin,
                          posed(puppet, Act::strike_1, models::blow_lands)[4].origin),
            0.2);
}

TEST(TubbyverseImports, ItsOwnClipIsPlayedBetweenItsKeys) {
  Model model = scarecrow();
  model.clips = {{"Take 001", {{.node = 2, .times = {0, 2}, .values = {0, 30, 0, 0, 200, 0}}}}};
  const Puppet puppet = import_stranger(model)->puppet;
  EXPECT_NEAR(posed(puppet, Act::idle, 0.5F)[2].origin.y - puppet.pivot(bone::head).y, 2.35 / 2,
              0.02);
}

TEST(TubbyverseImports, OnlyOneOfThePropsInASlotIsKept) {
  Model model = scarecrow();
  const int bare = import_stranger(model)->report.triangles;
  model.nodes[4].name = "handslot.l";
  for (const char* name : {"Sword", "Axe", "Shield"}) {
    model.surfaces.push_back(model.surfaces[4]);
    model.surfaces.back().node = static_cast<int>(model.nodes.size());
    model.nodes.push_back({name, 4});
  }
  const ImportReport report = import_stranger(model)->report;
  EXPECT_EQ(report.triangles, bare + static_cast<int>(model.surfaces[4].indices.size() / 3));
  EXPECT_THAT(report.spare_props, testing::ElementsAre("Sword", "Axe"));
}

TEST(TubbyverseImports, AMorphFollowsItsClip) {
  Model model = scarecrow();
  const auto weight = static_cast<int>(model.nodes.size());
  model.nodes.emplace_back();
  model.surfaces[2].morphs = {{weight, {1}, {{0, 8, 0}}}};
  model.clips = {{"Idle", {{.node = weight, .times = {0, 2}, .values = {0, 0, 0, 1, 0, 0}}}}};
  const auto [parts, puppet, report] = *import_stranger(model);
  ASSERT_EQ(parts.size(), 2);
  NodePose pose;
  puppet.pose(Act::idle, 0.5F, pose);
  std::vector<Vertex> vertices = parts[1].mesh.vertices;
  reshape(parts[1].morphs, pose, vertices);
  EXPECT_NEAR(vertices[1].position.y - parts[1].mesh.vertices[1].position.y, 4, 0.01);
  EXPECT_EQ(vertices[0].position, parts[1].mesh.vertices[0].position);
}

TEST(TubbyverseImports, AModelThatIsWhollyClearIsDrawnSolidAndSaysSo) {
  Model model = scarecrow();
  for (Surface& surface : model.surfaces) {
    surface.coverage = Coverage::blended;
    for (Vertex& vertex : surface.vertices) vertex.alpha = 0;
  }
  const auto import = import_stranger(model);
  EXPECT_TRUE(import->report.all_clear);
  EXPECT_EQ(import->parts.at(0).finish.material, Material::toon);
}

TEST(TubbyverseImports, APacketThatIsDamagedAnywhereIsRefusedOrSafeToPoseAndThrow) {
  Model model = scarecrow();
  for (Surface& surface : model.surfaces) {
    surface.vertices.resize(3);
    surface.indices = {0, 1, 2};
  }
  model.clips = {{"hit",
                  {{.node = 1,
                    .channel = Channel::rotation,
                    .times = {0, 1},
                    .values = {0, 0, 0, 1, 1, 0, 0, 0}}}}};
  const sim::Bytes whole = sim::archive(model);
  sim::Random random;
  ragdoll::World world;
  int refused = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string packet(whole.begin(), whole.end());
    const int at = random.below(static_cast<int>(packet.size()));
    packet[at] = static_cast<char>(random.next());
    auto read = read_model(packet);
    const auto import = read ? import_stranger(*read) : read.error();
    refused += !import;
    if (!import) continue;
    std::vector<Place> placed = posed(import->puppet, Act::hit, 0.5F);
    const RagdollRig ragdoll_rig(world, import->puppet, placed, {});
    world.tick();
    ragdoll_rig.place(placed);
    ASSERT_TRUE(std::isfinite(placed[0].origin.y)) << at;
  }
  EXPECT_GT(refused, 100);
  EXPECT_LT(refused, 1400);
}

}  // namespace
}  // namespace tubbyverse
