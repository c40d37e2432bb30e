#include <gtest/gtest.h>

#include "engine/cabinet/game_cabinet.hpp"
#include "games/tubbyverse/sound/sounds.hpp"
#include "games/tubbyverse/view/view.hpp"

namespace tubbyverse {
namespace {

TEST(TubbyverseSeats, EachOfEightPeopleHasHisOwnControlsPanelAndOutcome) {
  using sim::Json;
  cabinet::GameCabinet<Rules, View> game{sounds()};
  const Json eight = Json::parse(R"([{"key": "people", "value": "8"}])");
  const auto begun = game.call("start", {{"mode", "chaos"}, {"token", "a"}, {"settings", eight}});
  ASSERT_EQ(begun->at("seats"), 8);
  const auto fighters = [&] { return game.call("state", {})->at("fighters"); };

  game.set_devices(7, {.pressed = 1U << static_cast<unsigned>(Button::dash)});
  game.step(2);
  for (int seat = 0; seat < 8; ++seat) {
    EXPECT_EQ(fighters()[seat]["doing"], seat == 7 ? "dash" : "free") << seat;
    const Json panel = Json::parse(*game.changed_panel(seat));
    EXPECT_EQ(panel["seat"], seat);
    EXPECT_NE(panel["rival"], seat);
    EXPECT_TRUE(panel["fighters"][seat]["ally"]);
  }
  EXPECT_EQ(game.changed_panel(8), nullptr);
  EXPECT_EQ(game.call("command", {{"seat", 8}}).error().message, "Nobody has seat 8.");

  // Only the first seat fights, so some lose.
  ASSERT_TRUE(game.call("autoplay", Json::object()));
  game.step(fight_ticks);
  int winners = 0;
  for (int seat = 0; seat < 8; ++seat) {
    const Json outcome = Json::parse(*game.changed_panel(seat))["outcome"];
    EXPECT_FALSE(outcome.is_null());
    winners += outcome != "loss" ? 1 : 0;
  }
  EXPECT_GT(winners, 0);
  EXPECT_LT(winners, 8);
}

TEST(TubbyverseSeats, AResultIsRecordedForTheFighterInThatSeat) {
  State state = start(*Rules::practice({.mode = "duel", .level = "normal"}));
  state.phase = Phase::over;
  state.leaders = bit_of(1);
  for (const int seat : {0, 1}) {
    EXPECT_EQ(Rules::record(state, seat, "a").key, state.setup.entrants[seat].key);
    EXPECT_EQ(Rules::record(state, seat, "a").won, seat == 1);
  }
}

}  // namespace
}  // namespace tubbyverse
