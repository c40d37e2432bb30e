// The rules settle a whole blow in one tick. This spreads its events over the next few, so that
// each cut, number and status is seen by itself.
#pragma once

#include <span>

#include "games/gladiator/rules/events.hpp"
#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// Ticks between the cuts of a flurry, and between two numbers on one body.
inline constexpr int number_gap = 8;

class Timeline {
 public:
  /// Takes a tick's events, and gives those to show now. Once the run is over, none waits.
  Events advance(const Run& run, std::span<const Event> events);

 private:
  struct Waiting {
    Event event;
    int ticks = 0;
  };

  void schedule(const Run& run, std::span<const Event> events);

  std::vector<Waiting> waiting_;
};

}  // namespace gladiator
