#include "games/gladiator/view/timeline.hpp"

#include <gtest/gtest.h>

#include "games/gladiator/rules/phases.hpp"

namespace gladiator {
namespace {

using Showings = std::vector<std::pair<int, EventKind>>;

/// The tick on which each of one tick's events is shown.
Showings showings_of(const Run& run, Events events) {
  Timeline timeline;
  Showings shown;
  for (int tick = 0; tick < recovery_ticks; ++tick, events.clear()) {
    for (const Event& event : timeline.advance(run, events)) shown.emplace_back(tick, event.what);
  }
  return shown;
}

constexpr EventKind wounded = EventKind::damaged;

TEST(GladiatorTimeline, AFlurrysCutsComeOneByOneAndAFoeFallsToTheOneThatKillsIt) {
  const Events flurry{{wounded, 0, 5}, {wounded, 0, 5}, {EventKind::slain, 0}, {wounded, 1, 5}};
  const Showings wanted{{0, wounded},
                        {number_gap, wounded},
                        {number_gap, EventKind::slain},
                        {2 * number_gap, wounded}};
  EXPECT_EQ(showings_of(new_run({}), flurry), wanted);
}

TEST(GladiatorTimeline, ASpearStrikesTwoFoesAtOnce) {
  const gladiator::Run run = new_run({.champion = Champion::huntress});
  EXPECT_EQ(showings_of(run, {{wounded, 1, 5}, {wounded, 0, 5}}),
            (Showings{{0, wounded}, {0, wounded}}));
}

TEST(GladiatorTimeline, AStatusThatEachCutAddsToIsToldOnceAfterThem) {
  const Event bleeds{.what = EventKind::afflicted, .who = 0, .amount = 1, .status = Status::bleed};
  const Showings wanted{
      {0, wounded}, {number_gap, wounded}, {2 * number_gap, EventKind::afflicted}};
  EXPECT_EQ(showings_of(new_run({}), {{wounded, 0, 5}, bleeds, {wounded, 0, 5}, bleeds}), wanted);
}

TEST(GladiatorTimeline, NothingIsLeftForTheNextTurnOrPastTheRunsEnd) {
  const Events tolls(9, {wounded, hero, 2, Blow::bleed});
  gladiator::Run run = new_run({});
  EXPECT_EQ(showings_of(run, tolls).size(), tolls.size());
  run.scene = Phase::lost;
  EXPECT_EQ(showings_of(run, tolls), Showings(tolls.size(), {0, wounded}));
}

}  // namespace
}  // namespace gladiator
