// The warrior, his costumes and his acting, and what each arena costs to draw.
#include <gtest/gtest.h>

#include "games/tubbyverse/rules/built_in_looks.hpp"
#include "games/tubbyverse/rules/moves.hpp"
#include "games/tubbyverse/view/acting.hpp"
#include "games/tubbyverse/view/models/costume.hpp"
#include "games/tubbyverse/view/models/pickups.hpp"
#include "games/tubbyverse/view/models/poses.hpp"
#include "games/tubbyverse/view/models/warrior.hpp"
#include "games/tubbyverse/view/surroundings.hpp"

namespace tubbyverse::models {
namespace {

using scene::Mesh;
using scene::Vec3;
using scene::Vertex;

template <class Enum>
std::vector<Enum> every() {
  std::vector<Enum> values(sim::count_of<Enum>);
  for (std::size_t index = 0; index < values.size(); ++index)
    values[index] = static_cast<Enum>(index);
  return values;
}

Costume dressed(const Look& look) {
  static const Mesh body = warrior_body();
  return dress(body, look);
}

std::vector<Vec3> shape_of(const Look& look) {
  std::vector<Vec3> points;
  for (const Vertex& vertex : dressed(look).mesh.vertices) points.push_back(vertex.position);
  return points;
}

template <class Enum>
void expect_all_differ(Enum Look::* field) {
  std::vector<std::vector<Vec3>> seen;
  for (const Enum value : every<Enum>()) {
    Look look;
    look.*field = value;
    auto shape = shape_of(look);
    EXPECT_EQ(std::count(seen.begin(), seen.end(), shape), 0) << enum_name(value) << seen.size();
    seen.push_back(std::move(shape));
  }
}

void expect_on_the_skeleton(const Mesh& mesh) {
  for (const Vertex& vertex : mesh.vertices) {
    ASSERT_TRUE(vertex.bone >= 0 && vertex.bone < static_cast<float>(bone::count));
    ASSERT_LT(glm::length(vertex.position), 3.2F);
    ASSERT_GT(glm::length(vertex.normal), 0.99F);
  }
}

Vec3 joint(Act act, float share, int which) {
  return scene::skin(warrior_bones, pose_of(act, share)).bones[which] * warrior_bones[which].pivot;
}

Vec3 weapon_tip(Act act, float share, Family family = Family::blade) {
  const float length = family == Family::polearm ? 2 : 1.2F;
  return scene::skin(warrior_bones, pose_of(act, share, {family})).bones[bone::weapon] *
         (warrior_bones[bone::weapon].pivot + Vec3{0, 0, length});
}

TEST(Warrior, IsSmallAndHoldsOnlyWhatAGltfFileCan) {
  const Mesh body = warrior_body();
  EXPECT_LE(body.vertices.size(), 2250U);
  expect_on_the_skeleton(body);
  for (const Vertex& vertex : body.vertices) {
    ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-4F);
    ASSERT_EQ(vertex.color, glm::clamp(vertex.color, Vec3{0}, Vec3{1}));
    ASSERT_LT(vertex.tinted, sim::count_of<Dye>);
  }
  for (std::size_t corner = 0; corner < body.indices.size(); ++corner) {
    ASSERT_EQ(body.vertices[body.indices[corner]].tinted,
              body.vertices[body.indices[corner / 3 * 3]].tinted);
  }
}

TEST(Costumes, EveryChoiceChangesTheFighter) {
  expect_all_differ(&Look::build);
  expect_all_differ(&Look::face);
  expect_all_differ(&Look::ears);
  expect_all_differ(&Look::horns);
  expect_all_differ(&Look::tail);
  expect_all_differ(&Look::wings);
  expect_all_differ(&Look::markings);
  expect_all_differ(&Look::hair);
  expect_all_differ(&Look::hat);
  expect_all_differ(&Look::weapon);
  for (const Wear wear : every<Wear>()) EXPECT_NE(shape_of({.worn = {wear}}), shape_of({}));
  EXPECT_NE(shape_of({.tail = Tail::brush, .tails = 8}),
            shape_of({.tail = Tail::brush, .tails = 9}));
}

TEST(Costumes, AFighterWhoWearsEverythingIsStillCheapToDraw) {
  for (const Look& look : {aki_look(), kuro_look(), mira_look()}) {
    EXPECT_LE(dressed(look).mesh.triangles(), 5500);
  }
  // Each choice in turn becomes the costliest that there is.
  Look look{.tails = most_tails};
  const auto costliest = [&look]<class Enum>(Enum Look::* field) {
    int most = 0;
    for (const Enum value : every<Enum>()) {
      Look alone;
      alone.*field = value;
      const int triangles = dressed(alone).mesh.triangles();
      if (triangles > most) look.*field = value;
      most = std::max(most, triangles);
    }
  };
  std::apply([&](auto... fields) { (costliest(fields), ...); },
             std::tuple{&Look::face, &Look::ears, &Look::horns, &Look::wings, &Look::markings,
                        &Look::hair, &Look::hat, &Look::weapon});
  look.worn = every<Wear>();
  for (const Tail tail : every<Tail>()) {
    look.tail = tail;
    const Mesh mesh = dressed(look).mesh;
    EXPECT_LE(mesh.triangles(), 6500);
    expect_on_the_skeleton(mesh);
  }
}

TEST(Costumes, InACrowdEvenTheRivalsAreCheaper) {
  for (const Look& look : {aki_look(), kuro_look(), mira_look(), bunta_look(), suzu_look(),
                           gama_look(), hayate_look(), enra_look()}) {
    EXPECT_LE(dress(warrior_body(), look, true).mesh.triangles(), 4900) << look.coat;
  }
}

TEST(Costumes, TheCapsuleKeepsABowOrBareHands) {
  const auto held = [](Weapon weapon) {
    const auto capsule = capsule_fighter({.weapon = weapon}).mesh.vertices;
    return std::count_if(capsule.begin(), capsule.end(), [](const Vertex& vertex) {
      return static_cast<int>(vertex.bone) == bone::weapon;
    });
  };
  EXPECT_EQ(held(Weapon::none), 0);
  EXPECT_EQ(held(Weapon::axe), held(Weapon::katana));
  EXPECT_NE(held(Weapon::bow), held(Weapon::katana));
}

TEST(Costumes, NoBuildChangesTheLegsLengthOrTheHeadsPlace) {
  for (const Build build : every<Build>()) {
    const Bones bones = dressed({.build = build}).bones;
    for (const int which : {bone::head, bone::left_thigh, bone::left_shin, bone::left_foot}) {
      EXPECT_FLOAT_EQ(bones[which].pivot.y, warrior_bones[which].pivot.y);
    }
  }
}

TEST(Costumes, TheCapsuleTakesTheLooksColorsAndTheSameBones) {
  const Mesh red = capsule_fighter({.cloth = "#ff0000"}).mesh;
  const Mesh blue = capsule_fighter({.cloth = "#0000ff"}).mesh;
  expect_on_the_skeleton(red);
  EXPECT_GT(red.vertices[0].color.x, 5 * blue.vertices[0].color.x);
}

TEST(Costumes, TheCrestStandsAboveEveryHat) {
  for (const Hat hat : every<Hat>()) {
    const Costume costume = dressed({.hat = hat});
    const float foot = (costume.banner * (crest_middle - scene::up * (crest_width / 2))).y;
    for (const Vertex& vertex : costume.mesh.vertices) ASSERT_LT(vertex.position.y, foot + 0.05F);
  }
}

TEST(Acting, ALoopEndsAsItBegan) {
  for (const Act act : every<Act>()) {
    if (!timing_of(act).loops) continue;
    const scene::Pose first = pose_of(act, 0);
    const scene::Pose last = pose_of(act, 1);
    for (int which = 0; which < bone::count; ++which) {
      EXPECT_NEAR(std::abs(glm::dot(first[which].turn, last[which].turn)), 1, 1e-3F);
      EXPECT_LT(glm::length(first[which].shift - last[which].shift), 1e-3F);
    }
  }
}

TEST(Acting, NoBoneTurnsTooFarBetweenBakedKeysToBeBlended) {
  for (const Act act : every<Act>()) {
    const int last = timing_of(act).keys - 1;
    for (int key = 0; key < last; ++key) {
      const scene::Pose from = pose_of(act, scene::ratio(key, last));
      const scene::Pose to = pose_of(act, scene::ratio(key + 1, last));
      for (int which = 0; which < bone::count; ++which) {
        EXPECT_GT(std::abs(glm::dot(from[which].turn, to[which].turn)), 0.5F)
            << int(act) << " " << key << " " << which;
      }
    }
  }
}

TEST(Acting, ARunnersFootStaysWhereItLands) {
  const Vec3 planted = joint(Act::run, 0, bone::left_foot);
  for (const float share : {-0.08F, -0.04F, 0.04F, 0.08F}) {
    const Vec3 foot = joint(Act::run, share - std::floor(share), bone::left_foot);
    EXPECT_LT(glm::length(foot + Vec3{0, 0, share * run_stride} - planted), 0.02F) << share;
  }
}

TEST(Acting, EachStrikeIsDrawnBackAndThenLandsAhead) {
  for (const Act act : {Act::strike_1, Act::strike_2, Act::strike_3}) {
    EXPECT_LT(weapon_tip(act, wound_up).z, 0);
    EXPECT_GT(weapon_tip(act, blow_lands).z, 1.2F);
  }
}

TEST(Acting, EveryArmedBlowLandsAheadOfWhereItWasWoundUp) {
  for (const Family family : {Family::blade, Family::heavy, Family::polearm}) {
    for (const Act act : {Act::strike_1, Act::strike_3, Act::smash}) {
      const float landed = weapon_tip(act, blow_lands, family).z;
      EXPECT_GT(landed, family == Family::polearm ? 2.5F : 1.2F) << int(family) << " " << int(act);
      EXPECT_GT(landed, weapon_tip(act, wound_up, family).z + 1) << int(family) << " " << int(act);
    }
  }
}

TEST(Acting, ADrawnBowFacesAhead) {
  for (const Act act : {Act::strike_1, Act::strike_2, Act::strike_3, Act::smash}) {
    const scene::Skin skin = scene::skin(warrior_bones, pose_of(act, wound_up, {Family::ranged}));
    EXPECT_GT(scene::unit((skin.bones[bone::weapon] * grip_at_rest()).x).z, 0.95F) << int(act);
  }
}

TEST(Acting, EveryFamilyStandsAndOpensInItsOwnWay) {
  for (const Act act : {Act::idle, Act::strike_1, Act::strike_3, Act::charge}) {
    std::vector<Vec3> seen;
    for (const Family family : every<Family>()) {
      const Vec3 tip = weapon_tip(act, wound_up, family);
      for (const Vec3& other : seen) EXPECT_GT(glm::distance(tip, other), 0.2F) << int(act);
      seen.push_back(tip);
    }
  }
}

TEST(Acting, AnAttackIsAtItsBlowOnTheTickOnWhichItCanHit) {
  for (const Family family : every<Family>()) {
    const tubbyverse::Setup setup{.entrants = {{.family = family}}};
    const int last = families[family].length - 1;
    for (const Cause cause : {Cause{0, Attack::strike},
                              {0, Attack::ender, last},
                              {0, Attack::smash},
                              {0, Attack::skill},
                              {0, Attack::thrown}}) {
      Fighter fighter{
          .doing = Doing::attacking, .since = move_of(setup, cause).wind_up, .move = cause};
      EXPECT_EQ(moment_of(setup, fighter, Act::idle).share, blow_lands);
      --fighter.since;
      EXPECT_LT(moment_of(setup, fighter, Act::idle).share, blow_lands);
      fighter.held = 1;
      EXPECT_LE(moment_of(setup, fighter, Act::idle).share, wound_up);
    }
  }
}

TEST(Acting, NoPoseBuriesHim) {
  const Mesh mesh = dressed({}).mesh;
  for (const Act act : every<Act>()) {
    float lowest = 0;
    for (int step = 0; step <= 20; ++step) {
      const scene::Skin skin = scene::skin(warrior_bones, pose_of(act, scene::ratio(step, 20)));
      for (const Vertex& vertex : mesh.vertices) {
        lowest = std::min(lowest, (skin.bones[static_cast<int>(vertex.bone)] * vertex.position).y);
      }
    }
    EXPECT_GT(lowest, -0.15F) << static_cast<int>(act);
  }
}

TEST(Acting, HeLiesFlatAndGetsUpFromThere) {
  EXPECT_LT(joint(Act::down, 0, bone::head).y, 0.5F);
  EXPECT_LT(glm::length(joint(Act::get_up, 0, bone::head) - joint(Act::down, 0, bone::head)),
            0.01F);
  EXPECT_LT(glm::length(joint(Act::get_up, 1, bone::head) - joint(Act::idle, 0, bone::head)),
            0.01F);
}

TEST(Treasures, EachIsAboutKneeToChestHighAndGlows) {
  for (const ItemType type : every<ItemType>()) {
    float top = 0;
    for (const Vertex& vertex : treasure(type).vertices) {
      top = std::max(top, vertex.position.y);
      ASSERT_GT(vertex.glow, 0);
    }
    EXPECT_NEAR(top, 0.5F, 0.12F);
  }
}

void expect_within_the_draw_budget(Arena arena) {
  scene::Frame frame{.viewport = {844, 390}};
  scene::Effects effects(frame);
  Surroundings surroundings(effects);
  effects.camera.cut_to({.tilt = 0.68F, .height = 70, .field_of_view = 0.6F});
  surroundings.draw(effects.begin_picture(1), arena, 1);
  int draws = 0;
  int triangles = 0;
  for (const scene::Batch& batch : frame.batches) {
    const int passes =
        1 + int{batch.finish.casts_shadow} + int{batch.finish.material == scene::Material::toon};
    draws += batch.instances.empty() ? 0 : passes;
    triangles += passes * batch.mesh.triangles() * static_cast<int>(batch.instances.size());
  }
  EXPECT_LE(draws, 20) << arenas[arena].title;
  EXPECT_LE(triangles, 60'000) << arenas[arena].title;
}

TEST(Arenas, AllOfEachAtOnceFitsTheDrawBudget) {
  for (const Arena arena : every<Arena>()) expect_within_the_draw_budget(arena);
}

}  // namespace
}  // namespace tubbyverse::models
