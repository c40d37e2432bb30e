// What a hall does when it has little to do, and too much.
#include "apps/server/rooms/tests/lodge.hpp"
#include "engine/net/snapshot_reader.hpp"
#include "games/dude/online/online.hpp"

namespace server {
namespace {

using net::Reason;

class Loaded : public Lodge {
 protected:
  /// Each match has one person and fifteen bots.
  const Client& start_match(const std::string& name) {
    const Client& client = arrive(name, {.create = net::Choice{"bridge", "", 15}});
    if (client.room) have(client, {.start = true});
    return client;
  }

  void be_busy(double share) {
    for (int tick = 0; tick < 600; ++tick) hall().matchmaker().note_cost({share, share});
  }
};

TEST_F(Loaded, ALobbyWhereNobodyMovesSendsNothingUntilSomeoneComes) {
  Client& first = host();
  first.driver.reset();
  run(4);
  const std::size_t frames = first.frames.size();
  run(30);
  EXPECT_EQ(first.frames.size(), frames);
  EXPECT_EQ(hall().matchmaker().active_seats(), 0);
  const Client& second = join("Bo", first);
  EXPECT_GT(first.frames.size(), frames);
  EXPECT_FALSE(second.frames.empty());
  EXPECT_EQ(hall().matchmaker().active_seats(), 2);
}

TEST_F(Loaded, ALobbysClockKeepsTimeThroughARest) {
  Client& first = host();
  first.driver.reset();
  const auto tick_told = [&] {
    net::SnapshotReader<dude::Online> mirror;
    for (const std::string& frame : first.frames) mirror.take(frame);
    return mirror.tick();
  };
  const int began = tick_told();
  const Clock::time_point since = now;
  for (const double seconds : {7.3, 0.1, 12.85}) {
    run(seconds);
    have(first, {.rename = "Al " + std::to_string(seconds)});
    EXPECT_NEAR(tick_told() - began, (now - since) / std::chrono::microseconds(16'667), 2);
  }
}

TEST_F(Loaded, AQuietClientIsNudgedOnceForEachSilence) {
  Client& client = arrive("Al", {.create = net::Choice{}}, board_game);
  client.chatty = false;
  run(10);
  EXPECT_EQ(client.nudges, 1);
  client.ask({.ping = 1});
  run(4);
  EXPECT_EQ(client.nudges, 2);
}

TEST_F(Loaded, ABusyNodeTurnsAwayNewcomersAndThenMatchesButNobodyWhoReturns) {
  const Client& playing = start_match("Al");
  for (int room = 0; room < 16; ++room) start_match("Host " + std::to_string(room));
  const Client& waiting = arrive("Bo", {.create = net::Choice{"bridge", "", 15}});
  run(10);

  be_busy(0.62);
  const std::int64_t reported = trouble_log().counts()[Trouble::overload];
  EXPECT_EQ(host().refused, Reason::busy);
  EXPECT_EQ(join("Cy", waiting).refused, Reason::busy);
  EXPECT_EQ(arrive("Di", {.quick = "disco"}).refused, Reason::busy);
  EXPECT_EQ(trouble_log().counts()[Trouble::overload], reported + 3);

  be_busy(1);
  have(waiting, {.start = true});
  EXPECT_EQ(waiting.refused, Reason::busy);
  playing.drop();
  EXPECT_TRUE(join("Al", playing).room);

  be_busy(0.62);
  have(waiting, {.start = true});
  EXPECT_EQ(waiting.room->phase, net::RoomPhase::playing);
  be_busy(0.3);
  EXPECT_TRUE(host().room);
}

TEST(Capacity, ABurstIsJudgedByWhatASeatHasCostSoFar) {
  Capacity capacity;
  for (int tick = 0; tick < 600; ++tick) capacity.note({.lateness = 0.3, .rooms = 0.2}, {500});
  EXPECT_TRUE(capacity.fits({990}, 0.5));
  EXPECT_FALSE(capacity.fits({1010}, 0.5));
  EXPECT_FALSE(capacity.fits({990, 400}, 0.5));
  for (int tick = 0; tick < 600; ++tick) capacity.note({30, 30}, {10});
  EXPECT_TRUE(capacity.fits({200}, 0.5));
}

TEST_F(Loaded, AClientThatNeverSaidHelloMakesWayForANewOne) {
  limits.players = 2;
  const Client& player = host();
  const Client& mute = connect("192.0.2.2");
  EXPECT_EQ(connect("192.0.2.3").refused, Reason::crowded);
  run(1);
  EXPECT_TRUE(connect("192.0.2.3").connected);
  EXPECT_TRUE(player.connected && !mute.connected);
}

TEST_F(Loaded, AClassThatFollowsOneLinkToAnotherNodeMakesOneGuess) {
  limits.guesses_per_minute = 3;
  backing.elsewhere = {"https://b.example/", "dude"};
  int found = 0;
  for (int pupil = 0; pupil < 200; ++pupil) {
    hall().matchmaker().look_up({"192.0.2.1"}, "BCDFG", [&](const auto& answer) {
      found += std::holds_alternative<net::RoomInfo>(answer) ? 1 : 0;
    });
  }
  run(0.1);
  EXPECT_EQ(found, 200);
}

}  // namespace
}  // namespace server
