// The one loop that runs rules and bots, for the page, the command line and the tests.
#pragma once

#include "engine/sim/archive.hpp"
#include "engine/sim/rules.hpp"

namespace sim {

template <Rules R>
struct Match {
  typename R::Setup setup;
  typename R::State state;
  std::vector<std::optional<typename R::Bot>> bots;
  int tick = 0;

  /// What each person wants of the next tick. A seated bot overwrites its own.
  std::vector<typename R::Input> inputs;
  /// What the last tick did.
  std::vector<typename R::Event> events;

  static Match begin(const typename R::Setup& setup) {
    Match match{.setup = setup, .state = R::start(setup), .bots = R::seats(setup)};
    match.inputs.resize(match.bots.size());
    return match;
  }

  void seat_bot(int seat, Skill skill) { bots[seat] = R::bot(setup, skill); }

  void step() {
    for (int seat = 0; seat < static_cast<int>(bots.size()); ++seat) {
      if (!bots[seat]) continue;
      const auto& seen = R::observe(state, seat);
      if constexpr (Ponders<R>) {
        if (const auto question = R::question(*bots[seat], seen)) {
          R::tell(*bots[seat], seen, R::ponder(*question));
        }
      }
      inputs[seat] = R::think(*bots[seat], seen);
    }
    events.clear();
    R::step(state, inputs, events);
    ++tick;
  }

  std::optional<Outcome> outcome(int seat) const { return R::outcome(state, seat); }
  std::string hash() const { return sim::hash(state); }

  PENTACADE_FIELDS(Match, setup, state, bots, tick, inputs)
};

}  // namespace sim
