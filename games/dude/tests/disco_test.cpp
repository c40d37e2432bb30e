#include "party.hpp"

namespace dude {
namespace {

void await(Party& party, Beat beat) {
  ASSERT_TRUE(party.run_until([&] { return party.seen().get<Disco>().beat == beat; }));
}

Vec2 tile_that_is(Party& party, bool safe) {
  const Disco& disco = party.seen().get<Disco>();
  int tile = 0;
  while ((disco.colors[tile] == disco.safe) != safe) ++tile;
  return tile_centre(tile);
}

TEST(Disco, DropsEveryOtherColourThreeSecondsAfterTheFirstCall) {
  Party party(Mode::disco);
  await(party, Beat::call);
  const int called = party.seen().tick;
  await(party, Beat::drop);
  EXPECT_EQ(party.seen().tick - called, sim::ticks(3));
  const Seen& seen = party.seen();
  ASSERT_EQ(seen.terrain.slabs.size(), 100);
  for (int tile = 0; tile < tile_count; ++tile) {
    EXPECT_EQ(pose_of(seen.terrain.slabs[tile], seen.tick).solid,
              seen.get<Disco>().colors[tile] == seen.get<Disco>().safe);
  }
}

TEST(Disco, IsWonByTheLastOneOnTheFloor) {
  Party party(Mode::disco, 3);
  await(party, Beat::call);
  for (const int seat : {0, 1, 2}) party.put(seat, tile_that_is(party, seat == 0));
  party.run(sim::ticks(5));
  EXPECT_EQ(party.match.outcome(0), sim::Outcome::win);
  EXPECT_EQ(party.match.outcome(1), sim::Outcome::loss);
  EXPECT_EQ(party.player(1).cause, Cause::floor);
}

TEST(Disco, GetsFasterAndEndsWithOneWinnerEvenIfNobodyErrs) {
  Party party(Mode::disco);
  party.seen().get<Disco>().bouncers.clear();
  std::vector<int> lengths;
  while (party.seen().phase == Phase::play) {
    party.run(1);
    if (party.seen().get<Disco>().beat != Beat::call || party.seen().get<Disco>().age != 0)
      continue;
    lengths.push_back(party.seen().get<Disco>().length);
    party.put(0, tile_that_is(party, true) + Vec2{0.5F, 0});
    party.put(1, tile_that_is(party, true) - Vec2{0.5F, 0});
  }
  EXPECT_EQ(lengths.size(), tuning::disco::last_call);
  EXPECT_TRUE(std::is_sorted(lengths.rbegin(), lengths.rend()));
  EXPECT_LT(lengths.back(), lengths.front() / 2);
  EXPECT_EQ(count_with(party.seen(), Status::through), 1);
}

TEST(Disco, PutsAWinnerWhoWasFallingBackOnTheFloor) {
  Party party(Mode::disco);
  await(party, Beat::call);
  for (const int seat : {0, 1}) party.put(seat, tile_that_is(party, false));
  party.run(sim::ticks(8));
  const int winner = party.player(0).status == Status::through ? 0 : 1;
  EXPECT_EQ(party.player(1 - winner).status, Status::out);
  EXPECT_TRUE(party.body(winner).grounded());
}

TEST(Disco, ABouncerWindsUpAndThenThrowsWhoeverStayed) {
  for (const bool steps_away : {false, true}) {
    Party party(Mode::disco);
    party.put(0, {7, 0});
    party.put(1, {-9, -9});
    Bouncer& bouncer = party.seen().get<Disco>().bouncers[0];
    bouncer = {.position = {5, 0, 0}, .heading = sim::pi / 2, .state = BouncerState::stalking};
    ASSERT_TRUE(party.run_until([&] { return bouncer.state == BouncerState::reaching; }, 1));
    party.run(tuning::bouncer::wind_up_ticks, {.move = {0, steps_away ? 1 : 0}});
    party.run(sim::ticks(1.6));
    EXPECT_EQ(party.player().status, steps_away ? Status::playing : Status::out);
  }
}

TEST(Secrets, NothingSeenTellsTheNextColourOrTheKeysPlace) {
  for (const Mode mode : {Mode::disco, Mode::horror}) {
    Party party(mode);
    auto setup = party.match.setup;
    setup.secret = 77;
    auto other = sim::Match<Rules>::begin(setup);
    while (other.tick < party.match.tick + sim::ticks(2)) other.step();
    party.run(sim::ticks(2));
    EXPECT_EQ(sim::hash(other.state.seen), sim::hash(party.seen()));
    EXPECT_NE(other.hash(), party.match.hash());
  }
}

}  // namespace
}  // namespace dude
