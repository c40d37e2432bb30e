// Teaches each control in play, at the first moment that it is of use, until it has been used.
#pragma once

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

class Coach {
 public:
  void notice(const State& state, const Event& event);
  void notice_targeting() { learnt_[Hint::target] = true; }
  /// Picks the lesson for the run as it now stands.
  void review(const State& state, int target);
  const std::optional<Lesson>& lesson() const { return lesson_; }

 private:
  std::optional<Lesson> advice(const State& state, int target) const;
  /// One that is on him or on a foe, and has not been explained.
  std::optional<Status> new_status(const Fight& fight) const;

  std::optional<Lesson> lesson_;
  /// The status that the lesson explains, if it does.
  std::optional<Status> topic_;
  /// These last from run to run.
  sim::Table<Hint, bool> learnt_;
  sim::Table<Status, bool> explained_;
};

}  // namespace gladiator
