#include "habits.hpp"

#include <gtest/gtest.h>

#include "../../tests/soak.hpp"

namespace tubbyverse {
namespace {

using games::sized;

template <Habit habit>
void expect_beaten() {
  // Exact hands are far quicker to play, though a person's uneven timing wins a little more.
  const sim::Skill hands = sized(sim::Skill::expert, sim::Skill::thumb);
  float all = 0;
  for (const Family family : sim::all_of<Family>) {
    const std::string name(sim::name_of(family));
    const float share =
        win_share<Habitual<habit>>({"duel", "normal", 1, {{"family", name}}}, hands, sized(8, 100));
    std::cout << sim::name_of(habit) << " with " << name << " wins " << share << "\n";
    EXPECT_LE(share, sized(0.65F, 0.3F)) << name;
    all += share / sim::count_of<Family>;
  }
  EXPECT_LE(all, 0.3) << sim::name_of(habit);
}

TEST(TubbyverseHabits, NoOneButtonHabitWinsOverThirtyPercentOfDuelsAtNormal) {
  expect_beaten<Habit::mash>();
  expect_beaten<Habit::poke>();
  expect_beaten<Habit::charge>();
  expect_beaten<Habit::cast>();
  expect_beaten<Habit::roll>();
  expect_beaten<Habit::turtle>();
}

TEST(TubbyverseHabits, InNoModeDoesNeverAttackingBeatFighting) {
  for (const std::string& mode : Rules::info().modes) {
    for (const char* level : sized(std::vector{"normal"}, {"easy", "normal", "hard"})) {
      const sim::Skill hands = sized(sim::Skill::expert, sim::Skill::thumb);
      const int matches = sized(8, 60);
      const float fleeing = win_share<Habitual<Habit::flee>>({mode, level}, hands, matches);
      const float fighting = win_share({mode, level}, hands, matches);
      std::cout << level << " " << mode << ": fleeing wins " << fleeing << ", fighting " << fighting
                << "\n";
      EXPECT_LT(fleeing, fighting) << mode << " at " << level;
    }
  }
}

}  // namespace
}  // namespace tubbyverse
