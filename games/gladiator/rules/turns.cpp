// A fight in time: orders, his deed, each foe's reply, and the presses that turn a blow.
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"

namespace gladiator {
namespace {

constexpr int coins_in_drop = 4;
constexpr std::size_t most_coins = 48;

Met& record_of(Run& run, Kind kind) {
  Met* met = sim::find_if(run.met, [&](const Met& one) { return one.kind == kind; });
  return met ? *met : run.met.emplace_back(Met{kind});
}

/// Scatters gold on the road from `x` on.
void drop(Run& run, int gold, float x) {
  sim::Random dice = dice_for(run, Roll::coins, static_cast<int>(run.coins.size()));
  for (int left = std::min(gold, coins_in_drop); left > 0; --left) {
    const int worth = gold / left;
    gold -= worth;
    const float along = dice.between(0, 3.5F);
    const float across = dice.between(-road_half_width, road_half_width);
    if (run.coins.size() < most_coins) run.coins.push_back({x + along, across, 0});
    run.coins.back().worth = std::min(greatest, run.coins.back().worth + worth);
  }
}

void win(State& state, Events& events) {
  Run& run = state.run;
  Combat(build_of(run), run.fight, &events).celebrate();
  const int tip = percent(percent(favour.tip_gold, growth_of(run).gold), run.fight.favour);
  drop(run, tip, cell_centres.back().x);
  events.push_back({EventKind::tipped, hero, tip});
  run.fight.favour /= 2;
  enter(state, Phase::cheer, events);
}

/// Runs `change` on the fight, and then takes the gold and the kills from what it told.
template <class Change>
void resolve(Run& run, Events& events, Change&& change) {
  const std::size_t first = events.size();
  const Build build = build_of(run);
  change(Combat(build, run.fight, &events));
  for (std::size_t index = first; index < events.size(); ++index) {
    const Event& event = events[index];
    if (event.what == EventKind::damaged && event.who == hero) {
      run.bane = event.blow == Blow::bleed  ? std::optional(Status::bleed)
                 : event.blow == Blow::burn ? std::optional(Status::burn)
                                            : std::nullopt;
    }
    if (event.what == EventKind::ovation) earn(run, event.amount);
    if (event.what == EventKind::summoned) record_of(run, run.fight.foes[event.who].kind);
    if (event.what != EventKind::slain) continue;
    Met& met = record_of(run, run.fight.foes[event.who].kind);
    met.slain = std::min(greatest, met.slain + 1);
    drop(run, event.amount, cell_centres[run.fight.foes[event.who].cell].x);
  }
  run.x = cell_centres[run.fight.cell].x;
  ++run.step;
}

void take_orders(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  const int way = std::clamp(input.step, -1, 1);
  if (way != 0 && can_step(build_of(run), run.fight, way)) {
    const int target = living_target(run.fight, input.target);
    resolve(run, events, [&](Combat combat) { combat.step(way, target); });
  }
  if (is_won(run.fight)) {
    win(state, events);
  } else if (input.deed && may_do(state, *input.deed)) {
    run.deed = *input.deed;
    run.mark = living_target(run.fight, input.target);
    enter(state, Phase::deed, events);
  }
}

void time_press(State& state, const Input& input, Events& events) {
  if (!input.press || state.press != Press::none) return;
  const std::optional<int> left = ticks_to_impact(state);
  if (!left || *left > timing_ring) return;
  state.press = *left < window_of(state) ? Press::good : Press::early;
  events.push_back({EventKind::pressed, hero, state.press == Press::good ? 1 : 0});
}

void land(State& state, Events& events) {
  Run& run = state.run;
  const bool his = run.scene == Phase::deed;
  const bool timed = state.press == Press::good;
  if (timed) run.well_timed = std::min(greatest, run.well_timed + 1);
  run.landed = true;
  state.since = 0;
  resolve(run, events, [&](Combat combat) {
    if (his) {
      combat.perform(run.deed, run.mark, timed);
    } else {
      combat.reply(run.mark, timed);
    }
  });
}

void pass_turn(State& state, Events& events) {
  Run& run = state.run;
  const Build build = build_of(run);
  if (!is_lost(build, run.fight) && !is_won(run.fight)) {
    if (const int next = next_to_reply(run.fight); next >= 0) {
      run.mark = next;
      enter(state, Phase::reply, events);
      return;
    }
    sim::Random dice = dice_for(run, Roll::moves, run.fight.round);
    resolve(run, events, [&](Combat combat) { combat.end_round(&dice); });
  }
  if (is_lost(build, run.fight)) {
    enter(state, Phase::lost, events);
  } else if (is_won(run.fight)) {
    win(state, events);
  } else {
    enter(state, Phase::orders, events);
  }
}

}  // namespace

bool may_do(const State& state, Deed deed) {
  return state.run.scene == Phase::orders && can_do(state.run.fight, deed);
}

int impact_of(const Run& run) {
  if (run.scene == Phase::deed) return deed_ticks[run.deed];
  const bool harmless = facts_of(run.fight.foes[run.mark].move).reach == Reach::none;
  return harmless ? gesture_ticks : blow_ticks;
}

std::optional<int> ticks_to_impact(const State& state) {
  const Run& run = state.run;
  const bool strikes = run.scene == Phase::deed && is_blow(run.deed) &&
                       damage_dealt(build_of(run), run.fight, run.deed, run.mark) > 0;
  const bool struck = run.scene == Phase::reply && reaches(run.fight, run.fight.foes[run.mark]);
  if (run.untimed || run.landed || !(strikes || struck)) return std::nullopt;
  return impact_of(run) - state.since;
}

void begin_fight(State& state, Events& events) {
  Run& run = state.run;
  resolve(run, events, [&](Combat combat) { combat.begin(foes_awaiting(run)); });
  for (const Foe& foe : run.fight.foes) {
    if (foe.alive()) record_of(run, foe.kind);
  }
  run.z = 0;
  run.coins.clear();
  enter(state, Phase::muster, events);
}

void step_fight(State& state, const Input& input, Events& events) {
  const Run& run = state.run;
  if (run.scene == Phase::muster) {
    if (state.since >= muster_ticks) enter(state, Phase::orders, events);
  } else if (run.scene == Phase::orders) {
    take_orders(state, input, events);
  } else if (!run.landed) {
    time_press(state, input, events);
    if (state.since >= impact_of(run)) land(state, events);
  } else if (state.since >= recovery_ticks) {
    pass_turn(state, events);
  }
}

}  // namespace gladiator
