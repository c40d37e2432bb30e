// The rules of the tower, the spinner, the crown and the ball.
#include <set>

#include "games/dude/rules/arenas/arenas.hpp"
#include "party.hpp"

namespace dude {
namespace {

constexpr std::array party_rounds{Mode::floors, Mode::spinner, Mode::crown, Mode::ball};

Party without_twist(Mode mode, int seats = 2, const Kit& kit = {}) {
  Party party(mode, seats, kit);
  party.seen().terrain.twist = Twist::none;
  return party;
}

TEST(Rounds, EndWithWinnersAndLosersEvenIfNobodyMoves) {
  for (const Mode mode : party_rounds) {
    for (const int seats : {2, 5, 16}) {
      Party party(mode, seats, {}, seats);
      ASSERT_TRUE(party.run_until([&] { return party.seen().phase == Phase::over; }, 125))
          << sim::name_of(mode);
      std::set<int> places;
      for (const Player& player : party.seen().players) places.insert(player.place);
      EXPECT_EQ(std::ssize(places), seats);
      EXPECT_NEAR(count_with(party.seen(), Status::through), mode == Mode::ball ? seats / 2.0 : 1,
                  0.5);
    }
  }
}

TEST(Rounds, DifferFromSeedToSeedAndSomeHaveATwist) {
  for (const Mode mode : party_rounds) {
    std::set<std::string> layouts;
    std::set<Twist> twists;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
      const Seen seen = Rules::start({.mode = mode, .seed = seed, .entrants = {{}, {}}}).seen;
      layouts.insert(sim::hash(seen.terrain) + sim::hash(seen.arena_state));
      twists.insert(seen.terrain.twist);
    }
    EXPECT_GE(layouts.size(), 4U) << sim::name_of(mode);
    EXPECT_TRUE(twists.contains(Twist::none) && twists.size() > 1) << sim::name_of(mode);
  }
}

TEST(Twists, IceLengthensAStopAndLowGravityAJump) {
  const auto travel = [](Twist twist, const Input& input) {
    Party party(Mode::ball);
    party.seen().terrain.hazards.clear();
    party.seen().terrain.twist = twist;
    party.put(0, {-10, 5});
    party.run(2);
    party.body().velocity.x = tuning::body::run_speed;
    party.press(input);
    party.run(30);
    return party.body().position - Vec3{-10, 0, 5};
  };
  EXPECT_GT(travel(Twist::ice, {}).x, 3 * travel(Twist::none, {}).x);
  EXPECT_GT(travel(Twist::low_gravity, {.jump = true}).y,
            1.5F * travel(Twist::none, {.jump = true}).y);
}

TEST(Tower, DropsOnlyTheTileTroddenAndTheStoreyBelowIsSoft) {
  Party party = without_twist(Mode::floors);
  party.run(floors_round::first_fuse[Level::normal] - 2);
  EXPECT_EQ(party.body().position.y, 0);
  EXPECT_EQ(sim::count_if(party.seen().terrain.slabs,
                          [](const Slab& tile) { return tile.sprung != never; }),
            2);
  EXPECT_TRUE(
      party.run_until([&] { return party.body().position.y < -1 && party.body().grounded(); }, 6));
  EXPECT_EQ(party.count(EventKind::floored), 0);
}

TEST(Tower, ALifelineIsNoWayUp) {
  Party party = without_twist(Mode::floors, 3, {.lifelines = 1});
  party.body().position.y = floors_round::doom_height - 1;
  party.run(tuning::offer_guard_ticks + 3, {.use = true});
  EXPECT_EQ(party.player().status, Status::playing);
  EXPECT_LT(party.body().position.y, -2 * floors_round::storey_metres);
}

/// Whether the first bar floors one who answers it with `input`.
bool is_floored_by(Bar bar, const Input& input) {
  Party party = without_twist(Mode::spinner);
  auto& spinner = party.seen().get<Spinner>();
  spinner.bars = {bar, bar};
  party.run_until(
      [&] { return spinner.next_at(flat(party.body().position), Level::normal).ticks < 20; });
  party.press(input);
  party.run(40);
  return party.body().stance == Stance::floored;
}

TEST(Spinner, ALowBarMustBeJumpedAndAHighOneDucked) {
  EXPECT_FALSE(is_floored_by(Bar::low, {.jump = true}));
  EXPECT_FALSE(is_floored_by(Bar::high, {.dive = true}));
  EXPECT_TRUE(is_floored_by(Bar::low, {.dive = true}));
  EXPECT_TRUE(is_floored_by(Bar::high, {.jump = true}));
  EXPECT_TRUE(is_floored_by(Bar::low, {}));
  EXPECT_TRUE(is_floored_by(Bar::high, {}));
}

TEST(Spinner, ADiveWithTheStickAtRestStaysOnTheSpot) {
  Party party = without_twist(Mode::spinner);
  const Vec3 stood = party.body().position;
  party.run(20, {.dive = true});
  EXPECT_EQ(party.body().stance, Stance::diving);
  EXPECT_EQ(party.body().position, stood);
}

TEST(Spinner, WarnsOfASliceBeforeThatOneAloneFalls) {
  using namespace spinner_round;
  Party party = without_twist(Mode::spinner);
  for (const int seat : {0, 1}) party.body(seat).boosts[Booster::bubble] = sim::ticks(60);
  party.run_until([&] { return party.count(EventKind::slice_warned) > 0; });
  const auto standing = [&](int ticks_on) {
    int count = 0;
    for (int slice = 0; slice < slice_count; ++slice) {
      count += floor_under(party.seen().terrain, lift(point_in_slice(slice, 6)), 0,
                           party.seen().tick + ticks_on)
                   ? 1
                   : 0;
    }
    return count;
  };
  EXPECT_EQ(standing(warning_ticks - 1), slice_count);
  EXPECT_EQ(standing(warning_ticks), slice_count - 1);
}

/// The second seat has just taken the crown, in the middle of a bare courtyard.
Party crowned() {
  Party party = without_twist(Mode::crown);
  party.seen().terrain.slabs.resize(1);
  party.seen().terrain.hazards.clear();
  party.put(1, {0, 0});
  party.run(crown_round::guard_ticks);
  return party;
}

TEST(Crown, IsTakenByATouchAShoveOrADiveButNotAtOnce) {
  for (const auto& [gap, input] : std::vector<std::pair<float, Input>>{
           {0.9F, {}}, {1.5F, {.shove = true}}, {3, {.dive = true}}}) {
    Party party = crowned();
    const auto& crown = party.seen().get<Crown>();
    party.put(0, {0, 0.9F});
    party.run(10);
    party.put(0, {0, 5});
    party.run(crown_round::guard_ticks);
    EXPECT_EQ(crown.wearer, 1);
    party.put(0, {0, gap});
    party.run(20, input);
    EXPECT_EQ(crown.wearer, 0) << gap;
  }
}

TEST(Crown, GoesBackToTheMiddleFromOverTheEdgeAndItsWearerComesBack) {
  Party party = crowned();
  party.put(1, {20, 0});
  party.run(sim::ticks(2));
  EXPECT_EQ(party.seen().get<Crown>().wearer, -1);
  EXPECT_EQ(party.seen().get<Crown>().at, Vec3{});
  EXPECT_TRUE(party.body(1).grounded());
}

TEST(Crown, IsWonByWhoeverWoreItLongestAndNotLast) {
  Party party = crowned();
  party.run(crown_round::round_ticks * 2 / 3);
  party.put(0, {0, 0.9F});
  party.run(crown_round::round_ticks / 3);
  EXPECT_EQ(party.seen().get<Crown>().wearer, 0);
  EXPECT_EQ(party.match.outcome(1), sim::Outcome::win);
  EXPECT_EQ(party.player(0).cause, Cause::outscored);
}

/// The first seat kicks the ball from before the goal that it attacks, `wide` of its middle.
void shoot(Party& party, float wide) {
  auto& pitch = party.seen().get<Pitch>();
  const float way = ball_round::attack_of(pitch.teams[0]);
  pitch.ball = {12 * way, ball_round::ball_radius, wide};
  pitch.velocity = {};
  party.seen().terrain.hazards.clear();
  party.put(0, {9.6F * way, wide});
  party.press({.shove = true});
  party.run(sim::ticks(1));
}

TEST(Ball, ScoresOnlyBetweenThePostsAndThenDropsInTheMiddle) {
  Party party = without_twist(Mode::ball);
  const auto& pitch = party.seen().get<Pitch>();
  shoot(party, 6);
  EXPECT_EQ(party.count(EventKind::goal), 0);
  shoot(party, 0);
  party.run(ball_round::cheer_ticks);
  EXPECT_EQ(pitch.goals[pitch.teams[0]], 1);
  EXPECT_EQ(flat(pitch.ball), Vec2{});
}

TEST(Ball, ALevelGameGoesToAGoldenGoalAndItsScorerComesFirst) {
  Party party = without_twist(Mode::ball, 4);
  party.run(ball_round::round_ticks + 1);
  EXPECT_EQ(party.count(EventKind::golden_goal), 1);
  shoot(party, 6);
  EXPECT_EQ(party.seen().phase, Phase::over);
  EXPECT_EQ(party.player(0).place, 1);
  EXPECT_EQ(party.match.outcome(2), sim::Outcome::win);
  EXPECT_EQ(party.match.outcome(1), sim::Outcome::loss);
}

TEST(Ball, ATeamThatIsAPlayerShortHasTheNarrowerGoal) {
  Party party(Mode::ball, 3);
  const auto& pitch = party.seen().get<Pitch>();
  EXPECT_LT(pitch.mouths[pitch.teams[1]], pitch.mouths[pitch.teams[0]]);
}

}  // namespace
}  // namespace dude
