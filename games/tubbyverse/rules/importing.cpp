// What a save file would do to the creations here.

#include "games/tubbyverse/rules/versions.hpp"

namespace tubbyverse {
namespace {

/// In quotes. Empty unless the profile has that creation.
std::string quoted_name(const Profile& profile, const std::string& key) {
  Entry named;
  if (const auto* character = find_key(profile.characters, key)) named.character = *character;
  if (const auto* item = find_key(profile.items, key)) named.item = *item;
  if (const auto* chapter = find_key(profile.chapters, key)) named.chapter = *chapter;
  const std::string name = name_in(named);
  return name.empty() ? "" : "“" + name + "”";
}

bool was_worked_on(const Profile& profile, const std::string& key) {
  return profile.numbers.contains(key) || sim::any(profile.chapters, [&](const auto& chapter) {
           return chapter.made.fighter == key && profile.numbers.contains(chapter.key);
         });
}

/// Importing undoes no deletion unless the player asks.
void offer_revivals(sim::ImportPreview<Entry>& preview, const Profile& after,
                    const std::vector<const Entry*>& fresh) {
  std::set<std::string> settled;
  for (const Entry* entry : fresh) {
    if (entry->kind == EntryKind::deleted) settled.insert(entry->key);
  }
  for (const Entry* brought : fresh) {
    const Entry& entry = *brought;
    const std::string name = name_in(entry);
    if (name.empty() || !after.deleted.contains(entry.key) || !settled.insert(entry.key).second)
      continue;
    if (auto revival = act(after, {.kind = ActionKind::restore, .key = entry.key})) {
      preview.revivals.push_back(std::move(*revival));
      preview.notes.push_back("“" + name + "” is in the file, and was deleted here.");
    }
  }
}

}  // namespace

sim::ImportPreview<Entry> preview_of(const Profile& before, const Profile& merged) {
  sim::ImportPreview<Entry> preview;
  if (merged.characters.size() + merged.items.size() + merged.chapters.size() > most_imported) {
    preview.refusal = "Tubbyverse holds up to " + std::to_string(most_imported) +
                      " fighters, items and chapters, and this file would make it more.";
    return preview;
  }
  Profile after = merged;
  std::vector<const Entry*> fresh;
  for (const auto& [id, entry] : merged.edits) {
    if (before.edits.contains(id)) continue;
    fresh.push_back(&entry);
    const std::string name = entry.kind == EntryKind::deleted ? quoted_name(before, entry.key) : "";
    if (name.empty() || !was_worked_on(before, entry.key)) continue;
    forget_entry(after, id);
    preview.left_out.push_back(id);
    preview.notes.push_back(name + " is deleted in the file, and stays here.");
  }

  conclude(after);
  offer_revivals(preview, after, fresh);
  std::set<std::string> copied;
  for (const Entry& copy : after.copies) copied.insert(copy.replaces->front());
  std::set<std::string> contested;
  for (const auto& [id, entry] : after.edits) {
    if (copied.contains(id)) contested.insert(entry.key);
  }
  for (const auto& [key, versions] : after.versions) {
    const std::string name = quoted_name(before, key);
    const auto known = before.versions.find(key);
    if (name.empty()) continue;
    if (contested.contains(key)) {
      preview.notes.push_back(name + " was changed on both devices. Both versions are kept.");
    } else if (after.deleted.contains(key)) {
      preview.notes.push_back(name + " moves to Deleted, as in the file.");
    } else if (!versions.empty() && (known == before.versions.end() || known->second.empty() ||
                                     known->second.front() != versions.front())) {
      preview.notes.push_back(name + " becomes the file's later version.");
    }
  }
  return preview;
}

}  // namespace tubbyverse
