#include "games/gladiator/rules/strategy.hpp"

#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"
#include "games/gladiator/rules/tactics.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// Worths are in percent of his health, as if a gain could be had as healing now.
constexpr float relic_worth = 42;
constexpr float honing_worth = 17;
/// Of a piece of gold at the first fight.
constexpr float gold_worth = 0.42F;

float share_of(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

/// How badly he would fare, as he is, in this act's later fights and against its boss.
float weakness_of(const Run& run, const Constraints& constraints) {
  const Build build = build_of(run);
  float cost =
      cost_of_fight(build, foes_at(run, fights_in_act - 1, middle_lane, false), constraints);
  for (int row = 2; row < fights_in_act - 1; ++row) {
    for (int lane = 0; lane < lane_count; lane += 2) {
      cost += cost_of_fight(build, foes_at(run, row, lane, row == 3), constraints);
    }
  }
  return cost;
}

/// From 1 at the start to a third at the end: what is left of the run to enjoy a lasting gain in.
float future_of(const Run& run) {
  return run.mode == Mode::endless ? 1 : 1 - 0.67F * share_of(run.won, campaign_fights);
}

float weakness_with(Run run, Relic relic, const Constraints& constraints) {
  run.relics.push_back(relic);
  const Build build = build_of(run);
  // What no single fight shows: gold, a second life, and ovations to come.
  const float lasting = share_of(build.always[Does::gold_gain], 400) * (future_of(run) - 0.4F) +
                        (run.fight.feather_spent ? 0 : share_of(build.always[Does::revive], 600));
  return weakness_of(run, constraints) * (1 - lasting);
}

/// Of a percent of his health, when he has that share of it. It is dear when low and before a boss.
float health_worth(const Run& run, float share) {
  const float ahead = share_of(row_of(run), fights_in_act - 1);
  return std::max(0.25F, (2.1F + 0.7F * ahead) * (1.02F - share));
}

float worth_of(const Run& run, const Deal& deal) {
  const Build build = build_of(run);
  const float change = share_of(deal.health, build.most_health);
  const float midway = share_of(health_of(run), build.most_health) + change / 2;
  const float gold = share_of(2 * deal.gold + deal.prize, 2 * build.growth.gold) * 100;
  const float relics = (deal.gains ? 1.0F : 0) - (deal.gives_up ? 1.0F : 0);
  const float lasting = gold * gold_worth + relics * relic_worth +
                        static_cast<float>(deal.weapon + deal.armour) * honing_worth;
  const bool good_omen = sim::is_among(deal.omen, Omen::scouted, Omen::oiled);
  const float next_fight = (deal.omen ? (good_omen ? 9.0F : -9.0F) : 0) +
                           (deal.elite ? -22.0F : 0) +
                           (deal.readies_flask ? 2 * static_cast<float>(run.fight.flask_wait) : 0);
  return (lasting + (deal.elite ? relic_worth : 0)) * future_of(run) +
         (100 * change + next_fight) * health_worth(run, midway) + share_of(deal.favour, 12);
}

/// Of a waypoint, for one who comes to it with that share of his health.
float worth_of(const Run& run, std::optional<Path> path, float share,
               const Constraints& constraints) {
  const float future = future_of(run);
  if (path == Path::elite) {
    if (constraints.elites) return constraints.elites == Elites::seek ? 1000 : -1000;
    return (relic_worth + 10) * future - 24 * health_worth(run, share - 0.15F);
  }
  if (path == Path::rest) {
    const float healed = std::min(1 - share, share_of(rest_share, 100));
    return std::max(honing_worth * future, 100 * healed * health_worth(run, share + healed / 2));
  }
  if (path == Path::merchant) return 8 + std::min(15.0F, share_of(run.gold, 15)) * future;
  return path == Path::treasure ? 30 * future : 8 + 14 * future;
}

/// Of the best way on from a waypoint. Rows further off count for less.
float worth_beyond(const Run& run, int row, int lane, const Constraints& constraints) {
  float best = row + 1 < fights_in_act ? -1e6F : 0;
  for (int next = 0; next < lane_count && row + 1 < fights_in_act; ++next) {
    const Waypoint point = waypoint_at(run, row + 1, next);
    if (!point.from[lane]) continue;
    best = std::max(best, worth_of(run, point.path, 0.6F, constraints) +
                              worth_beyond(run, row + 1, next, constraints));
  }
  return 0.7F * best;
}

bool may_wear(const Constraints& constraints, Line line) {
  return (is_weapon(line) ? constraints.weapon : constraints.armour).value_or(line) == line;
}

bool is_bought(const Run& run, Line line) {
  return rank_of(run, line) > 0 && worn(run, line).price > 0;
}

/// The line that it keeps to: the one that it has paid for, or else that whose first piece does
/// best.
Line line_for(const Run& run, std::span<const Line> lines, const Constraints& constraints) {
  const Line current = is_weapon(lines.front()) ? run.weapon : run.armour;
  if (is_bought(run, current) && may_wear(constraints, current)) return current;
  return *sim::least_by(lines, [&](Line line) {
    if (!may_wear(constraints, line)) return 1e9F;
    Run trial = run;
    trial.gold = greatest;
    buy(trial, line);
    return weakness_of(trial, constraints);
  });
}

}  // namespace

int best_relic(const Run& run, const Constraints& constraints) {
  std::vector<float> weaknesses;
  weaknesses.reserve(run.offer.size());
  for (const Relic relic : run.offer) weaknesses.push_back(weakness_with(run, relic, constraints));
  return static_cast<int>(std::min_element(weaknesses.begin(), weaknesses.end()) -
                          weaknesses.begin());
}

int best_way(const Run& run, const Constraints& constraints) {
  const float share = share_of(health_of(run), build_of(run).most_health);
  const int row = row_of(run);
  const std::vector<int> ways = ways_on(run);
  return *sim::least_by(ways, [&](int lane) {
    return -worth_of(run, waypoint_at(run, row, lane).path, share, constraints) -
           worth_beyond(run, row, lane, constraints);
  });
}

int best_deal(const Run& run, const Constraints& constraints) {
  const std::vector<Deal> deals = stop_of(run).deals;
  const Deal* best = sim::least_by(deals, [&](const Deal& deal) {
    if (!can_take(run, deal)) return 1e9F;
    if (deal.elite && constraints.elites) return constraints.elites == Elites::seek ? -1e6F : 1e6F;
    // A merchant's supper can still be had after a purchase.
    return -worth_of(run, deal) - (deal.stays ? worth_of(run, deals.back()) : 0);
  });
  return best->stays ? best_relic(run, constraints) : static_cast<int>(best - deals.data());
}

std::optional<Line> best_purchase(const Run& run, const Constraints& constraints) {
  constexpr std::array weapons{Line::sword, Line::mace, Line::spear};
  constexpr std::array armours{Line::light, Line::plate};
  if (!sim::any(sim::all_of<Line>, [&](Line line) { return can_buy(run, line); })) return {};
  const std::array lines{line_for(run, weapons, constraints), line_for(run, armours, constraints)};
  // It saves up for whichever adds most for its price. A weapon's share counts for more.
  const Line wanted = *sim::least_by(lines, [&](Line line) {
    const bool weapon = is_weapon(line);
    if (rank_of(run, line) == highest_rank) return 0.0F;
    const Ware next = ware_of(run, line, rank_of(run, line) + 1);
    const int now = worn(run, weapon ? run.weapon : run.armour).strength;
    return -(share_of(next.strength, now) - 1) * (weapon ? 1.3F : 1) /
           static_cast<float>(next.price);
  });
  return can_buy(run, wanted) ? std::optional(wanted) : std::nullopt;
}

}  // namespace gladiator
