#include "games/gladiator/rules/phases.hpp"

#include "games/gladiator/rules/renown.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {

Run new_run(Run run) {
  const ChampionFacts& champion = facts_of(run.champion);
  run.edition = current_edition;
  run.weapon = champion.weapon;
  run.armour = champion.armour;
  run.owned = {{run.weapon, 1}, {run.armour, 1}};
  run.gold = run.mode == Mode::endless ? endless_purse : champion.purse;
  if (run.mode == Mode::endless) {
    run.scene = Phase::spoils;
    run.offer = spoils_of(run);
  }
  return run;
}

State start(const Setup& setup) { return {.run = setup.run, .acts = setup.acts}; }

void enter(State& state, Phase scene, Events& events) {
  assert(!is_over(state.run.scene));
  state.run.scene = scene;
  state.run.landed = false;
  ++state.run.step;
  ++state.decision;
  state.since = 0;
  state.press = Press::none;
  state.velocity = {};
  events.push_back({EventKind::entered});
}

bool is_asking(const State& state) {
  const Phase scene = state.run.scene;
  const bool chooses = sim::is_among(scene, Phase::fork, Phase::stop, Phase::armory, Phase::spoils);
  return scene == Phase::orders ||
         ((chooses || may_shop(state.run)) && state.since >= settle_ticks);
}

void step(State& state, const Input& input, Events& events) {
  if (is_over(state.run.scene)) return;
  // A blow under way keeps the numbers that were shown for it.
  if (!sim::is_among(state.run.scene, Phase::deed, Phase::reply)) {
    state.run.untimed = input.timing_off;
  }
  state.fast = input.fast;
  // An answer to an earlier question, such as a second tap, is dropped.
  const bool answers = input.decision == state.decision && is_asking(state);
  const Input heard = answers ? input : Input{.walk = input.walk, .press = input.press};
  state.since = std::min(greatest, state.since + 1);
  ++state.run.ticks;
  if (is_fighting(state.run.scene)) {
    step_fight(state, heard, events);
  } else {
    step_journey(state, heard, events);
  }
}

std::optional<sim::Outcome> outcome_of(const State& state) {
  if (!is_over(state.run.scene)) return std::nullopt;
  return state.run.scene == Phase::won ? sim::Outcome::win : sim::Outcome::loss;
}

}  // namespace gladiator
