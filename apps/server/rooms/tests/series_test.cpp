// A room's points over a series, and its vote.
#include "apps/server/rooms/tests/lodge.hpp"

namespace server {
namespace {

class SeriesRoom : public Lodge {
 protected:
  Client& open(std::vector<sim::Setting> settings) {
    return arrive("Host", {.create = net::Choice{"hell", "", 0, std::move(settings)}});
  }

  void start(const Client& host, const Client& guest) {
    have(guest, {.attend = net::Attention::ready});
    have(host, {.start = true});
    ASSERT_EQ(host.room->phase, net::RoomPhase::playing);
  }

  void finish(const Client& host) {
    for (int left = 300; left > 0 && host.room->phase != net::RoomPhase::over; --left) run(1);
  }

  static sim::Json table_of(const Client& client) { return sim::to_json(client.room->series); }
};

TEST_F(SeriesRoom, EveryoneSeesOneTableAndTheNextSeriesStartsAtNought) {
  const Client& host = open({{"series", "2"}});
  const Client& guest = join("Guest", host);
  for (const int round : {1, 2}) {
    start(host, guest);
    finish(host);
    EXPECT_EQ(host.room->series->played, round);
    EXPECT_EQ(host.room->series->finished, round == 2);
  }
  const auto rows = host.room->series->rows;
  EXPECT_EQ(rows.at(0).points + rows.at(1).points, 12);
  guest.drop();
  const Client& back = come_back("Guest", guest);
  EXPECT_EQ(table_of(back), table_of(host));
  EXPECT_EQ(table_of(join("Late", host)), table_of(host));
  start(host, back);
  EXPECT_EQ(host.room->series->played, 0);
  EXPECT_EQ(host.room->series->rows.size(), 3U);
  EXPECT_EQ(host.room->series->rows[0].points, 0);
}

TEST_F(SeriesRoom, AHostWhoWalksOutScoresNothingAndTheSeriesGoesOn) {
  const Client& host = open({});
  const Client& guest = join("Guest", host);
  start(host, guest);
  have(host, {.leave = true});
  finish(guest);
  EXPECT_TRUE(guest.hosts());
  EXPECT_EQ(guest.room->series->played, 1);
  EXPECT_EQ(guest.room->series->rows.at(0).name, "Guest");
  EXPECT_EQ(guest.room->series->rows.at(1).points, 0);
}

TEST_F(SeriesRoom, TheModeWithMostVotesIsPlayed) {
  const Client& host = open({{"rounds", "vote"}});
  const Client& guest = join("Guest", host);
  have(host, {.vote = "bridge"});
  have(guest, {.vote = "disco"});
  have(join("Third", host), {.vote = "disco"});
  have(guest, {.vote = "chess"});
  EXPECT_EQ(guest.refused, net::Reason::not_allowed);
  start(host, guest);
  EXPECT_EQ(host.room->choice.mode, "disco");
  EXPECT_FALSE(host.member(1).vote);
}

TEST_F(SeriesRoom, OnlyARoomThatAsksForThemHasVotesOrPoints) {
  const Client& host = open({});
  have(host, {.vote = "disco"});
  EXPECT_EQ(host.room->choice.mode, "hell");
  EXPECT_FALSE(arrive("Quick", {.quick = "disco"}).room->series);
  EXPECT_FALSE(arrive("Board", {.create = net::Choice{}}, board_game).room->series);
}

TEST(Points, ThoseWhoAreLevelShareAPlace) {
  net::Series series;
  for (const int winner : {1, 2}) {
    series.begin_match("any", {{1, "Al"}, {2, "Bo"}, {3, "Cy"}});
    series.place(winner, 1);
    series.place(3 - winner, 4);
    series.place(3, 9);
    series.end_match(2);
  }
  const auto rows = series.view(2).rows;
  EXPECT_EQ(std::tuple(rows[0].points, rows[1].points, rows[2].points), std::tuple(10, 10, 2));
  EXPECT_EQ(std::tuple(rows[0].place, rows[1].place, rows[2].place), std::tuple(1, 1, 3));
}

}  // namespace
}  // namespace server
