// Several people at one screen, each with his own controls, panel and result.
#include "games/dude/view/view.hpp"
#include "party.hpp"

namespace dude {
namespace {

struct Couch {
  static constexpr int people = 8;

  Party party;
  Frame frame;
  View view{frame};
  cabinet::Pace pace;
  std::array<cabinet::Devices, people> devices{};

  explicit Couch(Mode mode, const Kit& kit = {}) : party(mode, people, kit) {
    view.begin(party.seen());
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) {
      view.animate();
      for (int seat = 0; seat < people; ++seat) {
        party.match.inputs[seat] = view.controls(seat, devices[seat], party.seen());
        devices[seat].pressed = 0;
      }
      party.match.step();
      view.follow(party.seen(), party.match.events, pace);
    }
  }
  void press(int seat, Button button) {
    devices[seat].pressed = 1U << static_cast<unsigned>(button);
  }
  void drop(int seat) { party.body(seat) = {.position = {40, -30, 0}}; }
  Panel panel(int seat) { return view.panel(party.seen(), seat); }
};

TEST(LocalSeats, EachStickAndButtonMovesItsOwnPlayer) {
  Couch couch(Mode::disco);
  const Vec3 first = couch.party.body(0).position;
  const Vec3 last = couch.party.body(7).position;
  couch.devices[7].move = {0, -1};
  couch.press(3, Button::jump);
  couch.run(15);
  EXPECT_GT(couch.party.body(7).position.z, last.z + 0.5F);
  EXPECT_FALSE(couch.party.body(3).grounded());
  EXPECT_EQ(couch.party.body(0).position, first);
}

TEST(LocalSeats, OnlyTheCameraSeatTurnsTheCamera) {
  Couch couch(Mode::disco);
  couch.devices[5].look = {100, 0};
  couch.run(1);
  EXPECT_EQ(couch.view.probe(couch.party.seen()).camera_swing, 0);
  couch.devices[camera_seat].look = {100, 0};
  couch.run(1);
  EXPECT_LT(couch.view.probe(couch.party.seen()).camera_swing, -0.1F);
}

TEST(LocalSeats, EachAnswersHisOwnOfferOfALifeline) {
  Couch couch(Mode::bridge, {.lifelines = 1});
  for (const int seat : {2, 4, 6}) couch.drop(seat);
  couch.run(tuning::offer_guard_ticks + 2);
  EXPECT_FALSE(couch.panel(0).out);
  ASSERT_TRUE(couch.panel(2).out);
  EXPECT_TRUE(couch.panel(2).out->lifeline_seconds);
  couch.view.command(2, {.lifeline = false});
  // Another's hammering does not make this press look like an accident.
  couch.press(0, Button::use);
  couch.press(4, Button::use);
  couch.run(2);
  EXPECT_EQ(couch.party.player(2).status, Status::out);
  EXPECT_EQ(couch.party.player(4).status, Status::playing);
  EXPECT_EQ(couch.party.player(6).status, Status::offered);
  EXPECT_EQ(couch.panel(4).lifelines, 0);
  EXPECT_EQ(couch.panel(0).lifelines, 1);
}

TEST(LocalSeats, EachHasHisOwnResultAndRecord) {
  Couch couch(Mode::bridge);
  const Seen& seen = couch.party.seen();
  couch.drop(1);
  couch.party.put(5, flat(point_of(seen.get<Course>().route.back(), seen.terrain, 0)));
  couch.run(sim::ticks(2.5));
  ASSERT_TRUE(couch.panel(1).result && couch.panel(5).result);
  EXPECT_FALSE(couch.panel(1).result->won);
  EXPECT_EQ(couch.panel(1).result->place, Couch::people);
  EXPECT_TRUE(couch.panel(5).result->won);
  EXPECT_EQ(couch.panel(5).result->place, 1);
  EXPECT_FALSE(couch.panel(0).result);
  EXPECT_TRUE(couch.panel(0).in_control);
  const auto record = [&](int seat) {
    return sim::to_json(Rules::record(couch.party.match.state, seat, "t"));
  };
  EXPECT_EQ(record(5)["won"], true);
  EXPECT_EQ(record(1)["won"], false);

  couch.view.command(1, {.watch = 1});
  couch.run(1);
  EXPECT_FALSE(couch.panel(1).result);
  EXPECT_TRUE(couch.panel(5).result);
}

TEST(LocalSeats, EachSeesHisOwnTaskInTheHouse) {
  Couch couch(Mode::horror);
  couch.party.guest(3).has_key = true;
  couch.run(1);
  EXPECT_TRUE(couch.panel(3).hunt->has_key);
  EXPECT_FALSE(couch.panel(0).hunt->has_key);
}

}  // namespace
}  // namespace dude
