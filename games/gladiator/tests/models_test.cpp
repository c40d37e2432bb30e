#include <gtest/gtest.h>

#include <set>

#include "games/gladiator/rules/bestiary.hpp"
#include "games/gladiator/view/models/bones.hpp"
#include "games/gladiator/view/models/poses.hpp"

namespace gladiator::models {
namespace {

struct Cast {
  std::string name;
  Character character;
  int most_triangles = 0;
};

constexpr int weapon_count = static_cast<int>(Gear::tunic);

/// Every foe in every phase, and each weapon in turn through the gladiators and the armours.
const std::vector<Cast>& everyone() {
  static const std::vector<Cast> all = [] {
    std::vector<Cast> cast;
    for (int kind = 0; kind < static_cast<int>(sim::count_of<Kind>); ++kind) {
      for (int phase = 0; phase < phases_of(Kind(kind)); ++phase) {
        cast.push_back({"foe " + std::to_string(kind), foe(Kind(kind), phase),
                        is_boss(Kind(kind)) ? 9000 : 5500});
      }
    }
    for (int weapon = 0; weapon < weapon_count; ++weapon) {
      cast.push_back(
          {"gladiator " + std::to_string(weapon),
           gladiator_in(Champion(weapon % 3), Gear(weapon), Gear(weapon_count + weapon % 6)),
           9000});
    }
    return cast;
  }();
  return all;
}

scene::Skin skin_in(const Character& character, Motion motion, float share) {
  return scene::skin(character.bones, pose_of(character, motion, share, 0));
}

/// The farthest that any bone's axis or origin moves.
float gap(const scene::Skin& one, const scene::Skin& other) {
  float most = 0;
  for (std::size_t bone = 0; bone < one.count; ++bone) {
    for (const scene::Vec3& point : {scene::Vec3{1, 0, 0}, scene::Vec3{0, 1, 0}}) {
      most = std::max(most, glm::distance(one.bones[bone] * point, other.bones[bone] * point));
    }
  }
  return most;
}

float bulk_of(const scene::Mesh& mesh) {
  float bulk = 0;
  for (const scene::Vertex& vertex : mesh.vertices) bulk += glm::length(vertex.position);
  return bulk;
}

TEST(GladiatorModels, EachFoeAndEachPhaseOfABossHasItsOwnShape) {
  std::set<float> looks;
  for (const Cast& cast : everyone()) looks.insert(bulk_of(cast.character.mesh));
  EXPECT_EQ(looks.size(), everyone().size());
}

TEST(GladiatorModels, InAnyArmourTheHuntressIsLitheAndTheTitanHuge) {
  for (int armour = weapon_count; armour < static_cast<int>(sim::count_of<Gear>); ++armour) {
    const auto dressed = [&](Champion who) {
      return gladiator_in(who, Gear::sun_sword, Gear(armour));
    };
    const auto shoulders = [](const Character& who) { return who.bones[bone::far_arm].pivot.x; };
    const Character veteran = dressed(Champion::veteran);
    const Character huntress = dressed(Champion::huntress);
    const Character titan = dressed(Champion::titan);
    EXPECT_LT(shoulders(huntress), shoulders(veteran) * 0.8F);
    EXPECT_GT(shoulders(titan), shoulders(veteran) * 1.4F);
    EXPECT_GT(titan.bones[bone::head].pivot.y, veteran.bones[bone::head].pivot.y * 1.1F);
    EXPECT_LE(std::max(huntress.mesh.triangles(), titan.mesh.triangles()), 9000) << armour;
  }
}

TEST(GladiatorModels, TheBoarStandsOnFourFeet) {
  const Character boar = foe(Kind::boar, 0);
  const scene::Skin skin = skin_in(boar, Motion::idle, 0);
  for (const int hoof : {bone::weapon, bone::shield, bone::foot, bone::far_foot}) {
    EXPECT_NEAR((skin.bones[hoof] * boar.bones[hoof].pivot).y, 0.05F, 0.06F);
  }
}

TEST(GladiatorModels, EachCutOfAFlurryReachesTheFoe) {
  const Character who = gladiator_in(Champion::veteran, Gear::iron_sword, Gear::tunic);
  const auto ahead = [&](float cuts) {
    const scene::Skin skin = skin_in(who, Motion::flurry, blow_lands + cuts * next_cut);
    return (scene::yaw(1.05F) * (skin.bones[who.tip.bone] * who.tip.at)).x;
  };
  for (const float cut : {0.0F, 1.0F, 2.0F}) EXPECT_GT(ahead(cut), who.reach) << cut;
  for (const float pause : {0.4F, 1.5F}) EXPECT_LT(ahead(pause), who.reach) << pause;
}

TEST(GladiatorModels, EveryCharacterIsWholeAndWithinItsTriangles) {
  for (const auto& [name, character, most_triangles] : everyone()) {
    SCOPED_TRACE(name);
    EXPECT_LE(character.mesh.triangles(), most_triangles);
    ASSERT_LE(character.bones.size(), scene::most_bones);
    const auto bones = static_cast<float>(character.bones.size());
    for (const scene::Vertex& vertex : character.mesh.vertices) {
      ASSERT_TRUE(std::isfinite(glm::length(vertex.position + vertex.normal + vertex.color)));
      ASSERT_TRUE(vertex.bone >= 0 && vertex.bone < bones && vertex.second_bone < bones);
    }
  }
}

TEST(GladiatorModels, EachWeaponAndArmourLooksDifferentAndFitsTheTriangles) {
  std::set<float> looks;
  for (int weapon = 0; weapon < weapon_count; ++weapon) {
    for (int armour = weapon_count; armour < static_cast<int>(sim::count_of<Gear>); ++armour) {
      const scene::Mesh mesh = gladiator_in(Champion::veteran, Gear(weapon), Gear(armour)).mesh;
      EXPECT_LE(mesh.triangles(), 9000) << weapon << " with " << armour;
      looks.insert(bulk_of(mesh));
    }
  }
  EXPECT_EQ(looks.size(), 60U);
}

TEST(GladiatorModels, EveryoneHasAFinitePoseForEveryMotion) {
  for (const Cast& cast : everyone()) {
    for (int motion = 0; motion < static_cast<int>(sim::count_of<Motion>); ++motion) {
      for (int step = 0; step <= 10; ++step) {
        const scene::Skin skin = skin_in(cast.character, Motion(motion), scene::ratio(step, 10));
        for (const scene::Place& bone : skin.used()) {
          ASSERT_LT(glm::length(bone * scene::Vec3{1}), 12) << cast.name << " in " << motion;
        }
      }
    }
  }
}

TEST(GladiatorModels, LoopsCloseAndBlowsEndWhereTheyBegan) {
  for (const Cast& cast : everyone()) {
    const Character& who = cast.character;
    for (const Motion motion :
         {Motion::idle, Motion::run, Motion::guard, Motion::coiled, Motion::dazed, Motion::cheer}) {
      EXPECT_LT(gap(skin_in(who, motion, 0), skin_in(who, motion, 0.99999F)), 0.02F)
          << cast.name << " in " << static_cast<int>(motion);
    }
    for (const float end : {0.0F, 1.0F}) {
      for (const Motion motion : {Motion::strike, Motion::heavy, Motion::shoot, Motion::hit,
                                  Motion::flurry, Motion::barge, Motion::kick}) {
        EXPECT_LT(gap(skin_in(who, Motion::idle, 0), skin_in(who, motion, end)), 0.02F)
            << cast.name;
      }
      EXPECT_LT(gap(skin_in(who, Motion::guard, 0), skin_in(who, Motion::block, end)), 0.02F)
          << cast.name;
    }
  }
}

TEST(GladiatorModels, ABlowLandsAsFarAheadAsItsCharacterReaches) {
  for (const Cast& cast : everyone()) {
    const Character& who = cast.character;
    if (who.style == Style::bow || who.style == Style::keg) continue;
    for (const Motion motion : {Motion::strike, Motion::heavy}) {
      const scene::Vec3 tip = skin_in(who, motion, blow_lands).bones[who.tip.bone] * who.tip.at;
      const float across = (scene::yaw(who.is_left_handed ? -1.05F : 1.05F) * tip).x;
      EXPECT_NEAR(across * (who.is_left_handed ? -1 : 1), who.reach * 1.2F, who.reach * 0.25F)
          << cast.name;
      EXPECT_GT(tip.y, 0.2F) << cast.name;
    }
  }
}

TEST(GladiatorModels, TheChampionsCrownFitsTheTrianglesInAnyGear) {
  for (int weapon = 0; weapon < weapon_count; ++weapon) {
    for (int armour = weapon_count; armour < static_cast<int>(sim::count_of<Gear>); ++armour) {
      const Character champion =
          gladiator_in(Champion::veteran, Gear(weapon), Gear(armour), Fate::crowned);
      EXPECT_LE(champion.mesh.triangles(), 9000) << weapon << " with " << armour;
      EXPECT_NEAR(champion.height, 2.4F, 0.1F) << weapon << " with " << armour;
    }
  }
}

TEST(GladiatorModels, TheBeatenDropTheirWeaponsFlatOnTheGround) {
  for (const Character& who :
       {gladiator_in(Champion::veteran, Gear::spear, Gear::steel, Fate::beaten),
        foe(Kind::goblin, 0, Fate::beaten), foe(Kind::troll, 0, Fate::beaten)}) {
    const scene::Skin skin = skin_in(who, Motion::fall, 1);
    const scene::Bone& hand = who.bones[who.tip.bone];
    const scene::Vec3 grip = skin.bones[who.tip.bone] * hand.pivot;
    EXPECT_GT(glm::distance(grip, skin.bones[hand.parent] * hand.pivot), 0.3F);
    EXPECT_NEAR(grip.y, 0.15F, 0.15F);
    EXPECT_NEAR((skin.bones[who.tip.bone] * who.tip.at).y, grip.y, 0.05F);
  }
}

TEST(GladiatorModels, AGoblinHoldsItsDaggerClearOfItsBody) {
  const Character goblin = foe(Kind::goblin, 0);
  for (const Motion motion : {Motion::idle, Motion::coiled, Motion::strike, Motion::heavy}) {
    for (int step = 0; step <= 10; ++step) {
      const scene::Skin skin = scene::placed(scene::place({}, scene::yaw(-1.05F)),
                                             skin_in(goblin, motion, scene::ratio(step, 10)));
      const float hips = (skin.bones[bone::hips] * goblin.bones[bone::hips].pivot).x;
      EXPECT_GT(hips - (skin.bones[goblin.hilt.bone] * goblin.hilt.at).x, goblin.girth);
    }
  }
}

TEST(GladiatorModels, OnlySkeletonsComeApartAndEveryBoneGoesWithOneShard) {
  EXPECT_TRUE(foe(Kind::goblin, 0).shards.empty());
  for (const Character& who :
       {foe(Kind::skeleton, 0), foe(Kind::bone_king, 0), foe(Kind::bone_king, 2)}) {
    scene::BoneMask carried = 0;
    for (const Shard& shard : who.shards) {
      EXPECT_EQ(carried & shard.bones, 0U);
      EXPECT_GT(std::min({shard.size.x, shard.size.y, shard.size.z}), 0.05F);
      carried |= shard.bones;
    }
    EXPECT_EQ(carried, (1U << who.bones.size()) - 1);
    for (const scene::Vertex& vertex : who.mesh.vertices) ASSERT_EQ(vertex.second_share, 0);
  }
}

}  // namespace
}  // namespace gladiator::models
