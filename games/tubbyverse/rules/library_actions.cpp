#include "engine/sim/archive.hpp"
#include "games/tubbyverse/rules/library.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {
namespace {

constexpr std::size_t longest_key = 40;
constexpr std::size_t most_former_names = 20;
constexpr std::size_t longest_former_name = 200;
/// Room for a creation's field lengths and look, beside its text.
constexpr std::size_t bookkeeping_bytes = 50'000;

bool is_blank(const std::string& text) {
  return text.find_first_not_of(" \t\r\n") == std::string::npos;
}

bool is_key(const std::string& key) {
  return !key.empty() && key.size() <= longest_key &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

template <class T>
std::string lack_of_room(const std::vector<Keyed<T>>& list, const std::string& key,
                         std::size_t most, const char* plural) {
  if (list.size() < most || find_key(list, key) != nullptr) return "";
  return "There is room for " + std::to_string(most) + " " + plural + ". Delete one first.";
}

/// Each of these gives what is wrong, or nothing.
std::string fault_in_creation(const Profile& profile, const Action& action) {
  const bool character = find_key(profile.characters, action.key) != nullptr;
  const bool item = find_key(profile.items, action.key) != nullptr;
  const bool chapter = find_key(profile.chapters, action.key) != nullptr;
  if ((character || action.character) + (item || action.item) + (chapter || action.chapter) != 1) {
    return "A key belongs to one character, item or chapter.";
  }
  if (action.character) {
    if (is_blank(action.character->sheet.name)) return "A character needs a name.";
    return lack_of_room(profile.characters, action.key, most_characters, "characters");
  }
  if (action.item) {
    if (is_blank(action.item->name)) return "An item needs a name.";
    return lack_of_room(profile.items, action.key, most_items, "items");
  }
  if (!action.chapter) return "There is nothing to save.";
  if (find_key(profile.characters, action.chapter->fighter) == nullptr) {
    return "That chapter's character is no longer in the roster.";
  }
  if (is_blank(action.chapter->title)) return "A chapter needs a title.";
  if (is_blank(action.chapter->text)) return "A chapter needs a mission or some dialogue.";
  return lack_of_room(profile.chapters, action.key, most_chapters, "chapters");
}

std::string fault_in_removal(const Profile& profile, const std::string& key) {
  if (find_key(profile.characters, key) != nullptr) {
    return profile.characters.size() > fewest_characters
               ? ""
               : "At least two characters must remain. Create another before deleting this one.";
  }
  const bool exists =
      find_key(profile.items, key) != nullptr || find_key(profile.chapters, key) != nullptr;
  return exists ? "" : "That has already been deleted.";
}

std::string fault_in_laying(const Profile& profile, const std::string& key, int count) {
  if (find_key(profile.items, key) == nullptr) return "That item has been deleted.";
  if (count < 0 || count > most_laid) {
    return "The arena holds up to " + std::to_string(most_laid) + " of one item.";
  }
  int total = count;
  for (const Keyed<ItemSheet>& item : profile.items) {
    if (item.key != key) total += count_for(profile.laid, item.key);
  }
  if (total <= most_pickups || count < count_for(profile.laid, key)) return "";
  return "The arena holds " + std::to_string(most_pickups) + " pickups. Take one out first.";
}

std::optional<Texts> former_names_after(const Profile& profile, const Action& action) {
  const Character* before = find_key(profile.characters, action.key);
  if (before == nullptr || !action.character) return std::nullopt;
  Texts names;
  const auto keep = [&](const std::string& name) {
    if (name != action.character->sheet.name && !sim::contains(names, name) &&
        names.size() < most_former_names)
      names.push_back(name);
  };
  keep(before->sheet.name);
  for (const std::string& name : former_names_of(profile, action.key)) keep(name);
  std::erase_if(names, [](const std::string& name) { return name.size() > longest_former_name; });
  return names.empty() ? std::nullopt : std::optional(names);
}

}  // namespace

sim::Result<Entry> act(const Profile& profile, const Action& action) {
  if (!is_key(action.key)) return sim::Error{"A key is up to 40 small letters, digits or dashes."};
  Entry entry{.key = action.key, .revision = profile.revision + 1};
  std::string fault;
  switch (action.kind) {
    case ActionKind::save:
      fault = fault_in_creation(profile, action);
      entry.kind = action.character ? EntryKind::character
                   : action.item    ? EntryKind::item
                                    : EntryKind::chapter;
      entry.number = profile.numbers.contains(action.key) ? count_for(profile.numbers, action.key)
                                                          : entry.revision;
      entry.character = action.character;
      entry.former_names = former_names_after(profile, action);
      entry.item = action.item;
      entry.chapter = action.chapter;
      break;
    case ActionKind::remove:
      fault = fault_in_removal(profile, action.key);
      entry.kind = EntryKind::deleted;
      break;
    case ActionKind::restore:
      if (!profile.deleted.contains(action.key)) fault = "That has not been deleted.";
      entry.kind = EntryKind::restored;
      break;
    case ActionKind::lay:
      entry.kind = EntryKind::laid;
      entry.count = action.count.value_or(1);
      fault = fault_in_laying(profile, action.key, *entry.count);
      break;
  }
  if (!fault.empty()) return sim::Error{fault};
  if (sim::archive(entry).size() > most_text_bytes + bookkeeping_bytes) {
    return sim::Error{"This is too long to save: a creation holds 100 KB of text."};
  }
  if (action.kind == ActionKind::save || action.kind == ActionKind::remove) {
    const auto versions = profile.versions.find(action.key);
    entry.replaces = versions == profile.versions.end() ? Texts{} : versions->second;
  }
  // The checksum keeps apart two devices' edits of the same revision.
  entry.id = std::string(sim::name_of(entry.kind)) + ":" + entry.key + ":" +
             std::to_string(*entry.revision) + ":" + sim::hash(entry).substr(0, 8);
  return entry;
}

}  // namespace tubbyverse
