// What a player has made and won, as the fold of their entries. docs/saves.md has the stored form.
#pragma once

#include <map>
#include <set>
#include <span>

#include "engine/sim/profile.hpp"
#include "games/tubbyverse/rules/built_in.hpp"
#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

inline constexpr std::size_t fewest_characters = 2;
inline constexpr std::size_t most_characters = 60;
inline constexpr std::size_t most_items = 60;
inline constexpr std::size_t most_chapters = 200;
/// Merged saves may pass the limits above, and a file may bring a save to this many creations.
inline constexpr std::size_t most_imported = 5000;
/// Of each item, at the start of a fight.
inline constexpr int most_laid = 3;

PENTACADE_ENUM(EntryKind, character, item, chapter, deleted, restored, laid, match);

/// Of the entries that say the same sort of thing about a key, the highest revision stands. A
/// version of a creation goes only for an entry that `replaces` it.
struct Entry {
  std::string id;
  EntryKind kind = EntryKind::match;
  /// For a match, the first seat's fighter.
  std::string key;
  std::optional<int> revision;
  /// The revision at which it was first made, which orders lists.
  std::optional<int> number;
  std::optional<Character> character;
  std::optional<ItemSheet> item;
  std::optional<Chapter> chapter;
  std::optional<int> count;
  std::optional<Mode> mode;
  std::optional<Level> level;
  std::optional<bool> won;
  /// The key of the chapter that a mission told.
  std::optional<std::string> mission;
  /// The rung of the ladder that a match was for, unless it was out of turn.
  std::optional<int> rung;
  /// Of a creation or a deletion: the ids of the versions that led to it, the latest first.
  std::optional<Texts> replaces;
  /// Of a character that has been renamed, the latest first. Chapters may still use them.
  std::optional<Texts> former_names;
  PENTACADE_FIELDS(Entry, id, kind, key, revision, number, character, item, chapter, count, mode,
                   level, won, mission, rung, replaces, former_names)
};

struct Profile {
  /// Every entry but those of matches, by id. `conclude` works out the creations from them.
  std::map<std::string, Entry> edits;
  bool concluded = false;

  std::vector<Keyed<Character>> characters;
  std::vector<Keyed<ItemSheet>> items;
  std::vector<Keyed<Chapter>> chapters;
  /// By key: when it was made, how many of an item are laid out, and a fighter's or a chapter's
  /// wins.
  std::map<std::string, int> numbers;
  std::map<std::string, int> laid;
  std::map<std::string, int> wins;
  /// The highest rung that each fighter has won, and that any has.
  std::map<std::string, int> climbed;
  int highest_rung = 0;
  std::set<std::string> deleted;
  /// By key, what its next edit or deletion replaces.
  std::map<std::string, Texts> versions;
  std::map<std::string, Texts> former_names;
  /// Where two devices changed one creation: the version that does not stand, under a key of its
  /// own.
  std::vector<Entry> copies;
  /// The ids of entries that no longer count.
  Texts obsolete;
  int revision = 0;
  int matches = 0;
};

/// `save` takes one of the three creations, new or edited; the page makes up a new one's key.
PENTACADE_ENUM(ActionKind, save, remove, restore, lay);

struct Action {
  ActionKind kind{};
  std::string key;
  std::optional<Character> character;
  std::optional<ItemSheet> item;
  std::optional<Chapter> chapter;
  /// For `lay`.
  std::optional<int> count;
  PENTACADE_FIELDS(Action, kind, key, character, item, chapter, count)
};

/// The fighters that the player did not make: the first three, and the rivals who have joined.
std::vector<Keyed<Character>> given_characters(const Profile& profile);

Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
bool forget_entry(Profile& profile, const std::string& id);
void conclude(Profile& profile);
sim::Result<Entry> act(const Profile& profile, const Action& action);
/// An import deletes nothing that was made here, and says what it changes.
sim::ImportPreview<Entry> preview_of(const Profile& before, const Profile& merged);

template <class T>
const T* find_key(const std::vector<Keyed<T>>& list, std::string_view key) {
  const auto* found = sim::find_if(list, [&](const Keyed<T>& keyed) { return keyed.key == key; });
  return found ? &found->made : nullptr;
}

inline std::span<const std::string> former_names_of(const Profile& profile,
                                                    const std::string& key) {
  const auto found = profile.former_names.find(key);
  return found == profile.former_names.end() ? std::span<const std::string>() : found->second;
}

inline int count_for(const std::map<std::string, int>& counts, const std::string& key) {
  const auto found = counts.find(key);
  return found == counts.end() ? 0 : found->second;
}

}  // namespace tubbyverse
