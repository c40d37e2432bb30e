// Makes a fighter of the warrior: its build, colours, species and what it wears.
#pragma once

#include "engine/scene/mesh.hpp"
#include "games/tubbyverse/rules/look.hpp"
#include "games/tubbyverse/view/models/skeleton.hpp"

namespace tubbyverse::models {

/// Which of a look's colours a part takes.
PENTACADE_ENUM(Dye, none, coat, belly, cloth, trim, hair, eyes);

struct Costume {
  /// With every colour applied, at the size of the warrior.
  scene::Mesh mesh;
  /// The warrior's, moved to fit the build.
  Bones bones;
  /// Where the banner that carries a crest stands at rest. It follows the chest.
  scene::Place banner;
};

/// `body` has only the positions, normals, colours, bones and dyes that a glTF file keeps.
/// In a crowd, what it wears has fewer sides.
Costume dress(scene::Mesh body, const Look& look, bool in_crowd = false);
/// For when the warrior cannot be loaded: a capsule body, a ball of a head and a practice blade,
/// unless its family needs another kind of weapon.
Costume capsule_fighter(const Look& look);

/// A pole and a frame, standing on the origin, round an opening that shows on both sides.
scene::Mesh banner_frame(const Look& look);
/// The middle of that square opening, and its width.
inline constexpr scene::Vec3 crest_middle{0, 1.8F, 0};
inline constexpr float crest_width = 0.7F;

}  // namespace tubbyverse::models
