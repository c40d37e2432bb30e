// The one loop that runs rules and bots, for the page, the command line and the tests.
#pragma once

#include "engine/sim/archive.hpp"
#include "engine/sim/thumb.hpp"

namespace sim {

template <Rules R>
struct Match {
  typename R::Setup setup;
  typename R::State state;
  std::vector<std::optional<typename R::Bot>> bots;
  /// Each has the seat of a bot, whose intentions it carries out.
  std::vector<Thumb<R>> thumbs;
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

  void seat_bot(int seat, Skill skill) {
    bots[seat] = R::bot(setup, skill == Skill::thumb ? Skill::expert : skill);
    if constexpr (NeedsHands<R>) {
      std::erase_if(thumbs, [&](const Thumb<R>& thumb) { return thumb.seat == seat; });
      if (skill != Skill::thumb) return;
      thumbs.push_back(Thumb<R>::begin(seat, R::seed(setup), state, inputs));
    }
  }

  void step() {
    for (int seat = 0; seat < static_cast<int>(bots.size()); ++seat) {
      if (bots[seat]) inputs[seat] = think(seat, *bots[seat]);
    }
    if constexpr (NeedsHands<R>) {
      for (Thumb<R>& thumb : thumbs) thumb.watch(inputs);
    }
    events.clear();
    R::step(state, inputs, events);
    ++tick;
  }

  std::optional<Outcome> outcome(int seat) const { return R::outcome(state, seat); }
  std::string hash() const { return sim::hash(state); }

  PENTACADE_FIELDS(Match, setup, state, bots, thumbs, tick, inputs)

 private:
  typename R::Input think(int seat, typename R::Bot& bot) {
    if constexpr (NeedsHands<R>) {
      for (Thumb<R>& thumb : thumbs) {
        if (thumb.seat == seat) return thumb.think(bot);
      }
    }
    const auto& seen = R::observe(state, seat);
    if constexpr (Searches<R>) {
      if (const auto question = R::question(bot, seen)) R::tell(bot, seen, R::search(*question));
    }
    return R::think(bot, seen);
  }
};

}  // namespace sim
