// A seat belongs to a person, whichever tab they are in, and nobody is hurried out of a result.
#include <gmock/gmock.h>

#include "apps/server/rooms/tests/lodge.hpp"

namespace server {
namespace {

using net::Attention;
using net::Reason;
using net::RoomPhase;
using testing::HasSubstr;

class Seats : public Lodge {
 protected:
  /// A tab of a browser with no account. The browser is known by its player's name.
  Client& tab(const std::string& name, const net::Ask& ask, int game = 0) {
    return arrive({.name = name, .device = name}, ask, game);
  }

  static net::Ask link_of(const Client& member) { return {.join = net::Join{member.room->code}}; }

  /// Al hosts Bo.
  std::pair<Client&, Client&> begin(const std::string& mode, int game = 0) {
    Client& al = tab("Al", {.create = net::Choice{mode}}, game);
    Client& bo = tab("Bo", link_of(al), game);
    have(al, {.start = true});
    return {al, bo};
  }

  void play_out(const Client& member) {
    for (int left = 300; left > 0 && member.room->phase != RoomPhase::over; --left) run(1);
    ASSERT_EQ(member.room->phase, RoomPhase::over);
  }

  static std::vector<net::Awarded> awards_of(const Client& client) {
    std::vector<net::Awarded> awards;
    for (const net::Tell& tell : client.told) {
      if (tell.awarded) awards.push_back(*tell.awarded);
    }
    return awards;
  }

  static std::string missed_by(const Client& client) { return client.room->missed.value_or(""); }
};

TEST_F(Seats, TheLinkInANewTabGivesBackTheSeatAndTheCrown) {
  for (const int game : {0, board_game}) {
    const auto [al, bo] = begin(game == 0 ? "bridge" : "", game);
    al.drop();
    const Client& back = tab("Al", link_of(al), game);
    EXPECT_TRUE(back.hosts());
    EXPECT_EQ(back.member(0).seat, 0);
    EXPECT_EQ(bo.room->members.size(), 2U);
    EXPECT_EQ(missed_by(back), "");
  }
}

TEST_F(Seats, AnotherDeviceOfTheAccountGetsTheSeatAndAStrangerOfTheSameNameDoesNot) {
  const Client& first = host();
  have(first, {.start = true});
  first.drop();
  EXPECT_FALSE(tab("Host", link_of(first)).hosts());
  EXPECT_TRUE(join("Host's phone", first).hosts());
}

TEST_F(Seats, ATabBesideADeadConnectionInheritsItsPlace) {
  const auto [al, bo] = begin("", board_game);
  al.chatty = false;
  const Client& back = tab("Al", link_of(al), board_game);
  EXPECT_EQ(bo.room->members.size(), 3U);
  run(9);
  EXPECT_EQ(bo.room->members.size(), 2U);
  EXPECT_TRUE(back.hosts());
  EXPECT_EQ(back.member(0).seat, 0);
  const Client& woken =
      arrive({.device = "Al"}, {.join = net::Join{al.room->code, al.room->ticket}}, board_game);
  EXPECT_TRUE(back.connected && !woken.hosts());
}

TEST_F(Seats, AReloadBesideASecondTabLeavesBothTheirPlaces) {
  const Client& first = host();
  const Client& second = join("Host", first);
  first.drop();
  run(3);
  EXPECT_TRUE(come_back("Host", first).hosts());
  EXPECT_TRUE(second.connected);
  EXPECT_EQ(second.room->members.size(), 2U);
}

TEST_F(Seats, OpeningTheGameGoesBackOnlyToAPlaceThatWaits) {
  const auto [al, bo] = begin("bridge");
  const net::Ask back{.join = net::Join{.code = al.room->code, .only_back = true}};
  EXPECT_EQ(tab("Al", back).refused, Reason::in_use);
  al.drop();
  EXPECT_TRUE(tab("Al", back).hosts());
}

TEST_F(Seats, OneAccountInTwoSeatsGetsOneRewardAndNoRankedWin) {
  Client& first = host("disco");
  const Client& second = join("Host's phone", first);
  first.driver = games::hosted().front().open_driver(sim::Skill::expert, 1);
  have(first, {.start = true});
  EXPECT_EQ(first.room->twin, net::Twin::first);
  EXPECT_EQ(second.room->twin, net::Twin::later);
  // The server draws the seed, so matches go on until the expert has won one.
  for (std::size_t played = 1; played < 40; ++played) {
    play_out(first);
    ASSERT_EQ(backing.rewards.size(), played);
    EXPECT_FALSE(backing.rewards.back().won);
    EXPECT_TRUE(awards_of(second).empty());
    if (backing.rewards.back().entry["won"] == true) return;
    have(second, {.attend = Attention::ready});
    have(first, {.start = true});
  }
  ADD_FAILURE() << "The first seat never won.";
}

TEST_F(Seats, ABoardsSeatIsTakenBackFromTheBotAtAnyTime) {
  const auto [al, bo] = begin("", board_game);
  al.drop();
  run(11 * 60);
  EXPECT_EQ(bo.room->members.size(), 1U);
  const Client& back = tab("Al", link_of(al), board_game);
  EXPECT_EQ(back.member(1).seat, 0);
  EXPECT_THAT(missed_by(back), HasSubstr("The seat is yours again"));
  have(back, {.leave = true});
  EXPECT_EQ(tab("Al", link_of(al), board_game).member(1).seat, 0);
  EXPECT_EQ(bo.room->phase, RoomPhase::playing);
}

TEST_F(Seats, AHostPicksAmongTheGamesOwnOptions) {
  const Client& al = tab("Al", {.create = net::Choice{.settings = {{"games", "2"}}}}, board_game);
  const std::string chosen = R"([{"key":"clock","value":"off"},{"key":"games","value":"2"}])";
  EXPECT_EQ(sim::to_text(sim::to_json(al.room->choice.settings)), chosen);
  for (const sim::Setting& wrong : {sim::Setting{"games", "3"}, sim::Setting{"moves", "f5"}}) {
    have(al, {.choose = net::Choice{.settings = {wrong}}});
    EXPECT_EQ(sim::to_text(sim::to_json(al.room->choice.settings)), chosen);
  }
}

class Series : public Seats {
 protected:
  /// Al hosts Bo, and Cy watches. Both leave their seats to bots, and are back after the end.
  std::array<Client*, 3> play_first_game() {
    Client& al = tab("Al", {.create = net::Choice{.settings = {{"games", "2"}}}}, board_game);
    Client& bo = tab("Bo", link_of(al), board_game);
    have(al, {.start = true});
    Client& cy = tab("Cy", link_of(al), board_game);
    have(al, {.leave = true});
    have(bo, {.leave = true});
    run(200);
    Client& bo_again = tab("Bo", link_of(cy), board_game);
    return {&tab("Al", link_of(cy), board_game), &bo_again, &cy};
  }
};

TEST_F(Series, ItsPlayersKeepTheirSeatsWhoeverHasBeenThereLonger) {
  const auto [al, bo, cy] = play_first_game();
  EXPECT_TRUE(cy->room->in_series);
  have(*cy, {.start = true});
  run(16);
  ASSERT_EQ(cy->room->phase, RoomPhase::playing);
  // In the order in which they came: Cy, Bo and Al.
  EXPECT_FALSE(cy->member(0).seat);
  EXPECT_EQ(cy->member(1).seat, 1);
  EXPECT_EQ(cy->member(2).seat, 0);
}

TEST_F(Series, ItEndsWhenAPlayerLeaves) {
  const auto [al, bo, cy] = play_first_game();
  have(*bo, {.leave = true});
  EXPECT_FALSE(al->room->in_series);
}

TEST_F(Series, AnEndedGameIsRecordedForItsPlayersAlone) {
  const auto [al, bo, cy] = play_first_game();
  ASSERT_FALSE(awards_of(*al).empty() || awards_of(*bo).empty());
  EXPECT_EQ(awards_of(*al).back().entry["friendly"]["side"], "yellow");
  EXPECT_EQ(awards_of(*bo).back().entry["friendly"]["side"], "blue");
  EXPECT_TRUE(awards_of(*cy).empty());
}

TEST_F(Seats, NoBotPlaysABoardThatBothHaveLeftForAWhile) {
  const auto [al, bo] = begin("", board_game);
  al.drop();
  bo.drop();
  run(5 * 60);
  const Client& back = tab("Bo", link_of(al), board_game);
  EXPECT_EQ(back.room->phase, RoomPhase::playing);
  EXPECT_EQ(back.member(0).seat, 0);
  EXPECT_EQ(missed_by(back), "");
}

TEST_F(Seats, OneWhoIsRemovedStaysOutWithoutAnAccount) {
  const auto [al, bo] = begin("", board_game);
  have(al, {.remove = bo.room->you});
  EXPECT_EQ(tab("Bo", link_of(al), board_game).refused, Reason::removed);
}

TEST_F(Seats, OneWhoIsBackTooLateIsToldUntilTheyHaveReadIt) {
  const Client& first = tab("Al", {.quick = "show"});
  run(13);
  first.drop();
  run(60);
  const Client& back = tab("Al", link_of(first));
  EXPECT_THAT(missed_by(back), HasSubstr("away"));
  EXPECT_EQ(awards_of(back).size(), 1U);
  have(back, {.noted = true});
  EXPECT_EQ(missed_by(back), "");
}

TEST_F(Seats, AResultWaitsForOneWhoIsBackOnlyInALaterMatch) {
  const auto [al, bo] = begin("hell");
  bo.drop();
  play_out(al);
  run(30);
  have(al, {.start = true});
  const Client& back = tab("Bo", link_of(al));
  EXPECT_THAT(missed_by(back), HasSubstr("away"));
  ASSERT_EQ(awards_of(back).size(), 1U);
  EXPECT_TRUE(awards_of(back)[0].belated);
}

TEST_F(Seats, ARematchWaitsUntilAFriendHasHadTimeForTheResult) {
  const auto [al, bo] = begin("hell");
  play_out(al);
  have(bo, {.attend = Attention::result});
  have(al, {.start = true});
  EXPECT_EQ(bo.room->sequel, net::Sequel::rematch);
  EXPECT_EQ(bo.room->starts_in, 5);
  EXPECT_EQ(al.member(1).attention, Attention::result);
  run(5);
  EXPECT_EQ(bo.room->phase, RoomPhase::playing);

  play_out(al);
  have(al, {.start = true});
  have(bo, {.attend = Attention::ready});
  EXPECT_EQ(bo.room->phase, RoomPhase::playing);
}

TEST_F(Seats, NeitherARematchNorAChangeOfMatchEndsAReview) {
  const auto [al, bo] = begin("hell");
  play_out(al);
  have(bo, {.attend = Attention::review});
  for (const net::Ask& ask : {net::Ask{.start = true}, net::Ask{.reopen = true}}) {
    have(al, ask);
    run(30);
    EXPECT_EQ(al.room->phase, RoomPhase::over);
    EXPECT_EQ(al.member(1).attention, Attention::review);
  }
  bo.drop();
  run(0.3);
  EXPECT_EQ(al.room->phase, RoomPhase::waiting);
}

TEST_F(Seats, AnInvisibleNameIsRefused) {
  const Client& first = tab("\u200d", {.create = net::Choice{}});
  EXPECT_EQ(first.member(0).name, "Guest");
  have(first, {.rename = "Captain Waffles🇧🇷"});
  have(first, {.rename = "\u200d"});
  EXPECT_EQ(first.refused, Reason::not_allowed);
  EXPECT_EQ(first.member(0).name, "Captain Waffles🇧🇷");
}

}  // namespace
}  // namespace server
