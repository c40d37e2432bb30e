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
                                            const std::string& token) {
  { R::fold(entries) } -> std::same_as<typename R::Profile>;
  { R::menu(profile) } -> std::same_as<typename R::Menu>;
  { R::act(profile, action) } -> std::same_as<Result<typename R::Entry>>;
  // The match as this player has earned it. `request` is complete.
  { R::setup(profile, request) } -> std::same_as<Result<typename R::Setup>>;
  // A match's entry. An unfinished one counts as lost, unless the game can take it up again.
  // `token` is unique to the match, so storing it twice is harmless.
  { R::record(state, token) } -> std::same_as<typename R::Entry>;
};
// clang-format on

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
