#include <set>

#include "../../tests/soak.hpp"
#include "games/dude/rules/arenas/race/course_builder.hpp"
#include "party.hpp"

namespace dude {
namespace {

/// Plays the course through the whole step, with plain shoes and no booster or lifeline.
bool can_be_finished(Mode mode, Level level, std::uint32_t seed) {
  auto match =
      sim::Match<Rules>::begin({.mode = mode, .level = level, .seed = seed, .entrants = {{}, {}}});
  match.bots[0] = Bot{.skill = sim::Skill::expert};
  match.state.seen.players[1].status = Status::out;
  while (!match.outcome(0)) match.step();
  return match.outcome(0) == sim::Outcome::win;
}

struct Courses : testing::TestWithParam<Mode> {};

TEST_P(Courses, EachCanBeFinishedInTime) {
  for (int seed = 1; seed <= games::sized(45, 500); ++seed) {
    EXPECT_TRUE(can_be_finished(GetParam(), sim::all_of<Level>[seed % 3], seed)) << "seed " << seed;
  }
}

TEST_P(Courses, DifferBySeedAndDrawOnTenOrMorePieces) {
  const Theme theme = GetParam() == Mode::hell ? Theme::hell : Theme::sea;
  std::set<std::vector<std::string_view>> orders;
  std::set<std::string_view> used;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    sim::Random random{seed};
    const CoursePlan plan = plan_course(theme, Level::hard, random);
    orders.insert(plan.pieces);
    used.insert(plan.pieces.begin(), plan.pieces.end());
    // The scenery keeps this much clear.
    for (const Slab& slab : plan.terrain.slabs) EXPECT_LT(std::abs(slab.top.x) + slab.half.x, 11);
  }
  EXPECT_EQ(orders.size(), 50);
  EXPECT_EQ(used.size(), pieces_of(theme).size() + openings().size() + forks().size());
  EXPECT_GE(used.size(), 10);
}

TEST_P(Courses, PunishOneWhoOnlyRunsAndJumps) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Party party(GetParam(), 2, {}, seed);
    while (!party.match.outcome(0)) party.press({.move = {0, -1}, .jump = true});
    EXPECT_EQ(party.match.outcome(0), sim::Outcome::loss) << "seed " << seed;
  }
}

TEST_P(Courses, OpenWideEnoughForSixteenAbreast) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Party party(GetParam(), 2, {}, seed);
    for (float z = 0; z > -24; --z) {
      for (const float x : {-6.4F, 6.4F})
        EXPECT_TRUE(floor_under(party.seen().terrain, {x, 0.1F, z}, 0.05F, 0)) << seed << ": " << z;
    }
  }
}

TEST_P(Courses, AtEachForkTheRiskyWayIsQuicker) {
  for (const CoursePiece& fork : forks()) {
    const auto ticks_by = [&](Way way) {
      Party party(GetParam());
      sim::Random random;
      CourseBuilder builder(party.seen().get<Course>().theme, Level::normal, random);
      builder.lay_start();
      builder.land({});
      fork.build(builder);
      CoursePlan plan = builder.lay_finish();
      // Whichever way it means to take, this is the only one.
      std::erase_if(plan.course.route, [&](const Waypoint& point) {
        return !sim::is_among(point.way, Way::both, way);
      });
      for (Waypoint& point : plan.course.route) point.way = Way::both;
      plan.course.doom_height = -2;
      party.seen().get<Course>() = plan.course;
      party.seen().terrain = plan.terrain;
      party.match.bots[0] = Bot{.skill = sim::Skill::expert};
      party.run_until([&] { return party.match.outcome(0).has_value(); });
      EXPECT_EQ(party.match.outcome(0), sim::Outcome::win) << fork.name;
      return party.seen().tick;
    };
    EXPECT_LT(ticks_by(Way::risky) + sim::ticks(1), ticks_by(Way::safe)) << fork.name;
  }
}

TEST_P(Courses, WithCheckpointsAFallReturnsToTheLastLandingAndSpendsNothing) {
  Party party(GetParam(), 2, {.lifelines = 1});
  party.seen().checkpoints = true;
  party.put(0, {0, -25});
  party.run(5);
  for (int fall = 0; fall < 2; ++fall) {
    party.put(0, {20, -40});
    ASSERT_TRUE(party.run_until([&] { return party.count(EventKind::came_back) > fall; }, 3));
    EXPECT_NEAR(party.body().position.z, -25.6, 0.1);
  }
  EXPECT_EQ(party.player().kit.lifelines, 1);
}

INSTANTIATE_TEST_SUITE_P(, Courses, testing::Values(Mode::bridge, Mode::hell),
                         [](const auto& info) { return std::string(sim::name_of(info.param)); });

TEST(Bridge, StandsAtEachOfThreeSites) {
  std::set<Theme> sites;
  for (std::uint32_t seed = 1; seed <= 12; ++seed)
    sites.insert(Party(Mode::bridge, 2, {}, seed).seen().get<Course>().theme);
  EXPECT_EQ(sites.size(), 3);
}

TEST(Bridge, NobodyLeavesTheStartBeforeTheCount) {
  auto match = sim::Match<Rules>::begin(*Rules::practice({"bridge", "normal"}));
  match.inputs[0] = {.move = {0, -1}, .jump = true};
  const float before = match.state.seen.players[0].body.position.z;
  while (match.state.seen.phase == Phase::intro) match.step();
  const float after = match.state.seen.players[0].body.position.z;
  EXPECT_LT(after, before - 1);
  EXPECT_GT(after, -0.5F);
}

TEST(Bridge, IsLostWhenTimeRunsOut) {
  Party party(Mode::bridge);
  party.run(party.seen().time_limit - 1);
  EXPECT_FALSE(party.match.outcome(0));
  party.run(1);
  EXPECT_EQ(party.match.outcome(0), sim::Outcome::loss);
  EXPECT_EQ(party.player().cause, Cause::time);
}

TEST(Bridge, PlacesGoByTheOrderOfFinishingAndEachIsAWin) {
  Party party(Mode::bridge, 3);
  const Vec2 finish =
      flat(point_of(party.seen().get<Course>().route.back(), party.seen().terrain, 0));
  for (const int seat : {2, 0}) {
    party.put(seat, finish);
    party.run(5);
  }
  EXPECT_EQ(party.player(2).place, 1);
  EXPECT_EQ(party.player(0).place, 2);
  EXPECT_EQ(party.match.outcome(0), sim::Outcome::win);
  EXPECT_FALSE(party.match.outcome(1));
}

TEST(Bridge, AFalsePlankDropsAtATouchAndStaysGone) {
  Slab plank{.surface = Surface::false_plank};
  ASSERT_TRUE(spring(plank, 50));
  EXPECT_FALSE(pose_of(plank, 51).solid);
  EXPECT_FALSE(pose_of(plank, 5000).solid);
}

TEST(Hell, SlabsCrumbleOrSinkUnderAFootAndComeBackForTheNext) {
  Slab crumbler{.surface = Surface::crumbler};
  Slab sinker{.surface = Surface::sinker};
  ASSERT_TRUE(spring(crumbler, 0) && spring(sinker, 0));
  EXPECT_TRUE(pose_of(crumbler, tuning::crumble_ticks - 1).solid);
  EXPECT_FALSE(pose_of(crumbler, tuning::crumble_ticks).solid);
  EXPECT_LT(pose_of(sinker, tuning::sink_ticks).top.y,
            Party(Mode::hell).seen().get<Course>().doom_height);
  EXPECT_TRUE(pose_of(crumbler, tuning::regrow_ticks).solid);
  EXPECT_EQ(pose_of(sinker, tuning::regrow_ticks).top.y, 0);
}

TEST(Hell, LavaAndTheFireBehindEachPutOneOut) {
  Party party(Mode::hell);
  party.put(1, {20, 0});
  ASSERT_TRUE(party.run_until([&] { return party.match.outcome(0).has_value(); }));
  EXPECT_EQ(party.player(0).cause, Cause::fire);
  EXPECT_EQ(party.player(1).cause, Cause::lava);
}

}  // namespace
}  // namespace dude
