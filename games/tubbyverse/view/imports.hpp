// Makes fighters' bodies of models: the warrior's, and players' own.
#pragma once

#include "games/tubbyverse/view/body_parts.hpp"
#include "games/tubbyverse/view/puppet.hpp"

namespace tubbyverse {

/// What was made of a player's model.
struct ImportReport {
  int triangles = 0;
  /// The limbs that the warrior's poses can move.
  int limbs = 0;
  /// What it has a clip for, such as "run". Every other motion is borrowed.
  std::vector<std::string> clips;
  /// The names of the clips that never play, and of the props that are not drawn.
  std::vector<std::string> spare_clips;
  std::vector<std::string> spare_props;
  /// Nothing of it would show, so it is drawn as if it were opaque.
  bool all_clear = false;
  PENTACADE_FIELDS(ImportReport, triangles, limbs, clips, spare_clips, spare_props, all_clear)
};

struct Import {
  std::vector<BodyPart> parts;
  Puppet puppet;
  ImportReport report;
};

/// It has one part, whose vertices carry their dyes, ready for `models::dress`.
sim::Result<Import> import_warrior(scene::Model model);
/// Scaled and stood on the ground, with its clips and bones matched by their names.
sim::Result<Import> import_stranger(scene::Model model);

}  // namespace tubbyverse
