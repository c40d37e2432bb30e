// Passes the player's taps on to the scene that asks, so that none is lost and none is a slip.
#pragma once

#include "engine/sim/archive.hpp"
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

/// A burst of taps that began before the scene first asked, or that repeats a purchase, is dropped
/// to its end. Any other tap just after a purchase waits its turn.
class Answers {
 public:
  void tap(const Command& answer) { tapped_ = answer; }
  /// The answer for this tick, or an empty one. `clock` counts ticks.
  Command take(const State& state, int clock);

 private:
  std::optional<Command> tapped_;
  std::optional<Command> waiting_;
  /// The scene that has had an answer, while it lasts.
  std::optional<Phase> answered_;
  /// The last tap that was dropped, archived, and when its burst is over.
  sim::Bytes dropped_;
  int burst_ends_ = 0;
};

}  // namespace gladiator
