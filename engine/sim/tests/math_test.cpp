#include "engine/sim/math.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "engine/sim/grid.hpp"
#include "engine/sim/random.hpp"

namespace sim {
namespace {

TEST(Maths, SineAndCosineFollowTheCLibrary) {
  for (int step = -10'000; step <= 10'000; ++step) {
    const float angle = static_cast<float>(step) / 100;
    ASSERT_NEAR(sim::sin(angle), std::sin(angle), 1e-5) << angle;
    ASSERT_NEAR(sim::cos(angle), std::cos(angle), 1e-5) << angle;
  }
}

TEST(Maths, ArcTangentFollowsTheCLibraryInEveryQuadrant) {
  for (int y = -40; y <= 40; ++y) {
    for (int x = -40; x <= 40; ++x) {
      ASSERT_NEAR(sim::atan2(y, x), std::atan2(y, x), 1e-4) << x << ", " << y;
    }
  }
}

TEST(Maths, HeadingZeroFacesTheViewerAndAQuarterTurnFacesRight) {
  EXPECT_TRUE(within(from_heading(0), {0, 1}, 1e-4F));
  EXPECT_TRUE(within(from_heading(pi / 2), {1, 0}, 1e-4F));
  EXPECT_NEAR(heading_of(from_heading(-2.5F)), -2.5F, 2e-4);
}

TEST(Maths, ATurnGoesTheShortWayAndStopsOnItsMark) {
  EXPECT_NEAR(turn_toward(3, -3, 0.1F), 3.1F, 1e-5);
  EXPECT_NEAR(turn_toward(3, -3, 1), -3, 1e-5);
}

TEST(Maths, SecondsRoundToTheNearestTick) {
  EXPECT_EQ(ticks(1), 60);
  EXPECT_EQ(ticks(0.58), 35);
  EXPECT_EQ(ticks(0.57), 34);
}

TEST(Maths, AStickIsNoFasterOnTheDiagonalAndRestsWhenItIsNoNumber) {
  using Limits = std::numeric_limits<float>;
  EXPECT_NEAR(length(clean_stick({1, 1})), 1, 1e-6);
  EXPECT_EQ(clean_stick({0.3F, -0.4F}), Vec2(0.3F, -0.4F));
  EXPECT_EQ(clean_stick({Limits::max(), 0}), Vec2(1, 0));
  EXPECT_EQ(clean_stick({Limits::quiet_NaN(), 1}), Vec2());
  EXPECT_EQ(clean_stick({0, Limits::infinity()}), Vec2());
}

TEST(Maths, TheNearestPointOnASegmentStaysBetweenItsEnds) {
  EXPECT_EQ(nearest_on_segment({1, 5}, {0, 0}, {4, 0}), Vec2(1, 0));
  EXPECT_EQ(nearest_on_segment({9, 5}, {0, 0}, {4, 0}), Vec2(4, 0));
  EXPECT_EQ(nearest_on_segment({9, 5}, {2, 2}, {2, 2}), Vec2(2, 2));
  EXPECT_EQ(direction({}), Vec2());
}

TEST(Random, GivesTheTopHalfOfSplitMix64) {
  Random random{0};
  EXPECT_EQ(random.next(), 0xE220A839U);
  EXPECT_EQ(random.next(), 0x6E789E6AU);
}

TEST(Random, RollsEachFaceEvenlyEvenAsTheFirstDrawOfNeighbouringSeeds) {
  std::array<int, 6> in_one_stream{};
  std::array<int, 6> across_seeds{};
  Random random{7};
  for (std::uint64_t roll = 0; roll < 60'000; ++roll) {
    ++in_one_stream.at(random.below(6));
    ++across_seeds.at(Random{roll}.below(6));
  }
  for (const int count : in_one_stream) EXPECT_NEAR(count, 10'000, 400);
  for (const int count : across_seeds) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, KeepsWithinItsRangesAndFillsADiscEvenly) {
  Random random{3};
  int in_inner_half = 0;
  for (int draw = 0; draw < 10'000; ++draw) {
    const float value = random.between(-2, 5);
    ASSERT_TRUE(value >= -2 && value <= 5);
    ASSERT_FALSE(random.chance(0));
    ASSERT_TRUE(random.chance(1));
    const float reach = length(random.in_disc(2));
    ASSERT_LE(reach, 2.001F);
    in_inner_half += reach < 1;
  }
  EXPECT_NEAR(in_inner_half, 2500, 200);
}

std::vector<int> near(const Grid& grid, Vec2 centre, float radius) {
  std::vector<int> found;
  grid.each_near(centre, radius, [&](const Grid::Item& item) {
    found.push_back(item.index);
    return true;
  });
  std::sort(found.begin(), found.end());
  return found;
}

TEST(Grid, FindsWhatLookingAtEveryPointFinds) {
  Random random{1};
  for (const int count : {0, 1, 2, 30, 500}) {
    for (const float spread : {0.0F, 3.0F, 40.0F, 1e5F}) {
      std::vector<Vec2> points(count);
      for (Vec2& point : points) point = random.in_disc(spread);
      const Grid grid(points, 1.1F);
      for (int query = 0; query < 40; ++query) {
        const Vec2 centre = random.in_disc(spread * 1.5F);
        const float radius = random.between(0, spread / 2 + 1);
        std::vector<int> wanted;
        for (int index = 0; index < count; ++index) {
          if (within(points[index], centre, radius)) wanted.push_back(index);
        }
        ASSERT_EQ(near(grid, centre, radius), wanted) << count << " points in " << spread;
      }
    }
  }
}

TEST(Grid, StopsLookingWhenTold) {
  const std::vector<Vec2> points(10);
  int visits = 0;
  Grid(points, 1).each_near({}, 1, [&](const Grid::Item&) { return ++visits < 3; });
  EXPECT_EQ(visits, 3);
}

}  // namespace
}  // namespace sim
