#include "apps/server/http/occupancy.hpp"

#include <gtest/gtest.h>

namespace server {
namespace {

class Occupying : public testing::Test {
 protected:
  /// Its name's first letter is its address.
  Occupancy::Seat& seat(const std::string& name) {
    now += std::chrono::milliseconds(1);
    return seats.emplace_back(all, name.substr(0, 1), now, [this, name] { closed += name + ' '; });
  }

  Occupancy all;
  std::list<Occupancy::Seat> seats;
  Clock::time_point now;
  std::string closed;
};

TEST_F(Occupying, TheOldestIdleOneOfTheGreediestAddressGoesFirst) {
  seat("a1").wait(now);
  seat("b1").work(now);
  seat("b2").wait(now);
  seat("b3").wait(now);
  EXPECT_FALSE(all.close_idle(now));
  while (all.close_idle(now + Occupancy::idle_after)) continue;
  EXPECT_EQ(closed, "b2 b3 a1 ");
  EXPECT_EQ(all.size(), 1);
  EXPECT_TRUE(all.close_idle(now + Occupancy::stalled_after));
}

TEST_F(Occupying, OneThatHasBeenServedGoesSoonerThanOneThatHasYetToAsk) {
  seat("a1");
  seat("a2").work(now);
  seats.back().wait(now);
  seat("a3").work(now);
  while (all.close_idle(now + Occupancy::idle_after)) continue;
  EXPECT_EQ(closed, "a2 ");
  while (all.close_unused()) continue;
  EXPECT_EQ(closed, "a2 a1 ");
}

TEST_F(Occupying, ABusyOneGoesOnlyForAnAddressThatHoldsFewer) {
  for (const char* name : {"a1", "a2", "a3"}) seat(name).work(now);
  EXPECT_FALSE(all.close_for("a"));
  EXPECT_TRUE(all.close_for("b"));
  EXPECT_FALSE(all.close_for("b"));
  EXPECT_EQ(closed, "a1 ");
  seats.clear();
  EXPECT_EQ(all.size(), 0);
}

}  // namespace
}  // namespace server
