// A fight in which the test works every seat.
#pragma once

#include <gtest/gtest.h>

#include "engine/sim/match.hpp"
#include "games/tubbyverse/rules/game.hpp"

namespace tubbyverse {

inline Setup setup_of(const std::string& mode, std::vector<sim::Setting> settings = {}) {
  return *Rules::practice({mode, "normal", 1, std::move(settings)});
}

struct Bout {
  State state;
  Events events;

  /// With no pickups, and fighters of the plain build with blades and bursts, whose skills do
  /// nothing special to a foe.
  explicit Bout(const std::string& mode = "duel") {
    tubbyverse::Setup setup = setup_of(mode);
    setup.laid.clear();
    for (Entrant& entrant : setup.entrants) {
      entrant.look.build = Build::plain;
      entrant.element = Element::spirit;
      entrant.family = Family::blade;
      entrant.shape = entrant.finisher_shape = Shape::burst;
    }
    state = start(setup);
  }

  Entrant& entrant(int seat) { return state.setup.entrants[seat]; }
  Fighter& operator[](int seat) { return state.fighters[seat]; }

  /// Stands the first two seats this far apart, about the middle.
  Bout& apart(float metres) {
    state.fighters[0].position = {-metres / 2, 0};
    state.fighters[1].position = {metres / 2, 0};
    return *this;
  }

  void press(const Input& first, const Input& second = {}) {
    std::vector<Input> inputs(state.fighters.size());
    inputs[0] = first;
    inputs[1] = second;
    step(state, inputs, events);
  }

  void wait(int ticks, const Input& held = {}) {
    for (; ticks > 0; --ticks) press(held);
  }

  /// Both seats keep up their inputs.
  void hold(int ticks, const Input& first, const Input& second) {
    for (; ticks > 0; --ticks) press(first, second);
  }

  /// Three presses, each well before the last blow is over.
  void combo() {
    for (int blow = 0; blow < 3; ++blow) {
      press({.strike = true});
      wait(blow == 0 ? 5 : 12);
    }
  }

  int count(EventKind what) const {
    return static_cast<int>(std::count_if(events.begin(), events.end(),
                                          [&](const Event& event) { return event.what == what; }));
  }
};

}  // namespace tubbyverse
