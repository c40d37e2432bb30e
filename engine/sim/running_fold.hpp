// The profile of a save that grows: each stored entry is read and counted once.
#pragma once

#include "engine/sim/profile.hpp"
#include "engine/sim/stored.hpp"

namespace sim {

/// Its profile is always `R::fold` of the entries that it has been given, in whatever order.
template <KeepsProfile R>
class RunningFold {
 public:
  using Entry = typename R::Entry;
  using Profile = typename R::Profile;

  /// An entry that this release cannot read is passed over here and stays in the save.
  void add(const Json& stored) {
    const auto verdict = admissions_.admit(stored);
    if (verdict == Admissions::Verdict::passed_over) return;
    const auto entry = from_json<Entry>(stored);
    if (verdict == Admissions::Verdict::counts_for_now) {
      if (!firm_) firm_ = all_;
    } else if (entry && firm_) {
      firm_->add(*entry);
    }
    if (entry) all_.add(*entry);
  }

  /// Takes an entry out. False if the rules cannot, and then the fold must be made anew.
  bool forget(const std::string& id) {
    if (!admissions_.has(id)) return true;
    if constexpr (ForgetsEntries<R>) {
      admissions_.forget(id);
      return R::forget(all_.profile, id) && (!firm_ || R::forget(firm_->profile, id));
    }
    return false;
  }

  Profile& profile() {
    if (admissions_.take_overruled()) {
      all_ = *firm_;
      for (const auto& [ending, given_up] : admissions_.given_up()) {
        if (const auto entry = from_json<Entry>(parse_json(given_up.text))) all_.add(*entry);
      }
    }
    all_.conclude();
    return all_.profile;
  }

 private:
  struct Added {
    Profile profile = R::fold({});

    void add(const Entry& entry) { R::add(profile, entry); }
    void conclude() {
      if constexpr (requires { R::conclude(profile); }) R::conclude(profile);
    }
  };

  /// For rules that have only `fold`.
  struct Refolded {
    Profile profile;
    std::vector<Entry> entries;

    void add(const Entry& entry) { entries.push_back(entry); }
    void conclude() { profile = R::fold(merged(entries)); }
  };

  using Sum = std::conditional_t<AddsEntries<R>, Added, Refolded>;

  Admissions admissions_;
  Sum all_;
  /// Without the matches that were given up, once there is one: a sum cannot take them back.
  std::optional<Sum> firm_;
};

}  // namespace sim
