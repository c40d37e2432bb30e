#include "games/gladiator/rules/bots.hpp"

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tactics.hpp"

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

/// The expert saves up for each of these in turn, and then improves the last two for ever.
constexpr std::array<Owned, 9> shopping_list{{{Line::sword, 2},
                                              {Line::light, 2},
                                              {Line::sword, 3},
                                              {Line::mace, 1},
                                              {Line::light, 3},
                                              {Line::mace, 2},
                                              {Line::mace, 3},
                                              {Line::sword, 4},
                                              {Line::light, 4}}};

/// The expert's favourites, best first.
constexpr std::array wanted_relics{Relic::phoenix_feather, Relic::hourglass,    Relic::echo_blade,
                                   Relic::ember_oil,       Relic::vampire_fang, Relic::quake_ring,
                                   Relic::grudge_stone,    Relic::bull_horns,   Relic::war_drum,
                                   Relic::throwing_knives, Relic::headsman_hood};

int health_share(const Run& run) { return health_of(run) * 100 / build_of(run).most_health; }

/// Toward the rearmost coin, or on along the road.
Vec2 heading_of(const Run& run) {
  const Coin* coin = sim::least_by(run.coins, [](const Coin& one) { return one.x; });
  if (coin == nullptr) return {1, 0};
  return sim::clean_stick({coin->x - run.x, coin->z - run.z});
}

int path_index(const Run& run, Path wanted) {
  const auto paths = paths_at(run);
  const auto found = std::find(paths.begin(), paths.end(), wanted);
  return static_cast<int>((found == paths.end() ? paths.end() - 1 : found) - paths.begin());
}

void answer_as_novice(const Bot& bot, const State& state, Input& input) {
  const Run& run = state.run;
  const auto may = [&](Deed deed) { return deed != bot.without && may_do(state, deed); };
  if (may(Deed::defend)) input.deed = Deed::defend;
  if (may(Deed::attack)) input.deed = Deed::attack;
  if (health_share(run) < late_healing && may(Deed::heal)) input.deed = Deed::heal;
  if (run.scene == Phase::spoils) input.pick = 0;
  if (run.scene == Phase::fork) {
    input.pick = path_index(run, health_share(run) < 50 ? Path::rest : Path::treasure);
  }
  const auto price_of = [&](Line line) { return ware_of(line, rank_of(run, line) + 1).price; };
  for (const Line line : sim::all_of<Line>) {
    if (can_buy(run, line) && (!input.buy || price_of(line) < price_of(*input.buy))) {
      input.buy = line;
    }
  }
  input.armory = false;
}

Line next_purchase(const Run& run) {
  for (const Owned& wanted : shopping_list) {
    if (rank_of(run, wanted.line) < wanted.rank) return wanted.line;
  }
  return rank_of(run, Line::sword) <= rank_of(run, Line::light) ? Line::sword : Line::light;
}

/// A piece of the best outfit for the coming fight that he is not yet wearing.
std::optional<Line> change_of_gear(const Bot& bot, const State& state) {
  Run trial = state.run;
  Run best = trial;
  std::optional<int> best_prospects;
  for (const Line weapon : {Line::sword, Line::mace, Line::spear}) {
    for (const Line armour : {Line::light, Line::plate}) {
      if (rank_of(trial, weapon) == 0 || rank_of(trial, armour) == 0) continue;
      trial.weapon = weapon;
      trial.armour = armour;
      const int hope = prospects(trial, bot.without);
      if (best_prospects && hope <= *best_prospects) continue;
      best_prospects = hope;
      best = trial;
    }
  }
  if (best.weapon != state.run.weapon) return best.weapon;
  if (best.armour != state.run.armour) return best.armour;
  return std::nullopt;
}

void answer_as_expert(const Bot& bot, const State& state, Input& input) {
  const Run& run = state.run;
  if (run.scene == Phase::orders) {
    const Order order = best_order(build_of(run), run.fight, bot.without);
    input.near = order.near;
    input.deed = order.deed;
    input.target = order.target;
  } else if (run.scene == Phase::spoils) {
    const auto rank = [](Relic relic) {
      return std::find(wanted_relics.begin(), wanted_relics.end(), relic);
    };
    input.pick = static_cast<int>(sim::least_by(run.offer, rank) - run.offer.data());
  } else if (run.scene == Phase::fork) {
    const bool hurt = health_share(run) < (is_boss_fight(run) ? 80 : 65);
    input.pick = path_index(run, hurt ? Path::rest : Path::elite);
  } else if (can_buy(run, next_purchase(run))) {
    input.buy = next_purchase(run);
  } else {
    input.equip = change_of_gear(bot, state);
    input.armory = false;
  }
}

Input mash(Bot& bot, const State& state) {
  sim::Random& random = bot.random;
  Input input{.walk = bot.wander, .timing_off = bot.timing_off, .decision = state.decision};
  if (--bot.wait > 0) return input;
  bot.wait = 6 + random.below(12);
  // Even a masher leans on the key that leads on.
  bot.wander = random.on_circle() + Vec2{0.6F, 0};
  input.press = true;
  input.target = random.below(most_foes);
  const int button = random.below(8);
  const auto line = random.pick<Line>();
  if (button < sim::count_of<Deed>) input.deed = static_cast<Deed>(button);
  if (input.deed == bot.without) input.deed.reset();
  if (button == 4) input.near = !state.run.fight.near;
  if (button == 5) input.buy = line;
  if (button == 6) input.equip = line;
  if (button == 7) input.armory = false;
  if (button < 3) input.pick = button;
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
  if (bot.random.chance(habits.tries_timing)) bot.lead = timing_window / 2 + error;
}

}  // namespace

Bot stand_in(const Setup& setup, Skill skill) {
  return {.skill = skill,
          .random = {~std::uint64_t{setup.run.seed}},
          .timing_off = setup.timing_off,
          .without = setup.without};
}

Input think(Bot& bot, const State& state) {
  if (bot.skill == Skill::idle) return {};
  if (bot.skill == Skill::random) return mash(bot, state);
  if (bot.decision != state.decision) start_thinking(bot, state);
  const Run& run = state.run;
  Input input{.timing_off = bot.timing_off, .decision = state.decision};
  if (run.scene == Phase::road) {
    input.walk = heading_of(run);
  } else if (run.scene == Phase::deed || run.scene == Phase::reply) {
    input.press =
        !bot.timing_off && bot.lead && !run.landed && impact_of(run) - state.since - 1 == *bot.lead;
  } else if (is_asking(state) && --bot.wait <= 0) {
    bot.wait = sim::ticks(1);
    (bot.skill == Skill::expert ? answer_as_expert : answer_as_novice)(bot, state, input);
  }
  return input;
}

}  // namespace gladiator
