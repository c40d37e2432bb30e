// A save's entries as they are stored, to the profile that they make.
#pragma once

#include "engine/sim/json.hpp"
#include "engine/sim/profile.hpp"

namespace sim {

/// An entry that this release cannot read is passed over here and stays in the save.
template <KeepsProfile R>
typename R::Profile profile_of(const std::vector<Json>& stored) {
  std::vector<typename R::Entry> entries;
  for (const Json& json : stored) {
    if (auto entry = from_json<typename R::Entry>(json)) entries.push_back(*entry);
  }
  return R::fold(merged(std::move(entries)));
}

}  // namespace sim
