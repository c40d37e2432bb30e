// A game between two friends, through the server's end and each one's own.
#include "games/reversi/online/online.hpp"

#include <gtest/gtest.h>

#include "engine/net/authority.hpp"
#include "engine/net/replica.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/view/scoreboard.hpp"

namespace reversi {
namespace {

/// The third client watches.
struct Meeting {
  net::Authority<Online> server;
  std::array<net::Replica<Online>, 3> clients;
  bool begun = false;

  explicit Meeting(int played = 0)
      : server(
            Online::setup({.request = {"classic"}, .people = {{"Al"}, {"Bo"}}, .played = played}),
            0, false) {
    wish(0, {});
  }

  static std::optional<int> seat_of(int client) {
    return client < 2 ? std::optional(client) : std::nullopt;
  }

  void wish(int client, const Input& input) {
    if (begun) clients[client].step(input);
    const std::string sent = clients[client].take_frame();
    EXPECT_TRUE(sent.empty() || server.take_inputs(seat_of(client), sent));
    server.run(0);
    for (int index = 0; index < 3; ++index) {
      std::string frame;
      if (!server.write_snapshot(seat_of(index), !begun, frame)) continue;
      EXPECT_NE(clients[index].receive(frame), net::Arrival::malformed);
      clients[index].step({});
    }
    begun = true;
  }

  void move(int client) {
    const State& seen = clients[client].seen();
    wish(client, {Wish::play, seen.game.step, first_of(legal_squares(seen.board.position()))});
  }

  Panel panel(int client) const { return scoreboard_of(clients[client].seen()); }
};

TEST(Online, EachFriendMovesOnlyInTurnAndNeitherCanUndo) {
  Meeting meeting;
  meeting.move(1);
  meeting.move(2);
  EXPECT_EQ(meeting.panel(0).moves_played, 0);
  meeting.move(0);
  meeting.move(0);
  meeting.wish(0, {Wish::undo, 1});
  EXPECT_EQ(meeting.panel(1).moves_played, 1);
  EXPECT_FALSE(meeting.panel(0).can_undo || meeting.panel(1).can_hint);
  EXPECT_EQ(meeting.panel(1).yellow.name + meeting.panel(1).blue.name, "AlYou");
  EXPECT_EQ(meeting.panel(2).yellow.name + meeting.panel(2).blue.name, "AlBo");
}

TEST(Online, BothSeeOneGameToItsEndAndARematchSwapsTheSides) {
  Meeting meeting(1);
  EXPECT_EQ(meeting.panel(0).side, Side::blue);
  for (int left = 60; left > 0 && !meeting.panel(0).outcome; --left) {
    meeting.move(meeting.panel(0).thinking ? 1 : 0);
  }
  ASSERT_TRUE(meeting.panel(0).outcome);
  EXPECT_EQ(meeting.panel(0).outcome, meeting.server.outcome(0));
  EXPECT_EQ(meeting.panel(1).outcome, meeting.server.outcome(1));
  EXPECT_EQ(meeting.panel(0).transcript, meeting.panel(2).transcript);
}

TEST(Online, AFriendTakesTheSeatBackFromTheBot) {
  Meeting meeting;
  meeting.server.hold(0, net::Hold::left);
  for (int left = 400; left > 0 && meeting.panel(1).moves_played == 0; --left) meeting.wish(2, {});
  EXPECT_EQ(meeting.panel(1).yellow.name, "Al (bot)");
  meeting.server.hold(0, net::Hold::person);
  meeting.move(1);
  for (int left = 100; left > 0; --left) meeting.wish(2, {});
  EXPECT_EQ(meeting.panel(1).moves_played, 2);
  EXPECT_EQ(meeting.panel(1).yellow.name, "Al");
  meeting.move(0);
  EXPECT_EQ(meeting.panel(1).moves_played, 3);
}

TEST(Online, ABotFinishesForEitherFriendWhoHasLeft) {
  Meeting meeting;
  meeting.server.hold(0, net::Hold::left);
  meeting.server.hold(1, net::Hold::left);
  for (int left = 4000; left > 0 && !meeting.server.outcome(0); --left) meeting.wish(2, {});
  EXPECT_TRUE(meeting.panel(2).result);
  EXPECT_EQ(meeting.panel(2).blue.name, "Bo (bot)");
}

}  // namespace
}  // namespace reversi
