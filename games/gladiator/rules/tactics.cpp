#include "games/gladiator/rules/tactics.hpp"

#include <utility>

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// Costs are in points of his health.
constexpr float death = 1e6F;
/// How many of a round's orders it follows into the next.
constexpr std::size_t followed = 4;
constexpr int longest_trial = 30;

/// What it reckons on for the rounds beyond those that it plays: the share of the foes' blows that
/// he will take, and his damage in a round as a multiple of his weapon's.
constexpr float blows_taken = 0.18F;
constexpr float usual_damage = 1.35F;

float as_float(int whole) { return static_cast<float>(whole); }

/// What a foe does to him in a round, on average.
float menace_of(const Foe& foe) {
  const auto pattern = facts_of(foe.kind).patterns[foe.phase];
  int shares = 0;
  for (const Move move : pattern) {
    const MoveFacts& facts = facts_of(move);
    // Help for its side is worth about a blow.
    shares += facts.share > 0 ? facts.share * facts.hits : facts.breakable ? 100 : 0;
  }
  return as_float(foe.power) * as_float(shares) * as_float(100 + foe.fury) /
         (1e4F * static_cast<float>(pattern.size()));
}

/// The rounds of his blows that a foe has left in it, after what its statuses will take.
float rounds_in(const Build& build, const Foe& foe) {
  const float pace = as_float(build.damage) * usual_damage;
  const float bleeding = as_float(foe.bleeding) * std::min(3.0F, as_float(foe.bleeding + 1) / 2);
  const float burning = as_float(toll_of(build, foe, Status::burn) * std::min(3, foe.burning));
  const float exposed = 0.25F * pace * as_float(std::min(2, foe.exposed));
  return 0.35F + std::max(0.0F, as_float(foe.health) - bleeding - burning - exposed) / pace;
}

/// His wounds, and a guess at those to come. Lower is better.
float outlook_of(const Build& build, const Fight& fight) {
  std::array<std::pair<float, float>, most_foes> menace_and_rounds{};
  std::size_t living = 0;
  float all_menace = 0;
  float boss_rounds = death;
  float relief = 0;
  for (const Foe& foe : fight.foes) {
    if (!foe.alive()) continue;
    const float menace = menace_of(foe) * blows_taken;
    menace_and_rounds[living++] = {menace, rounds_in(build, foe)};
    if (is_boss(foe.kind)) boss_rounds = rounds_in(build, foe);
    all_menace += menace;
    relief += menace * (0.3F * as_float(std::min(2, foe.weakened)) - (foe.eager ? 0.3F : 0));
  }
  // He takes first whoever does most for its health, and minions fall with their boss.
  std::stable_sort(menace_and_rounds.begin(), menace_and_rounds.begin() + living,
                   [](auto a, auto b) { return a.first * b.second > b.first * a.second; });
  float rounds = 0;
  float to_come = 0;
  for (std::size_t index = 0; index < living; ++index) {
    rounds += menace_and_rounds[index].second;
    to_come += menace_and_rounds[index].first * rounds;
  }
  to_come = std::min(to_come, all_menace * boss_rounds);
  const float health = as_float(build.most_health);
  const float flask =
      health * 0.17F * as_float(fight.flask_wait) / as_float(build.flask_rounds + 1);
  const float cost = as_float(fight.wounds) + flask + (fight.feather_spent ? health * 0.6F : 0);
  if (living == 0) return cost;
  // In rounds of his blows: what he has in hand, less what hampers him.
  const float edge = 0.3F * as_float(std::min(fight.stamina, 3)) + as_float(fight.primed) / 110 -
                     as_float((near_cell - fight.cell) * build.handling.step_loss) / 110 -
                     0.25F * as_float(std::min(2, fight.weakened)) -
                     0.3F * as_float(std::min(2, fight.exposed) + fight.stunned);
  const float tolls = as_float(fight.bleeding) * std::min(3.0F, as_float(fight.bleeding + 1) / 2) +
                      as_float(toll_of(build, fight, Status::burn) * std::min(3, fight.burning));
  // Health is dearer as it runs out, and a round's delay costs a little by itself.
  const float peril = std::max(0.0F, as_float(fight.wounds) + tolls - 0.7F * health);
  return cost + peril + tolls + to_come - relief - std::min(edge, rounds * 0.6F) * all_menace +
         rounds * health * 0.004F;
}

struct Trial {
  Order order;
  Fight fight;
  float cost = 0;
};

void play_round(const Build& build, Fight& fight, const Order& order) {
  Combat combat(build, fight, nullptr);
  combat.play_order(order);
  combat.play_replies();
  if (!is_lost(build, fight) && !is_won(fight)) combat.end_round(nullptr);
}

bool is_decided(const Build& build, const Fight& fight) {
  return is_lost(build, fight) || is_won(fight);
}

Trial search(const Build& build, const Fight& fight, const Constraints& constraints, int depth) {
  const std::size_t kept = depth > 1 ? followed : 1;
  std::vector<Trial> best;
  Trial trial;
  for (const Order& order : orders_in(build, fight, constraints)) {
    trial.order = order;
    trial.fight = fight;
    play_round(build, trial.fight, order);
    trial.cost = outlook_of(build, trial.fight);
    // If he must fall, the later the better.
    if (is_lost(build, trial.fight)) trial.cost += death * as_float(depth);
    if (best.size() == kept && trial.cost >= best.back().cost) continue;
    if (best.size() == kept) best.pop_back();
    const auto cheaper = [](const Trial& a, const Trial& b) { return a.cost < b.cost; };
    best.insert(std::upper_bound(best.begin(), best.end(), trial, cheaper), trial);
  }
  for (Trial& one : best) {
    if (depth == 1 || is_decided(build, one.fight)) continue;
    // What is sure counts for a little more than what hangs on a foe's keeping to its pattern.
    one.cost = 0.1F * one.cost + 0.9F * search(build, one.fight, constraints, depth - 1).cost;
  }
  return *sim::least_by(best, [](const Trial& one) { return one.cost; });
}

}  // namespace

std::vector<Order> orders_in(const Build& build, const Fight& fight,
                             const Constraints& constraints) {
  std::vector<Order> orders;
  const int reach = constraints.without == Omission::step ? 0 : build.steps - fight.steps;
  const auto add = [&](int steps, const Fight& placed) {
    for (const Deed deed : sim::all_of<Deed>) {
      if (!constraints.allows(deed) || !can_do(placed, deed)) continue;
      for (int target = 0; target < most_foes; ++target) {
        if (!fight.foes[target].alive()) continue;
        orders.push_back({steps, deed, target});
        if (!is_blow(deed)) break;
      }
    }
  };
  add(0, fight);
  for (const int way : {-1, 1}) {
    Fight placed = fight;
    for (int steps = 1; steps <= reach && can_step(build, placed, way); ++steps) {
      Combat(build, placed, nullptr).step(way, living_target(placed, -1));
      add(steps * way, placed);
    }
  }
  return orders;
}

Order best_order(const Build& build, const Fight& fight, const Constraints& constraints,
                 int depth) {
  return search(build, fight, constraints, depth).order;
}

float cost_of_fight(const Build& build, std::vector<Foe> foes, const Constraints& constraints) {
  // A little hurt, with the flask empty and the crowd lukewarm, as a fight mostly finds him.
  Fight fight{.wounds = build.most_health / 4,
              .flask_wait = build.flask_rounds / 2,
              .favour = favour.after_ovation};
  Combat(build, fight, nullptr).begin(std::move(foes));
  for (int round = 0; round < longest_trial && !is_decided(build, fight); ++round) {
    fight = search(build, fight, constraints, 1).fight;
  }
  if (is_won(fight)) Combat(build, fight, nullptr).celebrate();
  return outlook_of(build, fight) / as_float(build.most_health);
}

}  // namespace gladiator
