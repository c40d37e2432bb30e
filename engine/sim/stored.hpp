// A save's entries as they are stored, and which of them count.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "engine/sim/json.hpp"

namespace sim {

/// An entry is stored with only the fields that its kind uses.
template <class Entry>
Json stored_form(const Entry& entry) {
  return without_nulls(to_json(entry));
}

/// Marks a match's stored entry as that of giving it up at `tick`. Another tab may yet play the
/// match on, so the entry counts only until there is one of its ending, or of a later tick.
Json as_given_up(Json entry, int tick);

/// Judges entries one at a time, in any order: an id counts once, and so does a match.
class Admissions {
 public:
  enum class Verdict : std::uint8_t { passed_over, counts, counts_for_now };

  Verdict admit(const Json& stored);
  bool has(const std::string& id) const { return ids_.contains(id); }
  void forget(const std::string& id) { ids_.erase(id); }

  /// Tells whether an entry that counted for now has stopped counting since this was last asked.
  bool take_overruled() { return std::exchange(overruled_, false); }

  struct GivenUp {
    /// The tick, and the id to settle a tie, so that the order of the entries does not.
    std::pair<double, std::string> reach;
    /// The stored entry. As text it takes a fifth of the room.
    std::string text;
  };
  /// Those that count for now, by the id of their match's ending.
  const std::map<std::string, GivenUp>& given_up() const { return given_up_; }

 private:
  std::set<std::string> ids_;
  std::map<std::string, GivenUp> given_up_;
  bool overruled_ = false;
};

}  // namespace sim
