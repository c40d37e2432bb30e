// A game between two friends, through the server's end and each one's own.
#include "games/reversi/online/online.hpp"

#include <gtest/gtest.h>

#include "engine/net/authority.hpp"
#include "engine/net/replica.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/view/scoreboard.hpp"

namespace reversi {
namespace {

/// The third client watches.
struct Meeting {
  net::Authority<Online> server;
  std::array<net::Replica<Online>, 3> clients;
  bool begun = false;
  int frames_to_watcher = 0;

  explicit Meeting(int played = 0, const std::vector<sim::Setting>& settings = {},
                   const sim::Json& carried = {})
      : server(Online::setup({.request = {.mode = "classic", .settings = settings},
                              .people = {{"Al"}, {"Bo"}},
                              .played = played,
                              .carried = carried}),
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
      frames_to_watcher += index == 2 ? 1 : 0;
    }
    begun = true;
  }

  void move(int client) {
    const State& seen = clients[client].seen();
    wish(client, {Wish::play, seen.game.step, first_of(legal_squares(seen.board.position()))});
  }

  void wait(int seconds) {
    for (int left = seconds * 20; left > 0; --left) wish(2, {});
  }

  /// A classic game in which these moves are played by whoever has the turn.
  void play(std::string_view moves) {
    for (std::size_t at = 0; at < moves.size(); at += 2) {
      wish(panel(0).thinking ? 1 : 0,
           {Wish::play, clients[0].seen().game.step, square_named(moves.substr(at, 2))});
    }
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
  const Friendly kept = *sim::from_json<Action>(meeting.server.record(1, ""))->friendly;
  EXPECT_EQ(kept.blue, "Bo (bot)");
  EXPECT_TRUE(kept.by_bot);
}

/// The loser of each is wiped out. Yellow ends the first with 13 marbles.
constexpr std::string_view yellows_win = "e6f4e3f6g5d6e7f5c5";
constexpr std::string_view blues_win = "c4c5d6c7c6c3d3e3b5a5";

TEST(Online, OnlyTheMoversClockRunsFromTheFirstMoveAndAMoveAddsToIt) {
  EXPECT_FALSE(Meeting().panel(0).yellow.seconds);
  Meeting meeting(0, {{"clock", "3+2"}});
  meeting.wait(5);
  meeting.move(0);
  meeting.frames_to_watcher = 0;
  meeting.wait(10);
  EXPECT_LE(meeting.frames_to_watcher, 3 * 10 + 2);
  for (int client = 0; client < 3; ++client) {
    EXPECT_EQ(meeting.panel(client).yellow.seconds, 182);
    EXPECT_EQ(meeting.panel(client).blue.seconds, 170);
  }
}

TEST(Online, WhoeverRunsOutOfTimeLosesHoweverTheBoardStands) {
  Meeting meeting(0, {{"clock", "1+1"}});
  meeting.play("f5f6e6f4g5g6");
  meeting.wait(62);
  EXPECT_FALSE(meeting.server.outcome(0));
  meeting.wait(2);
  meeting.move(0);
  EXPECT_EQ(meeting.panel(1).moves_played, 6);
  EXPECT_EQ(meeting.server.outcome(0), sim::Outcome::loss);
  EXPECT_EQ(meeting.panel(1).outcome, sim::Outcome::win);
  EXPECT_EQ(meeting.panel(0).result->reason, "You ran out of time.");
  EXPECT_EQ(meeting.panel(2).result->reason, "Al ran out of time.");
}

TEST(Online, AClockRunsForOneWhoIsAwayButNotWhileBothAre) {
  Meeting meeting(0, {{"clock", "5"}});
  meeting.move(0);
  meeting.server.hold(1, net::Hold::kept);
  meeting.wait(10);
  meeting.server.hold(0, net::Hold::kept);
  meeting.wait(10);
  EXPECT_EQ(meeting.panel(2).blue.seconds, 290);
  meeting.server.hold(0, net::Hold::person);
  meeting.server.hold(1, net::Hold::left);
  meeting.wait(2);
  EXPECT_EQ(meeting.panel(2).moves_played, 2);
  EXPECT_LE(meeting.panel(2).blue.seconds, 290);
}

TEST(Online, AMatchGoesByGamesAndThenByMarbles) {
  const std::vector<sim::Setting> match{{"games", "2"}, {"clock", "1+1"}};
  Meeting first(0, match);
  EXPECT_TRUE(first.server.carry_over().is_null());
  first.play(yellows_win);
  EXPECT_EQ(first.panel(1).online->match_standing, "Al leads 1–0. Colours swap for game 2.");
  const auto after_second = [&](std::string_view moves) {
    Meeting second(1, match, first.server.carry_over());
    EXPECT_EQ(second.panel(0).side, Side::blue);
    EXPECT_EQ(second.panel(0).online->match_game, 2);
    second.play(moves);
    if (!second.server.outcome(0)) second.wait(61);
    EXPECT_TRUE(second.server.carry_over().is_null());
    return second.panel(0).online->match_standing;
  };
  EXPECT_EQ(after_second(blues_win), "You win the match 2–0.");
  EXPECT_EQ(after_second(yellows_win), "The match is drawn, on games and on marbles.");
  EXPECT_EQ(after_second("f5"), "Bo wins the match on marbles, 64 to 13.");
}

TEST(Online, AFriendsGameIsKeptOnceForReviewAndChangesNothingElse) {
  Meeting meeting;
  EXPECT_TRUE(meeting.server.record(1, "").is_null());
  meeting.play(yellows_win);
  const auto action = sim::from_json<Action>(meeting.server.record(1, ""));
  Entry under_way{.id = "game:a:1", .kind = EntryKind::game, .number = 2, .moves = "f5"};
  Profile profile = fold(std::array{
      Entry{.id = "match:b", .kind = EntryKind::match, .number = 1, .moves = "d3"}, under_way});
  Menu wanted = menu_of(profile);
  wanted.last_finished = {Mode::classic, std::string(yellows_win), "Al", "Bo"};
  wanted.with_friends = {{.number = 1, .game = *wanted.last_finished, .first = 13}};
  const Entry entry = *Rules::act(profile, *action);
  add_entry(profile, entry);
  EXPECT_EQ(sim::to_json(menu_of(profile)), sim::to_json(wanted));
  EXPECT_EQ(sim::to_json(*Rules::act(profile, *action)), sim::to_json(entry));

  add_entry(profile, *Rules::act(profile, {.friendly = Friendly{.moves = "c4"}}));
  EXPECT_EQ(menu_of(profile).last_finished->moves, "c4");
  under_way.kind = EntryKind::match;
  add_entry(profile, under_way);
  EXPECT_EQ(menu_of(profile).last_finished->moves, "f5");
  ASSERT_EQ(menu_of(profile).with_friends.size(), 2U);
  EXPECT_EQ(menu_of(profile).with_friends.back().game.moves, yellows_win);
}

TEST(Online, AFriendsGameIsReviewedFromThePlayersSeatUnlessABotHadIt) {
  Friendly played{.mode = Mode::classic, .side = Side::blue, .moves = std::string(yellows_win)};
  const auto reviewed = [&] {
    const Profile profile = fold(std::array{*Rules::act({}, {.friendly = played})});
    return Rules::setup(profile,
                        {"classic", "beginner", 1, {{"moves", played.moves}, {"review", "on"}}})
        ->game;
  };
  EXPECT_EQ(reviewed().side, Side::blue);
  EXPECT_FALSE(reviewed().two_players);
  played.by_bot = true;
  EXPECT_TRUE(reviewed().two_players);
}

}  // namespace
}  // namespace reversi
