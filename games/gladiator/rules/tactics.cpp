#include "games/gladiator/rules/tactics.hpp"

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

constexpr int longest_trial = 40;
constexpr int death = -100'000'000;
/// In hundredths of a percent of his health: a round's delay, and a round of waiting for the flask.
constexpr int round_cost = 60;
constexpr int flask_cost = 250;

/// What a foe does to him in a round, on average.
int menace_of(const Foe& foe) {
  const auto pattern = facts_of(foe.kind).patterns[foe.phase];
  int shares = 0;
  for (const Move move : pattern) {
    const MoveFacts& facts = facts_of(move);
    // Help for its side is worth about a blow.
    shares += facts.share > 0 ? facts.share * facts.hits : facts.breakable ? 100 : 0;
  }
  return percent(foe.power, percent(shares, 100 + foe.fury)) / static_cast<int>(pattern.size());
}

void play_round(const Build& build, Fight& fight, const Order& order) {
  Combat combat(build, fight, nullptr);
  if (order.near != fight.near) combat.step(order.target);
  if (is_won(fight)) return;
  combat.perform(order.deed, living_target(fight, order.target), false);
  for (int mark = 0; mark < most_foes && !is_lost(build, fight); ++mark) {
    if (takes_turn(fight.foes[mark])) combat.reply(mark, false);
  }
  if (!is_lost(build, fight)) combat.end_round(nullptr);
}

template <class Visit>
void each_order(const Build& build, const Fight& fight, std::optional<Deed> without, Visit visit) {
  for (const bool steps : {false, true}) {
    if (steps && !can_step(build, fight)) continue;
    const int stamina = fight.stamina - (steps ? build.step_stamina : 0);
    for (const Deed deed : sim::all_of<Deed>) {
      if (deed == without || !can_do(fight, deed)) continue;
      if (deed == Deed::heavy && stamina < heavy_stamina) continue;
      for (int target = 0; target < most_foes; ++target) {
        if (!fight.foes[target].alive()) continue;
        visit(Order{fight.near != steps, deed, target});
        if (!is_blow(deed)) break;
      }
    }
  }
}

/// The order that looks best at a glance: what it spares him now, and the foes that it wears down.
Order by_eye(const Build& build, const Fight& fight, std::optional<Deed> without) {
  std::array<int, most_foes> menace{};
  int all_menace = 0;
  for (int mark = 0; mark < most_foes; ++mark) {
    if (fight.foes[mark].alive()) menace[mark] = menace_of(fight.foes[mark]);
    all_menace += menace[mark];
  }
  Fight placed = fight;
  Order best{fight.near};
  std::optional<float> best_gain;
  each_order(build, fight, without, [&](const Order& order) {
    placed.near = order.near;
    const Foe& target = fight.foes[order.target];
    const bool heavy = order.deed == Deed::heavy;
    const int dealt =
        !is_blow(order.deed)
            ? 0
            : std::min(target.health, damage_dealt(build, placed, order.deed, order.target));
    const bool stops = dealt == target.health || (heavy && would_break(target));
    int taken = 0;
    for (int mark = 0; mark < most_foes; ++mark) {
      const Foe& foe = fight.foes[mark];
      const bool aimed = mark == order.target;
      const bool counters = aimed && dealt > 0 && order.near && foe.move == Move::riposte;
      if (foe.alive() && !(aimed && stops) && (counters || reaches(placed, foe))) {
        taken += damage_shown(build, foe) * facts_of(foe.move).hits;
      }
    }
    if (order.deed == Deed::defend) taken = percent(taken, defended_share);
    const int healed = order.deed == Deed::heal ? healing_of(build, fight) : 0;
    const float blows = static_cast<float>(dealt) / static_cast<float>(build.damage);
    const float urgency = static_cast<float>(menace[order.target] * build.damage) /
                          static_cast<float>(target.health + build.damage);
    const float gain =
        (blows - (heavy ? 0.6F : 0)) * (static_cast<float>(all_menace) * 0.8F + urgency + 1) +
        static_cast<float>(healed) * 0.7F - static_cast<float>(taken) -
        (fight.wounds + taken - healed >= build.most_health ? 1e7F : 0);
    if (best_gain && gain <= *best_gain) return;
    best_gain = gain;
    best = order;
  });
  return best;
}

/// Plays the fight out by eye, and says how well he is left.
int play_out(const Build& build, Fight& fight, std::optional<Deed> without) {
  int rounds = 0;
  for (; rounds < longest_trial && !is_won(fight) && !is_lost(build, fight); ++rounds) {
    play_round(build, fight, by_eye(build, fight, without));
  }
  if (is_won(fight) && !is_lost(build, fight)) {
    const int hurt = fight.wounds * 10'000 / build.most_health;
    return -hurt - rounds * round_cost - fight.flask_wait * flask_cost;
  }
  int left = 0;
  for (const Foe& foe : fight.foes) left += foe.health;
  return death - left;
}

}  // namespace

Order best_order(const Build& build, const Fight& fight, std::optional<Deed> without) {
  Order best{fight.near};
  std::optional<int> best_worth;
  Fight trial;
  each_order(build, fight, without, [&](const Order& order) {
    trial = fight;
    play_round(build, trial, order);
    const int worth = play_out(build, trial, without);
    if (best_worth && worth <= *best_worth) return;
    best_worth = worth;
    best = order;
  });
  return best;
}

int prospects(const Run& run, std::optional<Deed> without) {
  const Build build = build_of(run);
  Fight fight = run.fight;
  Combat(build, fight, nullptr).begin(foes_awaiting(run));
  return play_out(build, fight, without);
}

}  // namespace gladiator
