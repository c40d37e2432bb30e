// Fixed and thoughtless ways to play the first seat, through a person's eyes and hands.
#pragma once

#include "engine/sim/match.hpp"
#include "games/tubbyverse/rules/game.hpp"

namespace tubbyverse {

/// All but `flee` chase the nearest foe, and use one button: `mash` always, `poke` only when it
/// would land, `charge` holding each Strike, and `turtle` holding Dash. `flee` never attacks.
PENTACADE_ENUM(Habit, mash, poke, charge, cast, roll, turtle, flee);

inline Input flee_from(const State& state) {
  const Fighter& self = state.fighters[0];
  Vec2 away;
  float nearest = 99;
  for (int seat = 1; seat < state.seats(); ++seat) {
    const Vec2 apart = self.position - state.fighters[seat].position;
    if (!state.foes(0, seat) || !state.fighters[seat].standing()) continue;
    away += apart * (6 / std::max(1.0F, sim::length_squared(apart)));
    nearest = std::min(nearest, sim::length(apart));
  }
  const float edge = std::min(arena_reach, ring_radius(state).value_or(arena_reach)) - 1.5F;
  const Vec2 out = sim::direction(self.position);
  if (sim::length(self.position) > edge) {
    const Vec2 along = sim::perpendicular(out);
    away += (sim::dot(away, along) < 0 ? -along : along) -
            out * (std::max(0.0F, sim::dot(away, out)) + 0.3F);
  }
  for (const Pickup& pickup : state.pickups) {
    if (sim::distance(pickup.position, self.position) < nearest)
      away += sim::direction(pickup.position - self.position) * 1.5F;
  }
  return {.move = sim::direction(away), .dash = nearest < 3 && self.dash_wait == 0};
}

inline Input input_of(Habit habit, const State& state) {
  const int target = nearest_foe(state, 0);
  if (target == nobody) return {};
  const Fighter& self = state.fighters[0];
  const Fighter& foe = state.fighters[target];
  const Vec2 move = sim::direction(foe.position - self.position);
  const auto reaches = [&](Attack attack, float more) {
    return sim::within(foe.position, self.position, range_of(state.setup, {0, attack}) + more);
  };
  const bool beat = state.clock % 10 == 0;
  switch (habit) {
    case Habit::mash: return {.move = move, .strike = beat && reaches(Attack::strike, 1)};
    case Habit::poke:
      return {.move = move, .strike = beat && reaches(Attack::strike, 0) && !is_floored(foe)};
    case Habit::charge:
      return {
          .move = move,
          .strike = self.doing == Doing::free && reaches(Attack::smash, 1.5F) && !is_floored(foe),
          .hold_strike = self.doing != Doing::charging || self.since < charge_ticks};
    case Habit::cast:
      return {.move = move, .skill = beat && reaches(Attack::skill, 0) && !is_floored(foe)};
    case Habit::roll: return {.move = move, .dash = beat};
    case Habit::turtle: return {.move = move, .hold_dash = true};
    case Habit::flee: return flee_from(state);
  }
  return {};
}

/// The rules, with the first seat's bot replaced by a habit.
template <Habit habit>
struct Habitual : Rules {
  static Input think(Bot& bot, const State& state) {
    return bot.seat == 0 ? input_of(habit, state) : Rules::think(bot, state);
  }
};

/// The share of matches that the first seat wins, with a draw as half.
template <class R = Rules>
float win_share(sim::Request request, sim::Skill skill, int matches) {
  float wins = 0;
  for (request.seed = 1; static_cast<int>(request.seed) <= matches; ++request.seed) {
    auto match = sim::Match<R>::begin(*R::practice(request));
    match.seat_bot(0, skill);
    while (!match.outcome(0)) match.step();
    wins += match.outcome(0) == sim::Outcome::win    ? 1
            : match.outcome(0) == sim::Outcome::draw ? 0.5F
                                                     : 0;
  }
  return wins / static_cast<float>(matches);
}

}  // namespace tubbyverse
