// A match set up for a test: every seat is a person who does only what the test says.
#pragma once

#include <gtest/gtest.h>

#include "engine/sim/match.hpp"
#include "games/dude/rules/game.hpp"

namespace dude {

struct Party {
  sim::Match<Rules> match;
  /// Everything that has happened so far.
  Events history;

  explicit Party(Mode mode, int seats = 2, const Kit& kit = {}, std::uint32_t seed = 1) {
    Setup setup{.mode = mode, .level = Level::normal, .seed = seed, .secret = seed};
    setup.entrants.assign(seats, {.kit = kit});
    match = sim::Match<Rules>::begin(setup);
    run(tuning::intro_ticks);
  }

  Seen& seen() { return match.state.seen; }
  Player& player(int seat = 0) { return seen().players[seat]; }
  Body& body(int seat = 0) { return player(seat).body; }
  Villain& villain() { return seen().get<House>().villain; }
  Guest& guest(int seat = 0) { return seen().get<House>().guests[seat]; }
  void put(int seat, Vec2 at) { body(seat) = {.position = lift(at)}; }

  void run(int ticks, const Input& input = {}) {
    for (; ticks > 0; --ticks) {
      match.inputs[0] = input;
      match.step();
      history.insert(history.end(), match.events.begin(), match.events.end());
    }
  }
  void press(const Input& input) { run(1, input); }

  /// Tells whether it came true within `seconds`.
  template <class Condition>
  bool run_until(Condition condition, double seconds = 30) {
    for (int left = sim::ticks(seconds); left > 0 && !condition(); --left) run(1);
    return condition();
  }

  int count(EventKind what) const {
    return static_cast<int>(std::count_if(history.begin(), history.end(),
                                          [&](const Event& event) { return event.what == what; }));
  }
};

inline Kit kit_with(Shoes shoes) { return {.shoes = shoes}; }

inline Kit kit_with(Ability ability) {
  Kit kit;
  kit.abilities[ability] = true;
  return kit;
}

inline Kit kit_with(Booster booster) {
  Kit kit;
  kit.boosters[booster] = 1;
  return kit;
}

}  // namespace dude
