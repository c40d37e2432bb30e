#include "games/gladiator/view/view.hpp"
#include "duel.hpp"
#include "engine/cabinet/game_cabinet.hpp"
#include "games/gladiator/sound/sounds.hpp"

namespace gladiator {
namespace {

using sim::Json;

/// A hand-made fight behind the real cabinet.
struct Screen {
  cabinet::GameCabinet<Rules, View> game{sounds()};
  scene::Viewport viewport{844, 390};

  explicit Screen(Duel duel) {
    duel.run().x = cell_centres[near_cell].x;
    const Json entries = Json::array({sim::to_json(entry_of(duel.run(), "a"))});
    const Json settings = Json::parse(R"([{"key": "run", "value": "continue"}])");
    EXPECT_TRUE(game.call("hold", {{"entries", entries}}));
    EXPECT_TRUE(game.call("start", {{"token", "b"}, {"settings", settings}}));
    draw();
  }

  const scene::Frame& draw() { return game.draw(viewport); }
  Json state() { return *game.call("state", {}); }
  Json panel() { return Json::parse(*game.changed_panel()); }

  void press(Button button) {
    game.set_devices(0, {.pressed = 1U << static_cast<unsigned>(button)});
    game.step(1);
  }

  /// Steps to the tick on which the next blow lands, and draws it.
  const scene::Frame& impact() {
    while (state().at("impact").is_null()) game.step(1);
    game.step(state().at("impact").get<int>() - 1);
    draw();
    game.step(1);
    return draw();
  }
};

bool plays(const scene::Frame& frame, Sound sound) {
  return std::any_of(frame.cues.begin(), frame.cues.end(), [sound](const scene::Cue& cue) {
    return cue.sound == static_cast<int>(sound);
  });
}

TEST(GladiatorView, IsOrthographicWithEveryoneInThePictureAtEverySize) {
  Screen screen(
      Duel({foe_showing(Kind::skeleton, Move::guard), foe_showing(Kind::bone_king, Move::bash),
            foe_showing(Kind::orc, Move::slash)}));
  screen.press(Button::step);
  screen.game.step(60);
  for (const scene::Viewport viewport : {scene::Viewport{844, 390}, {390, 844}, {640, 360}}) {
    screen.viewport = viewport;
    EXPECT_GT(screen.draw().camera.flat_height, 0);
    const Json panel = screen.panel();
    EXPECT_GT(panel["hero"]["spot"]["x"], 20);
    EXPECT_LT(panel["foes"][2]["spot"]["x"], viewport.width - 20);
    EXPECT_GT(panel["foes"][1]["spot"]["head"], viewport.height / 4);
  }
}

TEST(GladiatorView, AHitShowsItsNumberBuzzesAndSoundsLikeWhatItStruck) {
  for (const auto& [kind, move, sound] : {std::tuple{Kind::goblin, Move::stab, Sound::thud},
                                          {Kind::skeleton, Move::slash, Sound::crunch},
                                          {Kind::skeleton, Move::guard, Sound::clang}}) {
    Screen screen(Duel({foe_showing(kind, move)}));
    const std::string promised = screen.panel()["buttons"][0]["amount"].dump();
    screen.press(Button::attack);
    const scene::Frame& frame = screen.impact();
    EXPECT_TRUE(plays(frame, sound));
    EXPECT_EQ(frame.haptic_ms, 50);
    EXPECT_TRUE(frame.text.ends_with(promised)) << frame.text;
  }
}

TEST(GladiatorView, ASlainSkeletonFallsIntoBonesAndAGoblinDoesNot) {
  for (const Kind kind : {Kind::skeleton, Kind::goblin}) {
    Screen screen(Duel({foe_showing(kind, Move::slash, 1)}));
    screen.press(Button::attack);
    screen.impact();
    EXPECT_EQ(screen.state().at("loose_bones") >= 10, kind == Kind::skeleton);
  }
}

TEST(GladiatorView, AKeyHeldFromTheRoadTakesNoStepAndAFreshPushDoes) {
  Screen screen((Duel()));
  screen.game.set_devices(0, {.move = {1, 0}});
  screen.game.step(200);
  ASSERT_EQ(screen.state().at("scene"), "orders");
  EXPECT_EQ(screen.state().at("cell"), near_cell);
  screen.game.set_devices(0, {.move = {-1, 0}});
  screen.game.step(1);
  EXPECT_EQ(screen.state().at("cell"), near_cell - 1);
}

TEST(GladiatorView, TheStepKeyGoesBackAndFromTheFarCellIn) {
  for (const int cell : {far_cell, near_cell}) {
    Duel duel({foe_showing(Kind::goblin, Move::stab)});
    duel.fight().cell = cell;
    Screen screen(duel);
    screen.press(Button::step);
    EXPECT_EQ(screen.state().at("cell"), far_cell + 1);
  }
}

TEST(GladiatorView, TargetsAndPlatesGoByCellOnceFoesHaveChangedPlaces) {
  const Foe goblin = foe_showing(Kind::goblin, Move::stab);
  Screen screen(Duel({goblin, goblin, goblin}));
  screen.game.set_devices(0, {.move = {1, 0}});
  screen.game.step(60);
  screen.draw();
  const Json foes = screen.panel()["foes"];
  EXPECT_EQ(foes[0]["mark"], 1);
  EXPECT_LT(foes[0]["spot"]["x"], foes[1]["spot"]["x"]);
  for (const int mark : {2, 1, 0}) {
    screen.press(Button::target);
    EXPECT_EQ(screen.state().at("target"), mark);
  }
}

TEST(GladiatorView, TheCoachExplainsAStatusOnceWhenItFirstShows) {
  Duel duel({foe_showing(Kind::orc, Move::stunned)});
  duel.run().won = fights_in_act;
  duel.fight().foes[0].exposed = 5;
  Screen screen(duel);
  EXPECT_TRUE(screen.panel()["lesson"]["text"].get<std::string>().starts_with("Exposed"));
  screen.press(Button::defend);
  while (screen.state().at("scene") != "orders") screen.game.step(1);
  EXPECT_TRUE(screen.panel()["lesson"].is_null());
}

TEST(GladiatorView, DoubleSpeedRunsAFightTwiceAsFast) {
  Screen screen(Duel({foe_showing(Kind::goblin, Move::stab)}));
  ASSERT_TRUE(screen.game.call("command", {{"fast", true}}));
  for (int frame = 0; frame < 60; ++frame) screen.game.advance(1.0 / 60);
  EXPECT_NEAR(screen.state().at("tick").get<int>(), 120, 1);
}

}  // namespace
}  // namespace gladiator
