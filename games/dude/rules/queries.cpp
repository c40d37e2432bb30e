#include "games/dude/rules/queries.hpp"

#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/rules/sidelines.hpp"

namespace dude {

int count_with(const Seen& seen, Status status) {
  return sim::count_if(seen.players, [&](const Player& player) { return player.status == status; });
}

int contenders(const Seen& seen) { return seen.seats() - count_with(seen, Status::out); }

bool is_last_round(const Seen& seen) {
  return seen.mode != Mode::show || seen.round == tuning::show_rounds - 1;
}

float progress_of(const Seen& seen, int seat) {
  return seen.players[seat].status == Status::through ? 1
                                                      : rules_of(seen.arena).progress(seen, seat);
}

std::optional<int> shove_target(const Seen& seen, int seat) {
  const Body& body = seen.players[seat].body;
  std::optional<int> nearest;
  float reach = tuning::shove_reach;
  for (int other = 0; other < seen.seats(); ++other) {
    const Vec3 gap = seen.players[other].body.position - body.position;
    if (other == seat || !is_about(seen.players[other]) || std::abs(gap.y) > 1.2F) continue;
    const float distance = sim::length(flat(gap));
    if (distance >= reach || sim::dot(flat(gap), sim::from_heading(body.heading)) < -0.3F) continue;
    if (rules_of(seen.arena).blocks_shove(flat(body.position), flat(body.position + gap))) continue;
    reach = distance;
    nearest = other;
  }
  return nearest;
}

bool can_boost(const Seen& seen, const Player& player, Booster booster) {
  return seen.phase == Phase::play && is_about(player) && player.kit.boosters[booster] > 0 &&
         player.body.boosts[booster] == 0;
}

std::optional<Usable> usable(const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  if (player.status != Status::playing) return std::nullopt;
  if (seen.phase == Phase::queue) {
    return player.bot || seen.online ? std::nullopt : std::optional(Usable{Use::start_now});
  }
  const bool able = player.body.stance == Stance::upright && seen.phase == Phase::play;
  return able ? rules_of(seen.arena).usable(seen, seat) : std::nullopt;
}

std::optional<sim::Outcome> outcome_of(const Seen& seen, int seat) {
  const Status status = seen.players[seat].status;
  if (status == Status::out) return sim::Outcome::loss;
  if (status == Status::through && is_last_round(seen)) return sim::Outcome::win;
  return std::nullopt;
}

MatchResult result_of(const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  const auto outcome = outcome_of(seen, seat);
  const bool won = outcome == sim::Outcome::win;
  const int round = outcome ? player.status_round : seen.round;
  MatchResult result{.mode = seen.mode,
                     .level = seen.level,
                     .won = won,
                     .place = final_place(seen, seat).value_or(contenders(seen)),
                     .players = seen.seats(),
                     .seconds = (outcome ? player.status_tick : seen.tick) / sim::ticks_per_second,
                     .rounds_passed = seen.mode == Mode::show ? round + (won ? 1 : 0) : 0,
                     .coins = player.coins,
                     .boosters_gained = player.boosters_gained,
                     .lifelines_used = player.lifeline_used ? 1 : 0,
                     .given_up = !outcome && player.status != Status::offered,
                     .starter = player.kit.starter,
                     .feats = player.feats};
  result.prizes = goals_met(player.kit.goals, result);
  return result;
}

}  // namespace dude
