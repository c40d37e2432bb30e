// A save's entries as they are stored, to the profile that they make.
#pragma once

#include "engine/sim/json.hpp"
#include "engine/sim/profile.hpp"

namespace sim {

/// An entry is stored with only the fields that its kind uses.
template <class Entry>
Json stored_form(const Entry& entry) {
  return without_nulls(to_json(entry));
}

/// Marks a match's stored entry as that of giving it up at `tick`. Another tab may yet play the
/// match on, so the entry counts only until there is one of its ending, or of a later tick.
Json as_given_up(Json entry, int tick);

/// The entries less those of a match that was given up and then went further.
std::vector<const Json*> still_counting(const std::vector<Json>& stored);

/// An entry that this release cannot read is passed over here and stays in the save.
template <KeepsProfile R>
std::vector<typename R::Entry> entries_in(const std::vector<Json>& stored) {
  std::vector<typename R::Entry> entries;
  for (const Json* json : still_counting(stored)) {
    if (auto entry = from_json<typename R::Entry>(*json)) entries.push_back(std::move(*entry));
  }
  return merged(std::move(entries));
}

template <KeepsProfile R>
typename R::Profile profile_of(const std::vector<Json>& stored) {
  return R::fold(entries_in<R>(stored));
}

}  // namespace sim
