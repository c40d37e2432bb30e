// Fixed and thoughtless ways to play. The full sweep prints the figures of docs/simulating.md.
#include <iostream>

#include "../../tests/soak.hpp"
#include "field.hpp"

namespace bedwars {
namespace {

/// Each takes the first perk, buys Damage and Health in turn, and neither dodges nor builds.
PENTACADE_ENUM(Habit, follow_arrows, never_go_home, never_leave);

Input by_habit(Habit habit, const State& state) {
  const Hero& hero = state.hero;
  const Unit* raider = nearest_raider(state, 8);
  Footing goal = habit == Habit::never_leave ? state.home().at : next_conquest(state);
  if (habit != Habit::never_go_home && raider != nullptr) goal = raider->at;
  const Ware ware =
      hero.wares[Ware::damage] > hero.wares[Ware::health] ? Ware::health : Ware::damage;
  return {.move = way_to(state.terrain, hero.at, goal),
          .buy = Choice{static_cast<int>(ware), hero.wares[ware]},
          .pick = Choice{0, state.offer_number}};
}

/// Of a hundred, over these levels.
int wins_of(Habit habit, int first, int last) {
  const std::uint32_t seeds = games::sized(1, 20);
  int wins = 0;
  for (int level = first; level <= last; ++level) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      State state = Rules::start(*Rules::practice({"campaign", std::to_string(level), seed}));
      for (Events events; state.ending == Ending::none && state.clock < ticks(900);
           events.clear()) {
        const Input input = by_habit(habit, state);
        Rules::step(state, {&input, 1}, events);
      }
      wins += state.ending == Ending::victory;
    }
  }
  const int matches = static_cast<int>(seeds) * (last - first + 1);
  std::cout << sim::name_of(habit) << " from level " << first << ": " << wins << " of " << matches
            << "\n";
  return wins * 100 / matches;
}

TEST(Habits, FollowingTheArrowsWinsTheFirstLevel) {
  EXPECT_GE(wins_of(Habit::follow_arrows, 1, 1), 95);
}

TEST(Habits, NoneGetsFarFromTheSixthLevelOn) {
  for (const Habit habit : sim::all_of<Habit>) {
    EXPECT_LE(wins_of(habit, 6, games::sized(6, level_count)), 10);
  }
}

}  // namespace
}  // namespace bedwars
