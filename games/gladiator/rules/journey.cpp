// Between fights: the spoils, the road and its coins, the map, its stops and the Armory.
#include <utility>

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"

namespace gladiator {
namespace {

/// The share of the gap to the wanted velocity that a tick closes.
constexpr float footing = 0.25F;
/// The foes are upon him here.
constexpr float challenge_mark = -5.5F;

template <class Option>
std::optional<Option> picked(const std::vector<Option>& options, std::optional<int> pick) {
  if (!pick || *pick < 0 || *pick >= static_cast<int>(options.size())) return std::nullopt;
  return options[*pick];
}

void recover(Run& run, int share, Events& events) {
  const int healed = std::min(run.fight.wounds, percent(build_of(run).most_health, share));
  run.fight.wounds = share >= 100 ? 0 : run.fight.wounds - healed;
  if (share >= 100) run.fight.flask_wait = 0;
  if (healed > 0) events.push_back({EventKind::healed, hero, healed});
}

void leave_field(State& state, Events& events) {
  Run& run = state.run;
  const bool first = run.mode == Mode::campaign && run.won == 0;
  const bool earns_relic = first || is_boss_fight(run) || run.path == Path::elite;
  ++run.won;
  run.rested = false;
  run.path.reset();
  run.omen.reset();
  if (opens_act(run)) run.lanes.fill(middle_lane);
  run.fight.foes.clear();
  run.x -= leg_length;
  for (Coin& coin : run.coins) coin.x -= leg_length;
  if (run.mode == Mode::campaign && run.won >= state.acts * fights_in_act) {
    for (const Coin& coin : std::exchange(run.coins, {})) earn(run, coin.worth);
    enter(state, Phase::won, events);
    return;
  }
  recover(run, difficulties[run.level].respite, events);
  if (earns_relic) run.offer = spoils_of(run);
  enter(state, run.offer.empty() ? Phase::road : Phase::spoils, events);
}

void take_relic(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  const auto relic = picked(run.offer, input.pick);
  if (!relic) return;
  run.relics.push_back(*relic);
  run.offer.clear();
  events.push_back({.what = EventKind::took_relic, .relic = *relic});
  enter(state, run.rested ? Phase::armory : Phase::road, events);
}

void reach_waystation(State& state, Events& events) {
  Run& run = state.run;
  run.rested = true;
  run.x = opens_act(run) ? act_gate : waystation;
  run.z = 0;
  run.coins.clear();
  if (opens_act(run)) recover(run, 100, events);
  enter(state, Phase::fork, events);
}

void pick_up_coins(Run& run, Events& events) {
  std::erase_if(run.coins, [&](const Coin& coin) {
    const Vec2 gap{coin.x - run.x, coin.z - run.z};
    if (gap.x * gap.x + gap.y * gap.y > coin_reach * coin_reach) return false;
    earn(run, coin.worth);
    ++run.step;
    events.push_back({EventKind::picked_up, hero, coin.worth});
    return true;
  });
}

void walk(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  state.velocity += (sim::clean_stick(input.walk) * walking_speed - state.velocity) * footing;
  const float start = opens_act(run) ? act_gate : waystation;
  const float back = (run.rested ? start : cell_centres.front().x - leg_length) - 1;
  run.x = std::max(back, run.x + state.velocity.x * sim::tick_seconds);
  run.z =
      std::clamp(run.z + state.velocity.y * sim::tick_seconds, -road_half_width, road_half_width);
  pick_up_coins(run, events);
  if (!run.rested && run.x >= waystation) {
    reach_waystation(state, events);
  } else if (run.x >= challenge_mark) {
    begin_fight(state, events);
  } else if (input.armory == true && may_shop(run)) {
    run.x = start;
    run.z = 0;
    enter(state, Phase::armory, events);
  }
}

void take_path(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  if (!input.pick || !sim::contains(ways_on(run), *input.pick)) return;
  run.lanes[row_of(run)] = *input.pick;
  run.path = waypoint_at(run, row_of(run), *input.pick).path;
  run.offer = stock_of(run);
  enter(state, run.path ? Phase::halt : Phase::armory, events);
}

void leave_halt(State& state, Events& events) {
  enter(state, state.run.path == Path::elite ? Phase::armory : Phase::stop, events);
}

void strike_deal(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  const auto deal = input.pick ? picked(stop_of(run).deals, input.pick) : std::nullopt;
  if (!deal || !can_take(run, *deal)) return;
  take(run, *deal, events);
  if (!deal->stays) run.offer.clear();
  enter(state, deal->stays ? Phase::stop : Phase::armory, events);
}

void shop(State& state, const Input& input, Events& events) {
  Run& run = state.run;
  if (input.buy && buy(run, *input.buy)) {
    // The card now shows the next piece, which is another question.
    ++state.decision;
    ++run.step;
    state.since = 0;
    events.push_back({EventKind::bought});
  } else if (input.equip && equip(run, *input.equip)) {
    ++run.step;
    events.push_back({EventKind::equipped});
  } else if (input.armory == false) {
    enter(state, Phase::road, events);
  }
}

}  // namespace

bool may_shop(const Run& run) {
  return run.scene == Phase::road && run.rested && (run.won > 0 || run.mode == Mode::endless);
}

void step_journey(State& state, const Input& input, Events& events) {
  const Phase scene = state.run.scene;
  if (scene == Phase::cheer && state.since >= cheer_ticks) leave_field(state, events);
  if (scene == Phase::spoils) take_relic(state, input, events);
  if (scene == Phase::road) walk(state, input, events);
  if (scene == Phase::fork) take_path(state, input, events);
  if (scene == Phase::halt && state.since >= halt_ticks) leave_halt(state, events);
  if (scene == Phase::stop) strike_deal(state, input, events);
  if (scene == Phase::armory) shop(state, input, events);
}

}  // namespace gladiator
