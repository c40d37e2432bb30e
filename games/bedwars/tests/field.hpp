// A small match laid out by hand, on which one rule can be watched at a time.
#pragma once

#include <gtest/gtest.h>

#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/rewards.hpp"

namespace bedwars {

using sim::ticks;

inline constexpr int never = 1'000'000;
/// So much health that a test's blows cannot use it up.
inline constexpr float plenty = 5000;

inline const Vec2 ahead{0, -1};
inline const Vec2 close{0, -1.5F};

template <class Wanted>
int first_level(Wanted wanted) {
  for (int level = 1; level <= level_count; ++level) {
    if (wanted(campaign_level(level))) return level;
  }
  ADD_FAILURE() << "no such level";
  return 1;
}

inline int level_with(Cunning cunning) {
  return first_level([&](const Level& level) { return level.cunning == cunning; });
}

/// The hero stands at the origin of a wide, empty island. His bed is behind him, a red bed is on a
/// second island far ahead, and no raid comes.
struct Field {
  State state;
  /// All that has happened so far.
  Events events;

  explicit Field(const Setup& setup = {}, Crossing crossing = Crossing::planks)
      : state(Rules::start(setup)) {
    state.units.clear();
    state.gates.clear();
    state.wave_timer = never;
    state.hero.at = {};
    state.plots.clear();
    state.gold = 0;
    state.beds = {state.home(),
                  {.at = {{0, -60}, 1},
                   .red = true,
                   .health = plenty,
                   .max_health = plenty,
                   .gift = Gift::income}};
    state.home().at = {{0, 20}, 0};
    state.terrain = {.islands = {{.radius = 40,
                                  .obstacles = {{ObstacleKind::bed, {0, 20}, tuning::beds.radius}}},
                                 {.centre = {0, -60}, .radius = 10}}};
    add_bridge(state.terrain, 0, 1, crossing);
    chart_ways(state.terrain);
  }

  /// A foe who faces the origin and does as his kind does. Returns his id.
  int add(Kind kind, Vec2 position, float health = plenty) {
    Unit foe = make_foe(state, kind, position, Duty::hunt);
    foe.health = foe.max_health = health;
    foe.heading = sim::heading_of(-position);
    state.units.push_back(foe);
    return foe.id;
  }

  /// One who neither walks nor strikes.
  int add_dummy(Vec2 position, float health = plenty, Kind kind = Kind::grunt) {
    const int id = add(kind, position, health);
    begin_phase(unit(id), Phase::recovery, never);
    return id;
  }

  void add_friends(int count, Kind kind = Kind::blue_sword) {
    Battle battle(state, events);
    recruit(battle, count, state.hero.at.position + Vec2{0, 2}, kind);
    state.units.insert(state.units.end(), battle.arrivals.begin(), battle.arrivals.end());
  }

  Bed& red_bed() { return state.beds[1]; }
  Island& lawn() { return state.terrain.islands[0]; }

  Unit& unit(int id) {
    const auto found = std::find_if(state.units.begin(), state.units.end(),
                                    [&](const Unit& one) { return one.id == id; });
    return state.units.at(found - state.units.begin());
  }

  void run(int length, const Input& input = {}) {
    for (; length > 0; --length) Rules::step(state, {&input, 1}, events);
  }

  /// Returns false if `what` has not happened anew within `limit` ticks.
  bool run_until(EventKind what, const Input& input = {}, int limit = ticks(20)) {
    for (; limit > 0; --limit) {
      const auto known = static_cast<std::ptrdiff_t>(events.size());
      run(1, input);
      const auto is_it = [&](const Event& event) { return event.what == what; };
      if (std::any_of(events.begin() + known, events.end(), is_it)) return true;
    }
    return false;
  }

  int count(EventKind what) const {
    return std::count_if(events.begin(), events.end(),
                         [&](const Event& event) { return event.what == what; });
  }

  /// The damage that a unit has taken from one source.
  float hurt(int id, Source source) const {
    float sum = 0;
    for (const Event& event : events) {
      const bool hit = event.what == EventKind::unit_hit || event.what == EventKind::unit_blocked;
      if (hit && event.subject == id && event.source == source) sum += event.amount;
    }
    return sum;
  }

  float cut(int id) const { return hurt(id, Source::sword) + hurt(id, Source::critical); }

  /// Until his next swing has landed.
  void swing() {
    EXPECT_TRUE(run_until(EventKind::swing));
    run(tuning::hero.swing_windup);
  }

  /// He raises his sword no more, so that a foe can be watched undisturbed.
  void sheathe() { state.hero.swing_age = -never; }
};

}  // namespace bedwars
