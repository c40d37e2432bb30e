// Teaches each control in play, at the first moment that it is of use, until it has been used.
#pragma once

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

/// The page puts the key, or a word for a tap, before it.
std::string lesson_of(Hint hint);

class Coach {
 public:
  void notice(const State& state, const Event& event);
  void notice_targeting() { learnt_[Hint::target] = true; }
  std::optional<Hint> hint(const State& state, int target) const;

 private:
  std::optional<Hint> advice(const State& state, int target) const;

  /// These last from run to run.
  sim::Table<Hint, bool> learnt_;
};

}  // namespace gladiator
