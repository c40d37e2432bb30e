#include <gtest/gtest.h>

#include "engine/sim/match.hpp"

namespace sim {
namespace {

/// A lamp changes its number by chance once a second, and a partner holds up a number of his own.
/// The expert pushes straight ahead, presses once a second, and calls both numbers.
struct Drill {
  struct Input {
    Vec2 move;
    bool press = false;
    int lamp = 0;
    int partner = 0;
    PENTACADE_FIELDS(Input, move, press, lamp, partner)
  };
  struct State {
    Random dice;
    int tick = 0;
    int lamp = 0;
    int partner = 0;
    PENTACADE_FIELDS(State, dice, tick, lamp, partner)
  };
  using Setup = std::uint32_t;
  using Seen = State;
  using Event = int;
  using Bot = int;

  static constexpr auto stick = &Input::move;
  static constexpr std::array timed_presses{&Input::press};
  static std::uint32_t seed(Setup setup) { return setup; }

  [[maybe_unused]] static GameInfo info() { return {}; }
  [[maybe_unused]] static Result<Setup> practice(const Request& request) { return request.seed; }
  static std::vector<std::optional<Bot>> seats(Setup /*setup*/) { return {{}, {}}; }
  static State start(Setup setup) { return {.dice = {setup}}; }
  static const Seen& observe(const State& state, int /*seat*/) { return state; }
  [[maybe_unused]] static std::optional<Outcome> outcome(const State& /*state*/, int /*seat*/) {
    return {};
  }
  static Bot bot(Setup /*setup*/, Skill /*skill*/) { return 0; }

  static void step(State& state, std::span<const Input> inputs, std::vector<Event>& /*events*/) {
    if (++state.tick % 60 == 0) state.lamp = state.dice.below(1'000'000);
    state.partner = inputs[1].partner;
  }

  static Input think(Bot& /*bot*/, const Seen& seen) {
    return {{0, 1}, seen.tick % 60 == 45, seen.lamp, seen.partner};
  }
};

Match<Drill> drill(std::uint32_t seed = 1) {
  auto match = Match<Drill>::begin(seed);
  match.seat_bot(0, Skill::thumb);
  return match;
}

struct Spread {
  std::vector<double> samples;

  double mean_of(int power) const {
    double sum = 0;
    for (const double sample : samples) sum += std::pow(sample, power);
    return sum / static_cast<double>(samples.size());
  }
};

TEST(Thumb, HoldsItsStickOffByFifteenDegreesForAQuarterOfASecondAtATime) {
  auto match = drill();
  Spread degrees;
  for (int tick = 0; tick < 15'000; ++tick) {
    const Vec2 before = match.inputs[0].move;
    match.step();
    const Vec2 stick = match.inputs[0].move;
    ASSERT_NEAR(length(stick), 1, 1e-3);
    ASSERT_EQ(stick != before, tick % 15 == 0) << tick;
    if (tick % 15 == 0) degrees.samples.push_back(heading_of(stick) * 180 / pi);
  }
  EXPECT_NEAR(degrees.mean_of(1), 0, 1.5);
  EXPECT_NEAR(std::sqrt(degrees.mean_of(2)), 15, 1);
}

TEST(Thumb, MakesEachPressOnceAndSeventyMillisecondsEarlyOrLate) {
  constexpr int presses = 500;
  auto match = drill();
  Spread milliseconds;
  while (match.tick < presses * 60 + 15) {
    const int due = static_cast<int>(milliseconds.samples.size()) * 60 + 45;
    const int error = match.tick - due;
    match.step();
    if (match.inputs[0].press) milliseconds.samples.push_back(error * 1000.0 / 60);
  }
  EXPECT_EQ(milliseconds.samples.size(), presses);
  EXPECT_NEAR(milliseconds.mean_of(1), 0, 10);
  EXPECT_NEAR(std::sqrt(milliseconds.mean_of(2)), 70, 7);
}

TEST(Thumb, LearnsWhatChanceAndOthersDidAQuarterOfASecondLate) {
  auto match = drill();
  while (match.tick < 60) {
    match.inputs[1].partner = match.tick == 59 ? 7 : 0;
    match.step();
  }
  for (int since = 0; since <= 15; ++since) {
    match.step();
    EXPECT_EQ(match.inputs[0].lamp == match.state.lamp, since == 15) << since;
    EXPECT_EQ(match.inputs[0].partner == 7, since == 15) << since;
  }
}

/// Its expert looks at the clock every tenth tick, and calls what he last saw.
struct GlancingDrill : Drill {
  struct Bot {
    int thoughts = 0;
    int seen = 0;
    PENTACADE_FIELDS(Bot, thoughts, seen)
  };
  static void timed_presses() = delete;
  static inline int steps = 0;

  static std::vector<std::optional<Bot>> seats(Setup /*setup*/) { return {{}, {}}; }
  static Bot bot(Setup /*setup*/, Skill /*skill*/) { return {}; }
  static bool looks(const Bot& bot) { return bot.thoughts % 10 == 0; }
  static void step(State& state, std::span<const Input> inputs, std::vector<Event>& events) {
    ++steps;
    Drill::step(state, inputs, events);
  }
  static Input think(Bot& bot, const Seen& seen) {
    if (looks(bot)) bot.seen = seen.tick;
    ++bot.thoughts;
    return {.lamp = bot.seen};
  }
};

TEST(Thumb, GuessesThePresentOnlyWhenItsBotLooks) {
  auto match = Match<GlancingDrill>::begin(1);
  match.seat_bot(0, Skill::thumb);
  for (int tick = 0; tick < 100; ++tick) {
    match.step();
    EXPECT_EQ(match.inputs[0].lamp, tick / 10 * 10);
  }
  EXPECT_LT(GlancingDrill::steps, 400);
}

TEST(Thumb, ErrsAlikeForOneSeedEvenAfterASnapshotAndDifferentlyForAnother) {
  auto first = drill();
  auto other = drill(2);
  for (int tick = 0; tick < 100; ++tick) first.step();
  auto resumed = *restore<Match<Drill>>(archive(first));
  for (int tick = 0; tick < 100; ++tick) other.step();
  for (int tick = 0; tick < 100; ++tick) {
    for (auto* match : {&first, &resumed, &other}) match->step();
    ASSERT_EQ(archive(resumed.inputs), archive(first.inputs));
    ASSERT_NE(other.inputs[0].move, first.inputs[0].move);
  }
}

}  // namespace
}  // namespace sim
