// An online lobby rests while nobody moves, and no player can tell.
#include "link.hpp"

namespace dude {
namespace {

Performer alone_in_lobby() {
  Performer client(Online::lobby());
  const net::Person person{"Al"};
  client.link.server.seat_in_lobby(0, &person);
  // A page's clock takes three seconds of inputs to learn how much they are delayed.
  client.run(sim::ticks(3), {.move = {0, 0.1F}});
  client.run(sim::ticks(2));
  return client;
}

float error_of(const Performer& client) {
  return glm::distance(client.body().position, client.link.truth().players[0].body.position);
}

TEST(Lobby, AtRestNothingIsSentEitherWayAndTheSpinnerTurnsOn) {
  Performer client = alone_in_lobby();
  const std::pair bytes{client.link.bytes_up, client.link.bytes_down};
  client.run(sim::ticks(60));
  EXPECT_EQ(std::pair(client.link.bytes_up, client.link.bytes_down), bytes);
  EXPECT_NEAR(client.replica.seen().tick - client.link.truth().tick, 8, 6);
}

TEST(Lobby, TheFirstStepsAfterARestAreForeseenRightly) {
  Performer client = alone_in_lobby();
  for (int round = 1; round <= 3; ++round) {
    client.run(sim::ticks(20));
    ASSERT_TRUE(client.link.server.is_resting());
    const int lead = client.replica.tick() - client.link.truth().tick;
    client.run(4, {.move = {1, 0}, .jump = true});
    Vec3 last = client.body().position;
    for (int tick = 0; tick < 90; ++tick) {
      client.run(1);
      // It only ever goes on in the way that it was sent.
      EXPECT_GT(client.body().position.x, last.x - 0.005F);
      last = client.body().position;
    }
    EXPECT_EQ(client.count(EventKind::jumped, 0), round);
    EXPECT_LT(error_of(client), 0.01F);
    EXPECT_NEAR(client.replica.tick() - client.link.truth().tick, lead, 3);
  }
}

TEST(Lobby, AnotherPlayerGlidesOffAsSoonAsTheRestEnds) {
  Performer client = alone_in_lobby();
  const net::Person person{"Bo"};
  client.link.server.seat_in_lobby(1, &person);
  client.run(sim::ticks(30));
  ASSERT_TRUE(client.link.server.is_resting());
  const auto shown = [&] { return client.replica.seen().players[1].body.position.x; };
  const float stood = shown();
  const std::vector<Input> steps(60, {.move = {1, 0}});
  client.link.server.take_inputs(1, net::Batch<Online>{5, client.link.truth().tick, steps}.write());
  for (int tick = 0; tick < 30; ++tick) {
    const float last = shown();
    client.run(1);
    EXPECT_NEAR(shown() - last, 0.1F, 0.11F);
  }
  EXPECT_GT(shown(), stood + 1);
}

TEST(Lobby, APageWhoseClockIsLostFindsItBeforeThePlayerMoves) {
  Performer client = alone_in_lobby();
  // A tab that was hidden counts that time again, although snapshots had kept its clock.
  for (int due = client.replica.advance(100); due > 0; --due) client.replica.step({});
  client.run(sim::ticks(6));
  EXPECT_TRUE(client.link.server.is_resting());
  EXPECT_NEAR(client.replica.tick() - client.link.truth().tick, 10, 8);
}

TEST(Lobby, WhereverItRestsTheRulesWouldHaveMovedNobody) {
  sim::Random random{1};
  int rests = 0;
  for (int trial = 0; trial < 150; ++trial) {
    auto match = sim::Match<Rules>::begin(Online::lobby());
    const Vec2 spot = random.in_disc(11);
    for (int seat = 0; seat < 3; ++seat) {
      match.state.seen.players[seat].status = Status::playing;
      match.state.seen.players[seat].body.position = lift(spot + random.in_disc(1), 3.2F);
    }
    for (int left = 300; left > 0 && !Online::is_at_rest(match.state); --left) match.step();
    if (!Online::is_at_rest(match.state)) continue;
    ++rests;
    const Seen rested = match.state.seen;
    for (int left = sim::ticks(5); left > 0; --left) {
      match.step();
      ASSERT_TRUE(match.events.empty()) << trial;
    }
    for (int seat = 0; seat < 3; ++seat) {
      EXPECT_LT(glm::distance(rested.players[seat].body.position,
                              match.state.seen.players[seat].body.position),
                0.005F);
    }
  }
  EXPECT_GT(rests, 100);
}

}  // namespace
}  // namespace dude
