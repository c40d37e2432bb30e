#include "games/tubbyverse/rules/library.hpp"

#include <algorithm>

#include "games/tubbyverse/rules/ladder.hpp"
#include "games/tubbyverse/rules/versions.hpp"

namespace tubbyverse {
namespace {

using Latest = std::map<std::string, const Entry*>;

void keep_latest(Latest& latest, const Entry& entry, Texts& obsolete) {
  const Entry*& held = latest[entry.key];
  const Entry* older = &entry;
  if (held == nullptr || revision_of(entry) >= revision_of(*held)) std::swap(held, older);
  if (older != nullptr) obsolete.push_back(older->id);
}

/// The built-in ones and the player's own in the order of their making, less the deleted.
template <class T>
std::vector<Keyed<T>> gather(std::vector<Keyed<T>> list, const std::vector<const Entry*>& made,
                             std::optional<T> Entry::* field, const Profile& profile) {
  const std::size_t built_in = list.size();
  for (const Entry* entry : made) {
    if (!(entry->*field)) continue;
    std::size_t place = 0;
    while (place < built_in && list[place].key != entry->key) ++place;
    Keyed<T>& keyed = place == built_in ? list.emplace_back() : list[place];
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
  if (!entry.rung) return;
  int& climbed = profile.climbed[entry.key];
  climbed = std::max(climbed, std::min(*entry.rung, rung_count));
  if (climbed <= profile.highest_rung) return;
  profile.highest_rung = climbed;
  profile.concluded = false;
}

/// Built-in things can always be restored, and so what was made for them is kept.
bool is_gone_for_good(const Profile& profile, const std::string& key) {
  return profile.deleted.contains(key) && find_key(built_in_characters(), key) == nullptr &&
         find_key(built_in_rivals(), key) == nullptr &&
         find_key(built_in_items(), key) == nullptr &&
         find_key(built_in_chapters(), key) == nullptr;
}

using Contents = std::map<std::string, std::vector<const Entry*>>;

/// A deleted copy still replaces the version that it was made from. Of its own key's versions a
/// deletion replaces none, since they may be restored.
std::set<std::string> replaced_ids(const Contents& contents, const Latest& fates) {
  std::set<std::string> replaced;
  std::map<std::string_view, std::string_view> keys;
  for (const auto& [key, made] : contents) {
    for (const Entry* entry : made) {
      keys[entry->id] = key;
      if (entry->replaces) replaced.insert(entry->replaces->begin(), entry->replaces->end());
    }
  }
  for (const auto& [key, fate] : fates) {
    for (const std::string& id : fate->replaces.value_or(Texts{})) {
      if (const auto found = keys.find(id); found != keys.end() && found->second != key)
        replaced.insert(id);
    }
  }
  return replaced;
}

/// Gives the version that stands of each creation, in the order of their making.
std::vector<const Entry*> fold_versions(Profile& profile, const Contents& contents,
                                        const Latest& fates) {
  const std::set<std::string> replaced = replaced_ids(contents, fates);
  std::vector<const Entry*> standing;
  for (const auto& [key, made] : contents) {
    const auto fate = fates.find(key);
    const bool deleted = fate != fates.end() && fate->second->kind == EntryKind::deleted;
    const Versions versions = sort_versions(made, deleted ? fate->second : nullptr, replaced);
    if (versions.deleted) profile.deleted.insert(key);
    profile.versions[key] = lineage_of(versions);
    for (const Entry* entry : versions.outdated) profile.obsolete.push_back(entry->id);
    if (versions.standing == nullptr) continue;
    for (const Entry* rival : versions.rivals)
      profile.copies.push_back(copy_of(*rival, *versions.standing));
    profile.numbers[key] = versions.standing->number.value_or(0);
    standing.push_back(versions.standing);
  }
  std::stable_sort(standing.begin(), standing.end(), [](const Entry* a, const Entry* b) {
    return a->number.value_or(0) < b->number.value_or(0);
  });
  return standing;
}

}  // namespace

std::vector<Keyed<Character>> given_characters(const Profile& profile) {
  std::vector<Keyed<Character>> given = built_in_characters();
  for (Keyed<Character>& rival : built_in_rivals()) {
    const auto beaten = std::span(rungs).first(profile.highest_rung);
    if (sim::any(beaten, [&](const Rung& rung) { return rung.rival == rival.key; }))
      given.push_back(std::move(rival));
  }
  return given;
}

void add_entry(Profile& profile, const Entry& entry) {
  profile.revision = std::max(profile.revision, revision_of(entry));
  if (entry.kind == EntryKind::match) return count_match(profile, entry);
  profile.edits[entry.id] = entry;
  profile.concluded = false;
}

bool forget_entry(Profile& profile, const std::string& id) {
  profile.concluded = false;
  return profile.edits.erase(id) > 0;
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  for (const Entry& entry : entries) add_entry(profile, entry);
  conclude(profile);
  return profile;
}

void conclude(Profile& profile) {
  if (profile.concluded) return;
  profile = {.edits = std::move(profile.edits),
             .concluded = true,
             .wins = std::move(profile.wins),
             .climbed = std::move(profile.climbed),
             .highest_rung = profile.highest_rung,
             .revision = profile.revision,
             .matches = profile.matches};
  Contents contents;
  Latest fates;
  Latest layings;
  for (const auto& [id, entry] : profile.edits) {
    if (entry.kind == EntryKind::laid) {
      keep_latest(layings, entry, profile.obsolete);
    } else if (entry.kind == EntryKind::deleted || entry.kind == EntryKind::restored) {
      keep_latest(fates, entry, profile.obsolete);
      contents.try_emplace(entry.key);
    } else {
      contents[entry.key].push_back(&entry);
    }
  }

  const std::vector<const Entry*> made = fold_versions(profile, contents, fates);
  profile.characters = gather(given_characters(profile), made, &Entry::character, profile);
  keep_enough_characters(profile);
  profile.items = gather(built_in_items(), made, &Entry::item, profile);
  profile.chapters = gather(built_in_chapters(), made, &Entry::chapter, profile);
  std::set<std::string> fighters;
  for (const Keyed<Character>& character : profile.characters) fighters.insert(character.key);
  std::erase_if(profile.chapters, [&](const Keyed<Chapter>& chapter) {
    return !fighters.contains(chapter.made.fighter);
  });

  for (const Entry* entry : made) {
    if (entry->former_names) profile.former_names[entry->key] = *entry->former_names;
    const bool orphaned = entry->chapter && is_gone_for_good(profile, entry->chapter->fighter);
    if (orphaned || is_gone_for_good(profile, entry->key)) profile.obsolete.push_back(entry->id);
  }
  for (const auto& [key, character] : given_characters(profile))
    profile.former_names[key].push_back(character.sheet.name);
  for (const Keyed<ItemSheet>& item : built_in_items()) profile.laid[item.key] = 1;
  for (const auto& [key, entry] : layings) {
    profile.laid[key] = std::clamp(entry->count.value_or(0), 0, most_laid);
    if (is_gone_for_good(profile, key)) profile.obsolete.push_back(entry->id);
  }
}

}  // namespace tubbyverse
