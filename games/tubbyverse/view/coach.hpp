// Teaches one seat each move in play, when it first matters and until it has been used.
#pragma once

#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

/// It gives one lesson at a time, each at most once a match, with a rest between them.
class Coach {
 public:
  void begin() { match_ = {}; }
  void follow(const State& state, int seat, std::span<const Event> events);
  void learn(Hint hint) { learnt_[hint] = true; }

  std::optional<Hint> hint() const { return match_.hint; }
  std::vector<Hint> learnt() const;

 private:
  void notice(const State& state, int seat, std::span<const Event> events);
  bool is_over(const State& state, int seat) const;
  bool is_due(const State& state, int seat, Hint hint) const;

  /// Times are of `State::clock`.
  struct Match {
    std::optional<Hint> hint;
    int since = 0;
    int rests_until = 0;
    int next_answer = 0;
    sim::Table<Hint, bool> given;
  };

  Match match_;
  /// These last from match to match.
  sim::Table<Hint, bool> learnt_;
  sim::Table<Hint, int> times_given_;
};

}  // namespace tubbyverse
