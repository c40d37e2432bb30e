#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

constexpr float start_radius = 4.4F;

/// Teams face each other across the middle; everyone for themselves stands in a ring.
Vec2 start_of(const Setup& setup, int seat) {
  const int seats = static_cast<int>(setup.entrants.size());
  const int team = setup.entrants[seat].team;
  if (setup.entrants.back().team > 1) {
    const float turn = sim::tau * static_cast<float>(seat) / static_cast<float>(seats);
    return sim::from_heading(turn - sim::pi / 4) * (seats > 4 ? 5.6F : 5.0F);
  }
  float row = 0;
  for (int other = 0; other < seats; ++other) {
    if (other != seat && setup.entrants[other].team == team) row = other < seat ? -1.6F : 1.6F;
  }
  return {team == 0 ? -start_radius : start_radius, row};
}

void tell_story(State& state, std::span<const Input> inputs, Events& events) {
  for (const Input& input : inputs) {
    if (!input.line || *input.line <= state.line) continue;
    const int lines = static_cast<int>(state.setup.story->lines.size());
    state.line = std::min(*input.line, lines);
    if (state.line == lines) state.phase = Phase::fight;
    events.push_back({.what = EventKind::line_told});
    return;
  }
}

void spawn_items(State& state, std::span<const Input> inputs, Events& events) {
  state.spawn_wait = std::max(0, state.spawn_wait - 1);
  for (const Input& input : inputs) {
    if (!input.spawn || state.spawn_wait > 0) continue;
    drop_pickup(state, *input.spawn, events);
    state.spawn_wait = spawn_cooldown;
  }
  if (state.clock % drop_period == 0 && state.pickups.size() < 3) {
    drop_pickup(state, nobody, events);
  }
}

/// The teams of the healthiest fighter, and between equals, of the most health in all.
Seats healthiest_teams(const State& state) {
  std::array<std::pair<int, int>, most_fighters> health{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    // As the HUD shows it, so that the result can be read from there.
    const int shown = static_cast<int>(std::ceil(state.fighters[seat].health));
    auto& [best, total] = health[state.team_of(seat)];
    best = std::max(best, shown);
    total += shown;
  }
  const auto most = *std::max_element(health.begin(), health.end());
  Seats teams = 0;
  for (int team = 0; team < most_fighters; ++team) {
    if (health[team] == most) teams |= bit_of(team);
  }
  return teams;
}

/// Once it is over, whoever stands near the ropes walks in from them.
Input stroll(const Fighter& fighter) {
  if (sim::length(fighter.position) < start_radius - 1) return {};
  return {.move = sim::direction(-fighter.position) * 0.8F};
}

bool is_one(Seats seats) { return (seats & (seats - 1)) == 0; }

void judge(State& state, Events& events) {
  Seats standing = 0;
  Seats just_fallen = 0;
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    if (fighter.standing()) standing |= bit_of(state.team_of(seat));
    if (fighter.out_at == state.clock) just_fallen |= bit_of(state.team_of(seat));
  }
  if (is_one(standing)) {
    state.leaders = standing != 0 ? standing : just_fallen;
  } else if (state.clock >= fight_ticks) {
    state.leaders = healthiest_teams(state);
    state.timed_out = true;
  } else {
    return;
  }
  state.phase = Phase::over;
  state.waves.clear();
  state.shots.clear();
  state.traps.clear();
  for (Fighter& fighter : state.fighters) {
    fighter.status = {};
    fighter.carrying.reset();
  }
  events.push_back({.what = EventKind::decided});
}

}  // namespace

State start(const Setup& setup) {
  State state{.setup = setup, .random = {setup.seed}};
  if (setup.tells_story && setup.story && !setup.story->lines.empty()) state.phase = Phase::story;
  for (int seat = 0; seat < static_cast<int>(setup.entrants.size()); ++seat) {
    const Vec2 position = start_of(setup, seat);
    state.fighters.push_back(
        {.position = position, .heading = sim::heading_of(-position), .health = full_health});
  }
  lay_pickups(state);
  return state;
}

void step(State& state, std::span<const Input> inputs, Events& events) {
  assert(inputs.size() == state.fighters.size() &&
         state.fighters.size() == state.setup.entrants.size());
  if (state.phase == Phase::story) return tell_story(state, inputs, events);
  const bool fighting = state.phase == Phase::fight;
  const bool timed = fighting && !state.setup.sparring;
  if (timed && state.clock++ == 0) events.push_back({.what = EventKind::fight_began});
  for (int seat = 0; seat < state.seats(); ++seat) {
    control(state, seat, fighting ? inputs[seat] : stroll(state.fighters[seat]), events);
  }
  move_bodies(state, events);
  if (!fighting) return;
  for (const Blow& blow : find_blows(state, events)) deal(state, blow, events);
  wear_statuses(state, events);
  if (!timed) return;
  work_arena(state, events);
  spawn_items(state, inputs, events);
  drop_toys(state, events);
  collect_pickups(state, events);
  judge(state, events);
}

std::optional<sim::Outcome> outcome_of(const State& state, int seat) {
  if (state.phase != Phase::over) return std::nullopt;
  if ((state.leaders & bit_of(state.team_of(seat))) == 0) return sim::Outcome::loss;
  return is_one(state.leaders) ? sim::Outcome::win : sim::Outcome::draw;
}

}  // namespace tubbyverse
