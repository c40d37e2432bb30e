// A fight set up by hand, and played through the real step.
#pragma once

#include <gtest/gtest.h>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/game.hpp"

namespace gladiator {

inline Foe foe_showing(Kind kind, Move move, int health = 200) {
  return {.kind = kind, .health = health, .most_health = 200, .power = 20, .move = move};
}

struct Duel {
  State state{.run = new_run(Mode::campaign, Level::normal, 1)};
  Events events;

  Duel() = default;

  /// He has a wooden sword that does 8, 100 health and 2 stamina.
  explicit Duel(std::vector<Foe> foes, std::vector<Relic> relics = {}) {
    foes.resize(most_foes);
    run().scene = Phase::orders;
    run().gold = 0;
    run().relics = std::move(relics);
    run().fight = {.stamina = 2, .foes = std::move(foes)};
  }

  Run& run() { return state.run; }
  Fight& fight() { return state.run.fight; }
  int dealt(int mark = 0) { return 200 - fight().foes[mark].health; }

  void wear(Line line, int rank) {
    set_rank(run(), line, rank);
    equip(run(), line);
  }

  void tick(Input input = {}) {
    if (input.decision < 0) input.decision = state.decision;
    step(state, input, events);
  }

  /// Ticks until a scene asks something, or the road or the end is reached.
  void settle(const Input& held = {}) {
    for (int ticks = 0; ticks < 2000; ++ticks) {
      if (is_asking(state) || run().scene == Phase::road || is_over(run().scene)) return;
      tick(held);
    }
    ADD_FAILURE() << "It never asked again.";
  }

  void round(Deed deed, int target = 0) {
    tick({.deed = deed, .target = target});
    settle();
  }

  /// Presses when the next blow is this many ticks from landing.
  void press_at(int left, bool fast = false) {
    while (ticks_to_impact(state) != left + 1) tick({.fast = fast});
    tick({.press = true, .fast = fast});
  }

  void walk_on() {
    while (run().scene == Phase::road) tick({.walk = {1, 0}});
    settle();
  }

  int count(EventKind what) const {
    return static_cast<int>(std::count_if(
        events.begin(), events.end(), [what](const Event& event) { return event.what == what; }));
  }
};

}  // namespace gladiator
