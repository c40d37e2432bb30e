// The game as the page meets it, behind the cabinet.
#include "games/dude/view/view.hpp"

#include <gtest/gtest.h>

#include "engine/cabinet/game_cabinet.hpp"
#include "games/dude/sound/sounds.hpp"

namespace dude {
namespace {

using sim::Json;

struct Page {
  cabinet::GameCabinet<Rules, View> game{sounds()};
  Json last_panel;

  explicit Page(const std::string& mode, const std::vector<sim::Setting>& settings = {}) {
    call("start", sim::to_json(sim::Request{mode, "normal", 1, settings}));
    draw();
  }

  Json call(std::string_view name, const Json& arguments = Json::object()) {
    return *game.call(name, arguments);
  }
  Json state() { return call("state"); }
  float player(const char* axis) { return state()["player"][axis].get<float>(); }
  const Frame& draw() { return game.draw({844, 390}); }

  const Json& panel() {
    if (const std::string* text = game.changed_panel()) last_panel = Json::parse(*text);
    return last_panel;
  }
  void hold(Vec2 stick, int ticks) {
    game.set_devices(0, {.move = stick});
    game.step(ticks);
  }
  void press(Button button) {
    game.set_devices(0, {.pressed = 1U << static_cast<unsigned>(button)});
  }
  /// Runs off the course's side.
  void fall() {
    hold({}, tuning::intro_ticks);
    for (int tick = 0; tick < 900 && state()["out"] == false; ++tick) hold({0.45F, 1}, 1);
  }
  void await(const char* field) {
    for (int tried = 0; tried < 2000 && panel()[field].is_null(); ++tried) hold({}, 10);
  }
};

TEST(View, ReadsTheStickByTheCamerasTurn) {
  Page page("disco", {{"bots", "1"}});
  // Two drags before a tick add up, and count once.
  page.game.set_devices(0, {.look = {151, 0}});
  page.game.set_devices(0, {.look = {151, 0}});
  page.game.step(5);
  EXPECT_NEAR(page.state()["camera_swing"].get<float>(), -pi / 2, 0.01F);
  page.hold({0, -1}, 40);
  EXPECT_LT(page.player("x"), -4);
  EXPECT_NEAR(page.player("z"), -2, 0.1F);
}

TEST(View, FliesOverTheCourseUnlessThePlayerMoves) {
  for (const bool moves : {false, true}) {
    Page page("bridge");
    page.hold({moves ? 0.2F : 0, 0}, 40);
    EXPECT_EQ(page.draw().camera.target.z < -100, !moves);
    page.hold({}, sim::ticks(3.2));
    EXPECT_GT(page.draw().camera.target.z, -5);
  }
}

TEST(View, BuzzesForFiftyMillisecondsOnLanding) {
  Page page("disco");
  page.game.step(2);
  page.press(Button::jump);
  page.game.step(20);
  EXPECT_EQ(page.draw().haptic_ms, 0);
  page.game.step(40);
  EXPECT_EQ(page.draw().haptic_ms, 50);
}

TEST(View, ClosesInOnTheRagdollOfOneWhoIsOut) {
  Page page("bridge");
  page.fall();
  const auto distance = [&] {
    return glm::distance(page.draw().camera.eye, page.draw().camera.target);
  };
  const float before = distance();
  page.hold({}, sim::ticks(2.5));
  EXPECT_GE(page.state()["ragdolls"], 1);
  EXPECT_LT(distance(), before * 0.6F);
  EXPECT_FALSE(page.panel()["out"]["lifeline_seconds"].is_null());
  page.call("command", {{"lifeline", true}});
  page.hold({}, 5);
  EXPECT_EQ(page.panel()["in_control"], true);
}

TEST(View, SpendsNoLifelineOnAKeyThatIsBeingHammered) {
  Page page("bridge");
  page.fall();
  for (int press = 0; press < 12; ++press) {
    page.press(Button::use);
    page.game.step(12);
  }
  EXPECT_EQ(page.state()["out"], true);
  page.game.step(30);
  page.press(Button::use);
  page.game.step(2);
  EXPECT_EQ(page.state()["out"], false);
}

TEST(View, KeepsTheCameraInsideThePitForAFallOffAnyEdgeOfTheDisco) {
  for (const Vec2& way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}}) {
    Page page("disco");
    page.hold({}, tuning::intro_ticks);
    while (page.state()["out"] == false) page.hold(way, 1);
    page.hold({}, sim::ticks(2));
    EXPECT_LT(sim::length(flat(page.draw().camera.eye)), floor_half);
  }
}

TEST(View, LetsOneWhoIsOutWatchAShowToItsPodium) {
  Page page("show");
  page.fall();
  page.await("result");
  const Json result = page.panel()["result"];
  const Json hash = page.state()["hash"];
  ASSERT_EQ(result["can_watch"], true);

  page.call("command", {{"watch", 1}});
  page.hold({}, 2);
  EXPECT_TRUE(page.panel()["result"].is_null());
  EXPECT_TRUE(page.panel()["watching"].is_string());
  page.await("result");
  EXPECT_EQ(page.panel()["arena"], "podium");
  EXPECT_EQ(page.panel()["result"]["place"], result["place"]);
  EXPECT_EQ(page.state()["hash"], hash) << "the player's own match stays as it was decided";
}

TEST(View, DrawsNothingOfTheTowerOverAPlayerWhoHasFallenAStorey) {
  Page page("floors");
  while (page.player("y") > -6.9F) page.hold({}, 1);
  page.hold({}, 20);
  const Frame& frame = page.draw();
  const auto tiles = sim::least_by(frame.batches, [](const Batch& batch) {
                       return -std::ssize(batch.instances);
                     })->instances;
  EXPECT_GT(tiles.size(), 60U);
  for (const Instance& tile : tiles) EXPECT_LT(tile.place.origin.y, -6);
  EXPECT_GT(page.panel()["storeys"]["own"], 0);
}

TEST(View, MakesSixteenRagdollsInAQuake) {
  Page page("disco", {{"bots", "15"}, {"quake", "on"}});
  for (int second = 0; second < 4; ++second) {
    page.game.step(60);
    EXPECT_EQ(page.state()["ragdolls"], 16);
  }
}

TEST(View, CastsNoShadowButBlobsAndPlaysEachArenasMood) {
  const std::vector<std::pair<std::string, Sound>> moods{
      {"disco", Sound::funk},   {"bridge", Sound::howling_wind}, {"hell", Sound::howling_wind},
      {"horror", Sound::drone}, {"floors", Sound::wobble},       {"spinner", Sound::tarantella},
      {"crown", Sound::gallop}, {"ball", Sound::calypso}};
  for (const auto& [mode, music] : moods) {
    Page page(mode, {{"lobby", "on"}});
    EXPECT_EQ(page.draw().music, static_cast<int>(Sound::elevator));
    page.press(Button::use);
    page.game.step(2);
    EXPECT_EQ(page.draw().music, static_cast<int>(music));
    for (const Batch& batch : page.draw().batches) EXPECT_FALSE(batch.finish.casts_shadow);
  }
}

}  // namespace
}  // namespace dude
