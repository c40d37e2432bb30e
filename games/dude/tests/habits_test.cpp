// Thoughtless ways to play, none of which may do as well as playing the round.
#include "../../tests/soak.hpp"

#include "party.hpp"

namespace dude {
namespace {

struct Habit {
  const char* name;
  Input (*input)(int tick);
};

constexpr std::array<Habit, 5> habits{{
    {"standing still", [](int) { return Input{}; }},
    {"running in circles",
     [](int tick) { return Input{.move = sim::from_heading(0.04F * (tick % 157))}; }},
    {"holding forward", [](int) { return Input{.move = {0, -1}}; }},
    {"hopping", [](int) { return Input{.jump = true}; }},
    {"mashing",
     [](int tick) {
       return Input{.jump = tick % 23 == 0, .dive = tick % 37 == 0, .shove = tick % 11 == 0};
     }},
}};

/// At normal. With no habit it is `thumb` that plays.
int wins_of(const std::string& mode, const Habit* habit, std::uint32_t matches) {
  int wins = 0;
  for (std::uint32_t seed = 1; seed <= matches; ++seed) {
    auto match = sim::Match<Rules>::begin(*Rules::practice({mode, "normal", seed}));
    if (habit == nullptr) match.seat_bot(0, sim::Skill::thumb);
    while (!match.outcome(0)) {
      if (habit != nullptr) match.inputs[0] = habit->input(match.tick);
      match.inputs[0].lifeline = true;
      match.step();
    }
    wins += match.outcome(0) == sim::Outcome::win ? 1 : 0;
  }
  return wins;
}

TEST(Habits, NoneWinsARoundAsOftenAsAThumb) {
  const int matches = games::sized(5, 30);
  for (const char* mode : {"floors", "spinner", "crown", "ball"}) {
    const int skilled = wins_of(mode, nullptr, matches);
    RecordProperty(std::string(mode) + ", thumb", skilled);
    for (const Habit& habit : habits) {
      const int wins = wins_of(mode, &habit, matches);
      RecordProperty(std::string(mode) + ", " + habit.name, wins);
      EXPECT_LT(wins, skilled) << habit.name << " in " << mode;
    }
  }
}

}  // namespace
}  // namespace dude
