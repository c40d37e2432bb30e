// A fight set up by hand, and played through the real step.
#pragma once

#include <gtest/gtest.h>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/game.hpp"

namespace gladiator {

inline Foe foe_showing(Kind kind, Move move, int health = 200) {
  return {.kind = kind, .health = health, .most_health = 200, .power = 20, .move = move};
}

inline const Foe dummy = foe_showing(Kind::orc, Move::stunned);

struct Duel {
  State state{.run = new_run({.seed = 1})};
  Events events;

  Duel() = default;

  /// He has a wooden sword that does 8, 100 health and 2 stamina.
  explicit Duel(std::vector<Foe> foes, std::vector<Relic> relics = {}) {
    foes.resize(most_foes);
    run().scene = Phase::orders;
    run().gold = 0;
    run().relics = std::move(relics);
    run().fight = {.stamina = 2, .foes = std::move(foes)};
    int cell = front_cell;
    for (Foe& one : fight().foes) one.cell = cell++;
    stand_on(near_cell);
  }

  /// Puts him there before the foes have aimed.
  void stand_on(int cell) {
    fight().cell = cell;
    for (Foe& one : fight().foes) take_aim(one, cell);
  }

  Run& run() { return state.run; }
  Foe& foe(int mark = 0) { return fight().foes[mark]; }
  Fight& fight() { return state.run.fight; }
  int dealt(int mark = 0) { return 200 - foe(mark).health; }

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

  /// Ticks until his deed has landed, and no further.
  void act(Deed deed, int target = 0) {
    tick({.deed = deed, .target = target});
    while (run().scene == Phase::deed && !run().landed) tick();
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
