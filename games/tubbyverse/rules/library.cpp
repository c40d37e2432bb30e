#include "games/tubbyverse/rules/library.hpp"

#include <algorithm>

namespace tubbyverse {
namespace {

/// Far below what an int holds, so that a damaged entry cannot make the next revision overflow.
constexpr int highest_revision = 1'000'000'000;

using Latest = std::map<std::string, const Entry*>;

int revision_of(const Entry& entry) {
  return std::clamp(entry.revision.value_or(0), 0, highest_revision);
}

void keep_latest(Latest& latest, const Entry& entry, Texts& obsolete) {
  const Entry*& held = latest[entry.key];
  const Entry* older = &entry;
  if (held == nullptr || revision_of(entry) >= revision_of(*held)) std::swap(held, older);
  if (older != nullptr) obsolete.push_back(older->id);
}

/// The built-in ones and the player's own in the order of their making, less the deleted.
template <class T>
std::vector<Keyed<T>> gather(std::vector<Keyed<T>> list, const std::vector<const Entry*>& made,
                             std::optional<T> Entry::*field, const Profile& profile) {
  for (const Entry* entry : made) {
    if (!(entry->*field)) continue;
    auto place = list.begin();
    while (place != list.end() && place->key != entry->key) ++place;
    Keyed<T>& keyed = place == list.end() ? list.emplace_back() : *place;
    keyed.key = entry->key;
    keyed.made = *(entry->*field);
  }
  std::erase_if(list, [&](const Keyed<T>& keyed) { return profile.deleted.contains(keyed.key); });
  return list;
}

/// Deletions on two devices may leave too few fighters between them; built-in ones come back.
void keep_enough_characters(Profile& profile) {
  for (Keyed<Character>& built_in : built_in_characters()) {
    if (profile.characters.size() >= fewest_characters) return;
    if (profile.deleted.erase(built_in.key) > 0) profile.characters.push_back(std::move(built_in));
  }
}

void count_match(Profile& profile, const Entry& entry) {
  ++profile.matches;
  if (!entry.won.value_or(false)) return;
  ++profile.wins[entry.key];
  if (entry.mission) ++profile.wins[*entry.mission];
}

}  // namespace

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  Latest contents;
  Latest fates;
  Latest layings;
  for (const Entry& entry : entries) {
    profile.revision = std::max(profile.revision, revision_of(entry));
    if (entry.kind == EntryKind::match) {
      count_match(profile, entry);
    } else {
      Latest& latest = entry.kind == EntryKind::laid      ? layings
                       : entry.kind >= EntryKind::deleted ? fates
                                                          : contents;
      keep_latest(latest, entry, profile.obsolete);
    }
  }
  for (const auto& [key, fate] : fates) {
    const auto content = contents.find(key);
    const bool made_since =
        content != contents.end() && revision_of(*content->second) > revision_of(*fate);
    if (fate->kind == EntryKind::deleted && !made_since) profile.deleted.insert(key);
  }

  std::multimap<int, const Entry*> by_number;
  for (const auto& [key, entry] : contents) {
    by_number.emplace(profile.numbers[key] = entry->number.value_or(0), entry);
  }
  std::vector<const Entry*> made;
  made.reserve(by_number.size());
  for (const auto& [number, entry] : by_number) made.push_back(entry);
  profile.characters = gather(built_in_characters(), made, &Entry::character, profile);
  keep_enough_characters(profile);
  profile.items = gather(built_in_items(), made, &Entry::item, profile);
  profile.chapters = gather(built_in_chapters(), made, &Entry::chapter, profile);
  std::erase_if(profile.chapters, [&](const Keyed<Chapter>& chapter) {
    return find_key(profile.characters, chapter.made.fighter) == nullptr;
  });

  for (const Entry* entry : made) {
    const bool orphaned = entry->chapter && profile.deleted.contains(entry->chapter->fighter);
    if (orphaned || profile.deleted.contains(entry->key)) profile.obsolete.push_back(entry->id);
  }
  for (const Keyed<ItemSheet>& item : built_in_items()) profile.laid[item.key] = 1;
  for (const auto& [key, entry] : layings) {
    profile.laid[key] = std::clamp(entry->count.value_or(0), 0, most_laid);
    if (profile.deleted.contains(key)) profile.obsolete.push_back(entry->id);
  }
  return profile;
}

}  // namespace tubbyverse
