// Hurries a match through a stretch in which only bots are playing.
#pragma once

#include "engine/sim/match.hpp"

namespace sim {

/// Rules that can ask for it, as when the people who are out want the result.
template <class R>
concept Skips = requires(const typename R::State& state) { R::is_skipping(state); };

/// Runs up to `most` steps in no time: `Match::tick`, by which inputs are counted, stands still.
/// Tells whether there were any, and then the match's events are those of the last.
template <Rules R>
bool skip_ahead([[maybe_unused]] Match<R>& match, [[maybe_unused]] int most) {
  if constexpr (Skips<R>) {
    const int tick = match.tick;
    while (match.tick < tick + most && R::is_skipping(match.state)) match.step();
    return std::exchange(match.tick, tick) != tick;
  }
  return false;
}

}  // namespace sim
