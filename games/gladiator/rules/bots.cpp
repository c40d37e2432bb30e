#include "games/gladiator/rules/bots.hpp"

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"
#include "games/gladiator/rules/strategy.hpp"

namespace gladiator {
namespace {

using sim::Skill;

struct Habits {
  /// Seconds over a turn, and over a choice on the road.
  float turn_seconds = 0;
  float choice_seconds = 0;
  /// The share of blows that it tries to time, and how many ticks it may be off either way.
  float tries_timing = 0;
  int timing_error = 0;
};

constexpr Habits novice_habits{
    .turn_seconds = 2, .choice_seconds = 5, .tries_timing = 0.5F, .timing_error = 16};
constexpr Habits expert_habits{
    .turn_seconds = 2, .choice_seconds = 4, .tries_timing = 1, .timing_error = 9};

/// The novice heals below this percentage of his health.
constexpr int late_healing = 25;
constexpr float remembers_heavy = 0.5F;

/// The rounds that the expert looks ahead.
constexpr int expert_depth = 3;
/// Between a step and the deed.
constexpr float step_seconds = 0.6F;

int health_share(const Run& run) { return health_of(run) * 100 / build_of(run).most_health; }

/// Toward the rearmost coin, or on along the road.
Vec2 heading_of(const Run& run) {
  const Coin* coin = sim::least_by(run.coins, [](const Coin& one) { return one.x; });
  if (coin == nullptr) return {1, 0};
  return sim::clean_stick({coin->x - run.x, coin->z - run.z});
}

void answer_as_novice(Bot& bot, const State& state, Input& input) {
  const Run& run = state.run;
  const auto may = [&](Deed deed) { return bot.constraints.allows(deed) && may_do(state, deed); };
  if (run.scene == Phase::orders) {
    // He walks back in when he has been knocked away.
    if (run.fight.cell < near_cell && bot.constraints.without != Omission::step) input.step = 1;
    if (may(Deed::defend)) input.deed = Deed::defend;
    if (may(Deed::attack)) input.deed = Deed::attack;
    if (may(Deed::heavy) && bot.random.chance(remembers_heavy)) input.deed = Deed::heavy;
    if (health_share(run) < late_healing && may(Deed::heal)) input.deed = Deed::heal;
    input.target = -1;
  } else if (run.scene == Phase::spoils) {
    input.pick = 0;
  } else if (run.scene == Phase::fork) {
    const Path wanted = health_share(run) < 50 ? Path::rest : Path::treasure;
    const std::vector<int> ways = ways_on(run);
    input.pick = *sim::least_by(ways, [&](int lane) {
      const auto path = waypoint_at(run, row_of(run), lane).path;
      return path == wanted ? 0 : path == Path::elite ? 2 : 1;
    });
  } else if (run.scene == Phase::stop) {
    const std::vector<Deal> deals = stop_of(run).deals;
    const bool bold = health_share(run) >= 70 && can_take(run, deals.front());
    input.pick = bold ? 0 : static_cast<int>(deals.size()) - 1;
  } else {
    const auto price_of = [&](Line line) {
      return ware_of(run, line, rank_of(run, line) + 1).price;
    };
    for (const Line line : sim::all_of<Line>) {
      const Line kept = is_weapon(line) ? bot.constraints.weapon.value_or(run.weapon)
                                        : bot.constraints.armour.value_or(run.armour);
      if (line != kept || !can_buy(run, line)) continue;
      if (!input.buy || price_of(line) < price_of(*input.buy)) input.buy = line;
    }
    input.armory = false;
  }
}

void give_order(Bot& bot, const Run& run, Input& input) {
  if (!bot.order) bot.order = best_order(build_of(run), run.fight, bot.constraints, expert_depth);
  Order& order = *bot.order;
  input.target = order.target;
  input.step = std::clamp(order.steps, -1, 1);
  order.steps -= input.step;
  if (input.step != 0) {
    bot.wait = sim::ticks(step_seconds);
    return;
  }
  input.deed = order.deed;
  bot.order.reset();
}

void answer_as_expert(Bot& bot, const State& state, Input& input) {
  const Run& run = state.run;
  if (run.scene == Phase::orders) {
    give_order(bot, run, input);
  } else if (run.scene == Phase::spoils) {
    input.pick = best_relic(run, bot.constraints);
  } else if (run.scene == Phase::fork) {
    input.pick = best_way(run, bot.constraints);
  } else if (run.scene == Phase::stop) {
    input.pick = best_deal(run, bot.constraints);
  } else {
    input.buy = best_purchase(run, bot.constraints);
    input.armory = false;
  }
}

Input mash(Bot& bot, const State& state) {
  sim::Random& random = bot.random;
  Input input{
      .walk = bot.wander, .timing_off = bot.constraints.timing_off, .decision = state.decision};
  if (--bot.wait > 0) return input;
  bot.wait = 6 + random.below(12);
  // Even a masher leans on the key that leads on.
  bot.wander = random.on_circle() + Vec2{0.6F, 0};
  input.press = true;
  input.target = random.below(most_foes);
  const int button = random.below(8);
  const auto line = random.pick<Line>();
  if (button < sim::count_of<Deed>) input.deed = static_cast<Deed>(button);
  if (input.deed && !bot.constraints.allows(*input.deed)) input.deed.reset();
  if (button == 4 && bot.constraints.without != Omission::step)
    input.step = 2 * random.below(2) - 1;
  if (button == 5) input.buy = line;
  if (button == 6) input.equip = line;
  if (button == 7) input.armory = false;
  if (button < 4) input.pick = button;
  return input;
}

void start_thinking(Bot& bot, const State& state) {
  const Habits& habits = bot.skill == Skill::expert ? expert_habits : novice_habits;
  const float seconds =
      state.run.scene == Phase::orders ? habits.turn_seconds : habits.choice_seconds;
  bot.decision = state.decision;
  bot.wait = sim::ticks(seconds * bot.random.between(0.5F, 1.5F));
  const int error = bot.random.below(2 * habits.timing_error + 1) - habits.timing_error;
  bot.lead.reset();
  bot.order.reset();
  if (bot.random.chance(habits.tries_timing)) bot.lead = timing_window / 2 + error;
}

}  // namespace

Bot stand_in(const Setup& setup, Skill skill) {
  return {
      .skill = skill, .random = {~std::uint64_t{setup.run.seed}}, .constraints = setup.constraints};
}

Input think(Bot& bot, const State& state) {
  if (bot.skill == Skill::idle) return {};
  if (bot.skill == Skill::random) return mash(bot, state);
  if (bot.decision != state.decision) start_thinking(bot, state);
  const Run& run = state.run;
  Input input{.timing_off = bot.constraints.timing_off, .decision = state.decision};
  if (run.scene == Phase::road) {
    input.walk = heading_of(run);
  } else if (run.scene == Phase::deed || run.scene == Phase::reply) {
    input.press =
        !run.untimed && bot.lead && !run.landed && impact_of(run) - state.since - 1 == *bot.lead;
  } else if (is_asking(state) && --bot.wait <= 0) {
    bot.wait = sim::ticks(1);
    (bot.skill == Skill::expert ? answer_as_expert : answer_as_novice)(bot, state, input);
  }
  return input;
}

}  // namespace gladiator
