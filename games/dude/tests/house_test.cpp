#include <set>

#include "games/dude/rules/arenas/house/pathfinding.hpp"
#include "party.hpp"

namespace dude {
namespace {

const Input use{.use = true};

int first(Furnishing kind) {
  int index = 0;
  while (house_furniture()[index].kind != kind) ++index;
  return index;
}

/// The first seat is alone with the villain, who stands at `villain` facing -z.
Party stalked(Vec2 player, Vec2 villain, const Kit& kit = {}) {
  Party party(Mode::horror, 2, kit);
  party.player(1).status = Status::out;
  party.put(0, player);
  party.villain() = {.position = villain,
                     .state = VillainState::roaming,
                     .state_age = sim::ticks(2),
                     .goal = villain - Vec2{0, 4}};
  return party;
}

void search(Party& party, int furniture) {
  party.put(0, house_furniture()[furniture].approach());
  party.press(use);
  party.run_until([&] { return party.guest().task == Task::none; });
}

TEST(House, IsSafeForExactlyTenSeconds) {
  Party party(Mode::horror);
  party.run(599);
  EXPECT_EQ(party.villain().state, VillainState::absent);
  party.run(1);
  EXPECT_EQ(party.count(EventKind::villain_entered), 1);
}

TEST(House, MovesTheKeyFromMatchToMatch) {
  std::set<int> places;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    const int key = Party(Mode::horror, 2, {}, seed).match.state.keys[0];
    EXPECT_TRUE(house_furniture()[key].is_searched());
    places.insert(key);
  }
  EXPECT_GE(places.size(), 10);
}

TEST(House, CanBeWalkedToEveryPieceOfFurniture) {
  const Terrain terrain = house_terrain();
  for (const Furniture& piece : house_furniture()) {
    if (!piece.is_searched() && !piece.is_hiding_place()) continue;
    Body body{.position = lift(open_floor(Room::foyer))};
    for (int tick = 0; tick < sim::ticks(12); ++tick) {
      move(body, {.move = direction_toward(flat(body.position), piece.approach())}, {}, terrain,
           tick);
    }
    EXPECT_TRUE(sim::within(flat(body.position), piece.approach(), 0.6F))
        << sim::name_of(piece.kind);
  }
}

TEST(House, OpensItsDoorOnlyToTheKey) {
  Party party(Mode::horror);
  const Vec2 doormat = front_door - Vec2{0, 1};
  party.put(0, doormat);
  EXPECT_FALSE(usable(party.seen(), 0));
  search(party, party.match.state.keys[0]);
  ASSERT_TRUE(party.guest().has_key);
  party.put(0, doormat);
  party.press(use);
  party.run(tuning::house::unlock_ticks);
  EXPECT_EQ(party.match.outcome(0), sim::Outcome::win);
}

TEST(House, SaysWarmNearTheKeyAndColdFarFromIt) {
  Party party(Mode::horror);
  party.match.state.keys[0] = first(Furnishing::stove);
  search(party, first(Furnishing::crib));
  EXPECT_EQ(party.guest().warm, 0);
  EXPECT_FALSE(usable(party.seen(), 0)) << "nothing is searched twice";
  search(party, first(Furnishing::fridge));
  EXPECT_NE(party.guest().warm, 0);
  EXPECT_FALSE(party.guest().has_key);
}

TEST(House, EndsASearchThatIsWalkedAwayFrom) {
  Party party(Mode::horror);
  party.put(0, house_furniture()[first(Furnishing::piano)].approach());
  party.press(use);
  party.run(sim::ticks(3), {.move = {0, 1}});
  EXPECT_EQ(party.guest().searched, 0);
}

TEST(Villain, RunsDownOneWhoStandsInHisSight) {
  Party party = stalked({12, -2}, {12, 3});
  ASSERT_TRUE(party.run_until([&] { return party.match.outcome(0).has_value(); }, 4));
  EXPECT_EQ(party.player().cause, Cause::villain);
}

TEST(Villain, ReachesOneWhoStandsOnAnyFurniture) {
  for (const Furniture& piece : house_furniture()) {
    if (size_of(piece.kind).y > 2) continue;
    Party party = stalked(piece.at, open_floor(room_at(piece.at)));
    party.body().position.y = size_of(piece.kind).y;
    party.villain().state = VillainState::chasing;
    party.villain().quarry = 0;
    EXPECT_TRUE(party.run_until([&] { return party.match.outcome(0).has_value(); }, 6))
        << sim::name_of(piece.kind);
  }
}

TEST(Villain, DoesNotSeeThroughAWallButHearsFootstepsThroughIt) {
  const auto mood_after = [](float stick, Shoes shoes) {
    Party party = stalked({-3, 3}, {-3.8F, 8}, kit_with(shoes));
    party.run(12, {.move = {-stick, 0}});
    return party.villain().state;
  };
  EXPECT_EQ(mood_after(0, Shoes::sneakers), VillainState::roaming);
  EXPECT_EQ(mood_after(0.5F, Shoes::sneakers), VillainState::roaming);
  EXPECT_EQ(mood_after(1, Shoes::sneakers), VillainState::prowling);
  EXPECT_EQ(mood_after(1, Shoes::slippers), VillainState::roaming);
}

TEST(Villain, FindsHisWayRoundWallsFromAnyRoomToAnyOther) {
  for (const Room from : sim::all_of<Room>) {
    for (const Room to : sim::all_of<Room>) {
      Party party = stalked(garden_path * 1.3F, open_floor(from), kit_with(Shoes::slippers));
      party.villain().state = VillainState::prowling;
      party.villain().state_age = 0;
      party.villain().goal = open_floor(to);
      EXPECT_TRUE(party.run_until(
          [&] { return sim::within(party.villain().position, open_floor(to), 1.3F); }, 12))
          << sim::name_of(from) << " to " << sim::name_of(to);
    }
  }
}

TEST(Villain, IsFooledByHidingOnlyIfHeDidNotSeeIt) {
  const Vec2 coffin = house_furniture()[first(Furnishing::coffin)].approach();
  for (const bool watched : {false, true}) {
    Party party = stalked(coffin, watched ? coffin + Vec2{3, 5} : open_floor(Room::kitchen));
    party.run(2);
    party.press(use);
    ASSERT_EQ(party.player().hidden, true);
    party.villain().goal = coffin;
    party.run(sim::ticks(8));
    EXPECT_EQ(party.player().status, watched ? Status::out : Status::playing);
  }
}

TEST(Villain, BattersABarredDoorInVainAndGoesAway) {
  Party party = stalked(panic_door - Vec2{0, 1.2F}, panic_door + Vec2{0, 6});
  party.run(2);
  party.press(use);
  party.run(sim::ticks(7));
  EXPECT_GT(party.count(EventKind::door_battered), 1);
  EXPECT_EQ(party.player().status, Status::playing);
  EXPECT_FALSE(sim::within(party.villain().position, panic_door, 3));
  party.run(tuning::house::bar_ticks - sim::ticks(7));
  EXPECT_EQ(party.seen().get<House>().barred, 0);
}

TEST(Villain, IsStunnedByAHornOrABubble) {
  for (const Booster booster : {Booster::horn, Booster::bubble}) {
    Party party = stalked({12, -1}, {12, 2}, kit_with(booster));
    party.press({.booster = booster});
    party.run(sim::ticks(2));
    EXPECT_EQ(party.villain().state, VillainState::stunned);
    EXPECT_EQ(party.player().status, Status::playing);
  }
}

TEST(Rewards, NimbleFingersSearchFaster) {
  const auto ticks_taken = [](const Kit& kit) {
    Party party(Mode::horror, 2, kit);
    search(party, first(Furnishing::piano));
    return party.seen().phase_age();
  };
  EXPECT_LT(ticks_taken(kit_with(Ability::nimble_fingers)), ticks_taken({}) * 0.7);
}

}  // namespace
}  // namespace dude
