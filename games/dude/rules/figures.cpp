#include "games/dude/rules/figures.hpp"

namespace dude {
namespace {

bool is_occupied(const Seen& seen, int furniture) {
  return std::any_of(seen.players.begin(), seen.players.end(), [&](const Player& player) {
    return player.chore == Chore::hiding && player.chore_furniture == furniture;
  });
}

std::optional<Usable> usable_in_house(const Seen& seen, const Player& player) {
  using tuning::house::use_reach;
  if (player.chore == Chore::hiding) return Usable{Use::come_out, player.chore_furniture};
  const Vec2 at = flat(player.body.position);
  if (player.has_key && sim::within(at, front_door, use_reach + 0.8F)) return Usable{Use::unlock};
  if (sim::within(at, panic_door, use_reach + 1.2F) && at.y < panic_door.y - 0.5F) {
    return Usable{seen.haunting.barred > 0 ? Use::lift_bar : Use::bar_door};
  }
  const auto furniture = house_furniture();
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    const Furniture& piece = furniture[index];
    if (!sim::within(at, piece.approach(), use_reach) || room_at(at) != room_at(piece.at)) continue;
    if (piece.is_hiding_place() && !is_occupied(seen, index)) return Usable{Use::hide, index};
    if (piece.is_searched() && !player.has_key && !player.has_searched(index)) {
      return Usable{Use::search, index};
    }
  }
  return std::nullopt;
}

}  // namespace

int count_with(const Seen& seen, Fate fate) {
  return static_cast<int>(std::count_if(seen.players.begin(), seen.players.end(),
                                        [&](const Player& player) { return player.fate == fate; }));
}

int contenders(const Seen& seen) { return seen.seats() - count_with(seen, Fate::out); }

tuning::ShowRow stakes_of(const Seen& seen) {
  if (seen.mode == Mode::show) return tuning::show[seen.round];
  return seen.arena == Arena::disco ? tuning::ShowRow{1, 1} : tuning::ShowRow{seen.seats(), 0};
}

bool is_last_round(const Seen& seen) {
  return seen.mode != Mode::show || seen.round == tuning::show_rounds - 1;
}

float share_run(const Course& course, float z) {
  return std::clamp(z / course.finish_z, 0.0F, 1.0F);
}

float progress_of(const Seen& seen, const Player& player) {
  if (player.fate == Fate::through) return 1;
  if (is_race(seen.arena)) return share_run(seen.course, player.body.position.z);
  if (!player.has_key) return 0;
  return 0.99F - sim::distance(flat(player.body.position), front_door) / 100;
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
    if (seen.arena == Arena::horror && !in_sight(flat(body.position), flat(body.position + gap))) {
      continue;
    }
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
  if (player.fate != Fate::playing) return std::nullopt;
  if (seen.phase == Phase::queue) {
    return player.bot || seen.online ? std::nullopt : std::optional(Usable{Use::start_now});
  }
  const bool able = player.body.stance == Stance::upright && seen.phase == Phase::play;
  return able && seen.arena == Arena::horror ? usable_in_house(seen, player) : std::nullopt;
}

int chore_length(const Player& player) {
  const int whole =
      player.chore == Chore::unlocking ? tuning::house::unlock_ticks : tuning::house::search_ticks;
  return player.kit.abilities[Ability::nimble_fingers] ? whole * 3 / 5 : whole;
}

std::optional<sim::Outcome> outcome_of(const Seen& seen, int seat) {
  const Fate fate = seen.players[seat].fate;
  if (fate == Fate::out) return sim::Outcome::loss;
  if (fate == Fate::through && is_last_round(seen)) return sim::Outcome::win;
  return std::nullopt;
}

Standing standing_of(const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  const auto outcome = outcome_of(seen, seat);
  const bool won = outcome == sim::Outcome::win;
  const int round = outcome ? player.fate_round : seen.round;
  return {.mode = seen.mode,
          .level = seen.level,
          .won = won,
          .place = outcome ? player.place : contenders(seen),
          .players = seen.seats(),
          .seconds = (outcome ? player.fate_tick : seen.tick) / sim::ticks_per_second,
          .rounds_passed = seen.mode == Mode::show ? round + (won ? 1 : 0) : 0,
          .coins = player.coins,
          .boosters_gained = player.boosters_gained,
          .lifelines_used = player.lifeline_used ? 1 : 0,
          .given_up = !outcome && player.fate != Fate::offered,
          .starter = player.kit.starter};
}

}  // namespace dude
