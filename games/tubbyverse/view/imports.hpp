// Makes fighters' bodies of decoded glTF files: the warrior's, and players' own.
#pragma once

#include "games/tubbyverse/view/puppet.hpp"

namespace tubbyverse {

struct Import {
  scene::Mesh mesh;
  Puppet puppet;
};

/// Its vertices carry their dyes, ready for `models::dress`.
sim::Result<Import> import_warrior(scene::Model model);
/// Scaled and stood on the ground, with its clips and bones matched by their names.
sim::Result<Import> import_stranger(scene::Model model);

/// What was made of a player's model.
struct ImportReport {
  int triangles = 0;
  /// The limbs that the warrior's poses can move.
  int limbs = 0;
  /// What it has a clip for, such as "run". Every other motion is borrowed.
  std::vector<std::string> clips;
  PENTACADE_FIELDS(ImportReport, triangles, limbs, clips)
};

ImportReport report_on(const Import& import);

}  // namespace tubbyverse
