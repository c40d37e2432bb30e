#include "apps/server/rooms/tests/lodge.hpp"

namespace server {
namespace {

using net::Reason;
using net::RoomPhase;

TEST_F(Lodge, FriendsJoinByACodeHoweverItIsTyped) {
  const Client& first = host();
  std::string typed = " " + first.room->code;
  typed.insert(3, "-");
  const Client& second = arrive(" <i>Bo</i>\n", {.join = net::Join{typed}});
  EXPECT_TRUE(first.hosts());
  EXPECT_EQ(first.member(1).name, "<i>Bo</i>");
  EXPECT_EQ(second.member(1).seat, 1);
  EXPECT_NE(second.room->ticket, first.room->ticket);
  EXPECT_FALSE(second.frames.empty()) << "They meet in the lobby's scene.";
}

TEST_F(Lodge, OnlyTheHostChoosesStartsAndRemoves) {
  const Client& first = host();
  Client& second = join("Bo", first);
  for (const net::Ask& ask : {net::Ask{.choose = net::Choice{"hell"}}, net::Ask{.start = true},
                              net::Ask{.remove = first.room->you}}) {
    have(second, ask);
    EXPECT_EQ(std::exchange(second.refused, {}), Reason::not_allowed);
  }
  have(first, {.choose = net::Choice{"hell", "hard", 99}});
  const net::Choice& choice = second.room->choice;
  EXPECT_EQ(std::tie(choice.mode, choice.level, choice.bots), std::tuple("hell", "hard", 14));
  have(first, {.remove = second.room->you});
  EXPECT_EQ(second.refused, Reason::removed);
  EXPECT_EQ(join("Bo", first).refused, Reason::removed);
  EXPECT_EQ(first.room->members.size(), 1U);
}

TEST_F(Lodge, TheHostsRolePassesOnAndTheLastOutClosesTheRoom) {
  const Client& first = host();
  const Client& second = join("Bo", first);
  have(first, {.leave = true});
  EXPECT_TRUE(second.hosts());
  have(second, {.leave = true});
  EXPECT_TRUE(backing.listed.empty());
  EXPECT_EQ(join("Cy", second).refused, Reason::no_room);
}

TEST_F(Lodge, AWaitingRoomOutlastsFiveMinutesOfItsHostBeingAway) {
  const Client& first = host();
  first.drop();
  run(5 * 60);
  const Client& second = join("Bo", first);
  EXPECT_TRUE(second.hosts());
  const Client& back = come_back("Host", first);
  EXPECT_TRUE(back.hosts());
  EXPECT_EQ(back.room->members.size(), 2U);
  back.drop();
  second.drop();
  run(10 * 60 + 1);
  EXPECT_TRUE(backing.listed.empty());
}

TEST_F(Lodge, AQuickMatchCountsDownAndBotsFillIt) {
  const Client& first = arrive("Al", {.quick = "disco"});
  run(5);
  const Client& second = arrive("Bo", {.quick = "disco"});
  EXPECT_NE(arrive("Cy", {.quick = "hell"}).room->code, first.room->code);
  EXPECT_EQ(second.room->code, first.room->code);
  EXPECT_EQ(second.room->starts_in, 7);
  EXPECT_FALSE(second.room->host);
  run(7);
  EXPECT_EQ(first.room->phase, RoomPhase::playing);
  EXPECT_EQ(first.room->choice.bots, 14);
  EXPECT_NE(arrive("Di", {.quick = "disco"}).room->code, first.room->code);
}

TEST_F(Lodge, ACrowdThatQueuesAtOnceFillsRoomsInTurn) {
  std::vector<Client*> crowd(20);
  for (Client*& client : crowd) {
    client = &connect();
    client->ask({.hello = net::Hello{"v1", games::hosted().front().info.id}});
    client->ask({.quick = "bridge"});
  }
  run(0.3);
  EXPECT_EQ(crowd.front()->room->phase, RoomPhase::playing);
  EXPECT_EQ(crowd.front()->room->members.size(), 16U);
  EXPECT_EQ(crowd.back()->room->members.size(), 4U);
}

TEST_F(Lodge, ACodeOrAQueueOfAnotherNodeSendsTheClientThere) {
  backing.elsewhere = {"https://b.example/", "any"};
  EXPECT_EQ(arrive("Al", {.quick = "disco"}).told.back().moved->url, "https://b.example/");
  EXPECT_EQ(arrive("Bo", {.join = net::Join{"BCDFG"}}).told.back().moved->url,
            "https://b.example/");
}

TEST_F(Lodge, ALateArrivalWatchesAndPlaysTheRematch) {
  const Client& first = host("hell");
  have(first, {.start = true});
  const Client& late = join("Bo", first);
  EXPECT_FALSE(late.member(1).seat);
  EXPECT_FALSE(late.frames.empty());
  run(40);
  ASSERT_EQ(late.room->phase, RoomPhase::over);
  ASSERT_EQ(backing.rewards.size(), 1U);
  EXPECT_EQ(backing.rewards[0].token, "Host");
  have(first, {.start = true});
  EXPECT_EQ(late.room->phase, RoomPhase::playing) << "An onlooker has no result to read.";
  EXPECT_EQ(late.member(1).seat, 1);
  run(40);
  EXPECT_EQ(backing.rewards.size(), 3U);
  EXPECT_NE(backing.rewards[1].entry["id"], backing.rewards[2].entry["id"]);
}

TEST_F(Lodge, ABoardWaitsForThirtySecondsAndThenABotMoves) {
  const Client& first = arrive("Al", {.create = net::Choice{}}, board_game);
  EXPECT_FALSE(first.room->can_start);
  const Client& second = join("Bo", first, board_game);
  have(first, {.start = true});
  const std::size_t frames = second.frames.size();
  first.drop();
  run(29);
  EXPECT_FALSE(second.member(0).present);
  EXPECT_LE(second.frames.size(), frames + 1) << "The board waits, and a still one costs nothing.";
  const Client& back = come_back("Al", first, board_game);
  EXPECT_EQ(back.member(0).seat, 0);
  back.drop();
  run(35);
  EXPECT_GT(second.frames.size(), frames + 1) << "A bot has moved.";
}

TEST_F(Lodge, ATicketUsedElsewhereTakesThePlaceOver) {
  const Client& first = host();
  EXPECT_TRUE(come_back("Host", first).hosts());
  EXPECT_EQ(first.refused, Reason::replaced);
  EXPECT_FALSE(first.connected);
}

TEST_F(Lodge, LeavingAMatchIsOneLoss) {
  const Client& first = host();
  have(first, {.start = true});
  have(first, {.leave = true});
  have(first, {.leave = true});
  ASSERT_EQ(backing.rewards.size(), 1U);
  EXPECT_FALSE(backing.rewards[0].won);
  EXPECT_EQ(first.told.back().awarded->keeping, net::Keeping::stored);
}

TEST_F(Lodge, OneWhoWasAwayAtTheEndIsToldHisResultOnReturn) {
  const Client& first = host("hell");
  have(first, {.start = true});
  first.drop();
  run(32);
  const Client& back = come_back("Host", first);
  ASSERT_EQ(backing.rewards.size(), 1U);
  EXPECT_TRUE(std::any_of(back.told.begin(), back.told.end(), [&](const net::Tell& tell) {
    return tell.awarded && tell.awarded->entry == backing.rewards[0].entry;
  }));
}

TEST_F(Lodge, ABadClientIsDroppedAndItsRoomPlaysOn) {
  const Client& first = host();
  std::array clients{&join("A", first), &join("B", first), &join("C", first), &join("D", first)};
  have(first, {.start = true});
  clients[0]->say("{\"start\": ");
  clients[1]->say(std::string(9, '\0'), Framing::binary);
  for (int sent = 0; sent < 400; ++sent) clients[2]->ask({.ping = sent});
  clients[3]->chatty = false;
  const std::size_t frames = first.frames.size();
  run(21);
  const std::array reasons{Reason::malformed, Reason::malformed, Reason::too_fast, Reason::silent};
  for (std::size_t index = 0; index < clients.size(); ++index) {
    EXPECT_EQ(clients[index]->refused, reasons[index]);
    EXPECT_FALSE(clients[index]->connected);
  }
  EXPECT_EQ(first.frames.size() - frames, 21U * 20);
}

TEST_F(Lodge, AnotherVersionOrGameIsToldSo) {
  const Client& old = connect();
  old.ask({.hello = net::Hello{"v0", "any"}});
  EXPECT_EQ(old.refused, Reason::version);
  EXPECT_EQ(join("Bo", host(), board_game).refused, Reason::other_game);
}

TEST_F(Lodge, GuessingIsLimitedButNotRightCodesOrTickets) {
  limits.guesses_per_minute = 3;
  const Client& first = host();
  for (const char* name : {"A", "B", "C", "D"}) EXPECT_TRUE(join(name, first).room);
  const Client& guesser = connect();
  guesser.ask({.hello = net::Hello{"v1", games::hosted().front().info.id}});
  for (int again = 0; again < 9; ++again) have(guesser, {.join = net::Join{"BBBBB"}});
  EXPECT_TRUE(join("After a stale link", first).room);
  for (const char* code : {"CCCCC", "DDDDD"}) have(guesser, {.join = net::Join{code}});
  EXPECT_EQ(guesser.refused, Reason::no_room);
  EXPECT_EQ(join("E", first).refused, Reason::too_many_guesses);
  EXPECT_TRUE(come_back("Host", first).room);
  run(20);
  EXPECT_TRUE(join("E", first).room);
}

TEST_F(Lodge, PlayersAndRoomsAreLimitedForEachAddressAndInAll) {
  limits = {.players = 4, .players_per_address = 3, .rooms_per_address = 2};
  EXPECT_TRUE(host().room && host().room);
  const Client& third = host();
  EXPECT_EQ(third.refused, Reason::too_many_rooms);
  EXPECT_EQ(connect().refused, Reason::crowded);
  EXPECT_TRUE(connect("192.0.2.2").connected);
  EXPECT_EQ(connect("192.0.2.3").refused, Reason::crowded);
  third.drop();
  run(0.2);
  EXPECT_TRUE(connect().connected);
}

TEST_F(Lodge, DrainingClosesWaitingRoomsAndLetsMatchesEnd) {
  const Client& waiting = host();
  const Client& playing = host("hell");
  have(playing, {.start = true});
  hall().matchmaker().drain(now + std::chrono::minutes(10));
  EXPECT_EQ(host().refused, Reason::draining);
  EXPECT_EQ(waiting.refused, Reason::closed);
  EXPECT_FALSE(playing.refused || hall().may_stop());
  run(50);
  EXPECT_EQ(backing.rewards.size(), 1U);
  EXPECT_TRUE(hall().may_stop());
}

}  // namespace
}  // namespace server
