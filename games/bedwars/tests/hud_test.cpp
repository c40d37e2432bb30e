// What the HUD says, and what its buttons do.
#include "games/bedwars/view/hud.hpp"

#include "field.hpp"
#include "games/bedwars/view/controls.hpp"

namespace bedwars {
namespace {

/// A field that is played through the controls and followed by the HUD.
struct Dashboard : Field {
  Hud hud;
  Controls controls;

  using Field::Field;

  void begin() { hud.begin(state); }

  void play(int length, const cabinet::Devices& devices = {}) {
    for (; length > 0; --length) {
      hud.tick();
      events.clear();
      run(1, controls.read(devices, state));
      hud.follow(state, events);
    }
  }

  Panel panel() const { return hud.panel(state); }
};

TEST(Hud, TwoTapsInOneFrameBothBuy) {
  Dashboard board;
  board.state.gold = 1000;
  board.begin();
  board.controls.tap({.buy = 0, .rank = 0});
  board.controls.tap({.buy = 1, .rank = 0});
  board.play(2);
  EXPECT_EQ(board.panel().shop.at(0).rank, 1);
  EXPECT_EQ(board.panel().shop.at(1).rank, 1);
}

TEST(Hud, NeitherTheStickNorAKeyPressedAsTheCardsComeUpPicksAPerk) {
  Dashboard board;
  board.state.offer = {Perk::vampire, Perk::popcorn, Perk::lightning};
  board.begin();
  board.play(2, {.pressed = 0b10});
  board.play(ticks(2), {.move = {1, 1}});
  EXPECT_TRUE(board.panel().offer);
  board.play(1, {.pressed = 0b10});
  EXPECT_EQ(board.state.hero.perks[Perk::popcorn], 1);
}

}  // namespace
}  // namespace bedwars
