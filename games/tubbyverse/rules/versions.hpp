// Which of a creation's stored versions count, when several devices have edited or deleted it.
#pragma once

#include "games/tubbyverse/rules/library.hpp"

namespace tubbyverse {

int revision_of(const Entry& entry);

/// The name or the title in a creation's entry.
std::string name_in(const Entry& entry);

struct Versions {
  /// Null if every one has gone to a copy.
  const Entry* standing = nullptr;
  /// Made on another device in ignorance of the standing one, and unlike it.
  std::vector<const Entry*> rivals;
  std::vector<const Entry*> outdated;
  bool deleted = false;
};

/// `made` are all the versions of one key, and `deletion` is null unless it was last deleted.
/// `replaced` holds the ids that any creation replaces, or the deletion of another key.
Versions sort_versions(std::vector<const Entry*> made, const Entry* deletion,
                       const std::set<std::string>& replaced);

/// What the next entry for that key replaces.
Texts lineage_of(const Versions& versions);

/// A rival as a creation of its own. Every device makes the same one.
Entry copy_of(const Entry& rival, const Entry& standing);

}  // namespace tubbyverse
