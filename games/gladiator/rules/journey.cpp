// Between fights: the spoils, the road and its coins, the forks and the Armory.
#include <utility>

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"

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
  if (share >= rest_share) run.fight.flask_wait = 0;
  if (healed > 0) events.push_back({EventKind::healed, hero, healed});
}

void leave_field(State& state, Events& events) {
  Run& run = state.run;
  const bool first = run.mode == Mode::campaign && opens_act(run);
  const bool earns_relic = first || is_boss_fight(run) || run.path == Path::elite;
  ++run.won;
  run.rested = false;
  run.path.reset();
  run.fight.foes.clear();
  run.x -= leg_length;
  for (Coin& coin : run.coins) coin.x -= leg_length;
  if (run.mode == Mode::campaign && run.won >= state.acts * fights_in_act) {
    for (const Coin& coin : std::exchange(run.coins, {})) earn(run, coin.worth);
    enter(state, Phase::won, events);
    return;
  }
  recover(run, difficulties[run.level].respite, events);
  if (earns_relic) run.offer = relics_offered(run);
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
  enter(state, paths_at(run).empty() ? Phase::armory : Phase::fork, events);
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
  const float back = (run.rested ? start : far_mark - leg_length) - 1;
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
  run.path = picked(paths_at(run), input.pick);
  if (!run.path) return;
  enter(state, Phase::halt, events);
  if (run.path == Path::rest) recover(run, rest_share, events);
  if (run.path == Path::treasure) {
    earn(run, treasure_of(run));
    events.push_back({EventKind::picked_up, hero, treasure_of(run)});
  }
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
  if (scene == Phase::halt && state.since >= halt_ticks) enter(state, Phase::armory, events);
  if (scene == Phase::armory) shop(state, input, events);
}

}  // namespace gladiator
