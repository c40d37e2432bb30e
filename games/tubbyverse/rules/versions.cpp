#include "games/tubbyverse/rules/versions.hpp"

#include <algorithm>

#include "engine/sim/archive.hpp"

namespace tubbyverse {
namespace {

/// Far below what an int holds, so that a damaged entry cannot make the next revision overflow.
constexpr int highest_revision = 1'000'000'000;
/// A backup that is more edits old than this comes back as a copy.
constexpr std::size_t longest_lineage = 100;

bool is_alike(const Entry& a, const Entry& b) {
  return a.character == b.character && a.item == b.item && a.chapter == b.chapter;
}

/// A deletion takes only what its device had. Where an entry does not say, revisions tell.
bool takes(const Entry& deletion, const Entry& version) {
  if (!deletion.replaces || !version.replaces) return revision_of(version) <= revision_of(deletion);
  return sim::contains(*deletion.replaces, version.id);
}

}  // namespace

int revision_of(const Entry& entry) {
  return std::clamp(entry.revision.value_or(0), 0, highest_revision);
}

std::string name_in(const Entry& entry) {
  if (entry.character) return entry.character->sheet.name;
  return entry.item ? entry.item->name : entry.chapter.value_or(Chapter{}).title;
}

Versions sort_versions(std::vector<const Entry*> made, const Entry* deletion,
                       const std::set<std::string>& replaced) {
  std::stable_sort(made.begin(), made.end(), [](const Entry* a, const Entry* b) {
    return std::pair(revision_of(*a), a->id) > std::pair(revision_of(*b), b->id);
  });
  const auto is_taken = [&](const Entry* version) {
    return deletion != nullptr && takes(*deletion, *version);
  };
  Versions versions;
  versions.deleted = deletion != nullptr && sim::every(made, [&](const Entry* version) {
                       return replaced.contains(version->id) || is_taken(version);
                     });
  std::vector<const Entry*> live;
  for (const Entry* version : made) {
    const bool gone = replaced.contains(version->id) || (!versions.deleted && is_taken(version));
    const bool repeats = sim::any(
        live, [&](const Entry* other) { return versions.deleted || is_alike(*other, *version); });
    (gone || repeats ? versions.outdated : live).push_back(version);
  }
  if (live.empty()) return versions;
  versions.standing = live.front();
  versions.rivals.assign(live.begin() + 1, live.end());
  return versions;
}

Texts lineage_of(const Versions& versions) {
  Texts ids;
  const auto add = [&](const std::string& id) {
    if (ids.size() < longest_lineage && !sim::contains(ids, id)) ids.push_back(id);
  };
  if (versions.standing != nullptr) {
    add(versions.standing->id);
    for (const std::string& id : versions.standing->replaces.value_or(Texts{})) add(id);
  }
  for (const Entry* version : versions.outdated) add(version->id);
  return ids;
}

Entry copy_of(const Entry& rival, const Entry& standing) {
  Entry copy = rival;
  copy.key = "copy-" + sim::hash(rival.id);
  copy.replaces = lineage_of({.standing = &rival});
  if (name_in(rival) == name_in(standing)) {
    if (copy.character) copy.character->sheet.name += " (2)";
    if (copy.item) copy.item->name += " (2)";
    if (copy.chapter) copy.chapter->title += " (2)";
  }
  copy.id = std::string(sim::name_of(copy.kind)) + ":" + copy.key;
  return copy;
}

}  // namespace tubbyverse
