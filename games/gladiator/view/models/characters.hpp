// The gladiator, his gear and his foes: their meshes and bones. A model faces +z and stands on y =
// 0.
#pragma once

#include <vector>

#include "engine/ragdoll/ragdolls.hpp"
#include "engine/scene/mesh.hpp"
#include "games/gladiator/rules/names.hpp"

namespace gladiator::models {

/// Says which set of poses a character uses.
PENTACADE_ENUM(Style, sword, mace, spear, dagger, bow, shield, beast, brute, staff, keg, spirit,
               greatsword, cleaver, quadruped);

/// A point that a bone carries, in the model at rest.
struct Socket {
  int bone = 0;
  scene::Vec3 at;
};

/// A piece of a skeleton that comes loose, as a box round it in the model at rest.
struct Shard {
  scene::BoneMask bones = 0;
  scene::Vec3 centre;
  scene::Vec3 size;
};

struct Character {
  /// One skinned mesh, with everything that it wears and holds. Elites tint its tinted parts.
  scene::Mesh mesh;
  std::vector<scene::Bone> bones;
  Style style{};
  /// To the top of its head or hat, and from its middle to its front, in metres.
  float height = 2;
  float girth = 0.5F;
  /// How far from its own middle its blows land. The tip goes about a fifth farther.
  float reach = 1.2F;
  /// The trail of a blow spans these two. Shots leave from the tip.
  Socket hilt;
  Socket tip;
  /// Those made of bones have these, which between them carry every bone; the others have none.
  std::vector<Shard> shards;
  /// Foes are, so that whoever faces the middle of the screen has his weapon toward the viewer.
  bool is_left_handed = false;
  bool has_shield = false;
  /// A potion, a boulder or an arrow, which comes and goes.
  bool has_prop = false;
  /// Its fists are on its forearms, so that what they held can fall away.
  bool has_let_go = false;
  /// Its jaw drops on a hinge; otherwise its mouth stretches open.
  bool has_hinged_jaw = false;
  /// How far it always leans forward, in radians.
  float hunch = 0;
  /// The metres along +z that one cycle of `run` covers.
  float stride = 2;
};

/// The `beaten` drop their gear as they fall. Only the gladiator is ever `crowned`.
PENTACADE_ENUM(Fate, fighting, beaten, crowned);

Character gladiator_in(Champion champion, Gear weapon, Gear armour, Fate fate = Fate::fighting);
/// A boss looks wilder in each `phase`, from 0.
Character foe(Kind kind, int phase, Fate fate = Fate::fighting);

/// These fly toward +z, and are centred on the origin.
PENTACADE_ENUM(Missile, arrow, knife, boulder, skull, hook, link, net, firepot);
scene::Mesh missile(Missile missile);

}  // namespace gladiator::models
