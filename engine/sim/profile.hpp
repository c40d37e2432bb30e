// A player's progress is the fold of stored entries. Entries merge by id, in any order.
#pragma once

#include <algorithm>

#include "engine/sim/rules.hpp"

namespace sim {

// clang-format off
template <class R>
concept KeepsProfile = Rules<R> && requires(std::span<const typename R::Entry> entries,
                                            const typename R::Profile& profile,
                                            const typename R::Action& action,
                                            const Request& request, const typename R::State& state,
                                            int seat, const std::string& token) {
  { R::fold(entries) } -> std::same_as<typename R::Profile>;
  { R::menu(profile) } -> std::same_as<typename R::Menu>;
  { R::act(profile, action) } -> std::same_as<Result<typename R::Entry>>;
  // The match as this player has earned it. `request` is complete.
  { R::setup(profile, request) } -> std::same_as<Result<typename R::Setup>>;
  // A seat's entry for a match. An unfinished one counts as lost, unless the game can take it up
  // again. `token` is unique to the match, so storing it twice is harmless. An entry with no id
  // is not stored.
  { R::record(state, seat, token) } -> std::same_as<typename R::Entry>;
};

/// Rules that count one more entry at a cost that does not grow with the save. Entries come in any
/// order, and an id comes once. What is better worked out after many goes in `R::conclude(profile)`,
/// which is called before a profile is used. Other rules fold the whole save after each change.
template <class R>
concept AddsEntries = requires(typename R::Profile& profile, const typename R::Entry& entry) {
  R::add(profile, entry);
};

/// Rules that call entries obsolete take them out of a profile again. False for any other entry.
template <class R>
concept ForgetsEntries = AddsEntries<R> && requires(typename R::Profile& profile,
                                                    const std::string& id) {
  { R::forget(profile, id) } -> std::same_as<bool>;
};

/// Rules whose saves can be left wrong by a merge. Whoever opens one stores the entries that put it
/// right. Their ids come from their contents, so two devices that mend alike mend once.
template <class R>
concept Mends = requires(const typename R::Profile& profile) {
  { R::mends(profile) } -> std::same_as<std::vector<typename R::Entry>>;
};

/// Rules whose menu and mends depend on the player's date, which is written as 2026-12-25.
template <class R>
concept KnowsTheDate = requires(typename R::Profile& profile) { profile.today = std::string(); };

template <class Entry>
struct ImportPreview {
  /// The ids of the file's entries that would destroy something here.
  std::vector<std::string> left_out;
  /// A sentence on each thing here that the import changes.
  std::vector<std::string> notes;
  /// Entries that go in with the file's, to keep what those would displace.
  std::vector<Entry> safeguards;
  /// Entries that bring back what the file holds and was deleted here, if the player asks.
  std::vector<Entry> revivals;
  /// Why the file cannot be imported at all, or nothing.
  std::string refusal;
};

/// Rules under which a file's entries can do more than add to those here. `after` has them all.
template <class R>
concept PreviewsImports = requires(const typename R::Profile& before,
                                   const typename R::Profile& after) {
  { R::preview(before, after) } -> std::same_as<ImportPreview<typename R::Entry>>;
};
// clang-format on

/// For a menu in which nothing is bought or claimed.
struct NoAction {
  PENTACADE_FIELDS(NoAction)
};

/// Names the types of a game's progress. One with an `Action` hides `act`.
template <class EntryType, class ProfileType, class MenuType, class ActionType = NoAction>
struct UsualProgress {
  using Entry = EntryType;
  using Profile = ProfileType;
  using Menu = MenuType;
  using Action = ActionType;

  static Result<Entry> act(const Profile& /*profile*/, NoAction /*action*/) {
    return Error{"This menu has no actions."};
  }
};

/// Whether `entry` takes the place of `kept`, of two that stand for one thing. The lesser id
/// settles a tie of `rank`, so that the order in which they come does not.
template <class Entry, class Rank>
bool supersedes(const Entry& entry, const Entry& kept, Rank rank) {
  return rank(entry) > rank(kept) || (rank(entry) == rank(kept) && entry.id < kept.id);
}

/// Sorts by id and keeps the first entry of each.
template <class Entry>
std::vector<Entry> merged(std::vector<Entry> entries) {
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry& a, const Entry& b) { return a.id < b.id; });
  entries.erase(std::unique(entries.begin(), entries.end(),
                            [](const Entry& a, const Entry& b) { return a.id == b.id; }),
                entries.end());
  return entries;
}

}  // namespace sim
