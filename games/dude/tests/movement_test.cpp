// The movement function alone, on small pieces of terrain.
#include "party.hpp"

namespace dude {
namespace {

const Input forward{.move = {0, -1}};

/// A body on a deck whose far edge is at z = -10.
struct Walk {
  Kit kit;
  Terrain terrain{.slabs = {{.half = {10, 10}}}};
  Body body;
  int tick = 0;

  MoveResult step(const Input& input = {}) { return move(body, input, kit, terrain, tick++); }
  void run(int ticks, const Input& input = {}) {
    for (; ticks > 0; --ticks) step(input);
  }
  void run_off_the_edge() {
    do step(forward);
    while (body.grounded());
  }
  float jump_height(int second_press = -1) {
    run(2);
    float highest = 0;
    for (int age = 0; age < 90; ++age) {
      step({.jump = age == 0 || age == second_press});
      highest = std::max(highest, body.position.y);
    }
    return highest;
  }
};

TEST(Movement, ShowsInTheVeryNextTickAndIsNoFasterOnADiagonal) {
  Walk straight;
  straight.step(forward);
  EXPECT_LT(straight.body.position.z, 0);
  Walk diagonal;
  diagonal.run(40, {.move = {1, -1}});
  EXPECT_NEAR(sim::length(flat(diagonal.body.velocity)), tuning::body::run_speed, 0.01F);
}

TEST(Movement, AJumpJustAfterTheEdgeCountsAndALaterOneDoesNot) {
  for (const int late : {3, tuning::body::coyote_ticks + 1}) {
    Walk walk;
    walk.run_off_the_edge();
    walk.run(late, forward);
    EXPECT_EQ(walk.step({.jump = true}).jumped, late == 3);
  }
}

TEST(Movement, AJumpPressedJustBeforeLandingIsKept) {
  for (const float height : {0.1F, 3.0F}) {
    Walk walk{.body = {.position = {0, height, 0}}};
    bool jumped = walk.step({.jump = true}).jumped;
    for (int age = 0; age < 60; ++age) jumped |= walk.step().jumped;
    EXPECT_EQ(jumped, height < 1);
  }
}

TEST(Movement, ADiveLengthensAJumpButIsNoWayToTravel) {
  const auto reach = [](bool dives) {
    Walk walk{.body = {.position = {0, 0, 9}}};
    walk.run(20, forward);
    walk.step({.move = forward.move, .jump = true});
    for (int age = 0; !walk.body.grounded(); ++age)
      walk.step({.move = forward.move, .dive = dives && age == 30});
    return -walk.body.position.z;
  };
  EXPECT_GT(reach(true), reach(false) + 1.5F);

  Walk runner{.terrain = {.slabs = {{.half = {99, 99}}}}};
  Walk diver = runner;
  runner.run(600, forward);
  diver.run(600, {.move = forward.move, .dive = true});
  EXPECT_LT(runner.body.position.z, diver.body.position.z);
}

TEST(Movement, AHardFallOrADiveIntoAWallFloorsHimAndHeGetsUp) {
  Walk faller{.body = {.position = {0, 9, 0}}};
  faller.run(70);
  EXPECT_EQ(faller.body.stance, Stance::floored);
  faller.run(90);
  EXPECT_EQ(faller.body.stance, Stance::upright);

  Walk diver;
  diver.terrain.slabs.push_back({.top = {0, 4, -3}, .half = {5, 0.2F}, .depth = 4});
  diver.run(15, forward);
  diver.run(15, {.move = forward.move, .dive = true});
  EXPECT_EQ(diver.body.stance, Stance::floored);
  EXPECT_GT(diver.body.position.z, -2.8F);
}

TEST(Movement, ARaftCarriesHimThroughAJump) {
  Walk walk{.terrain = {.slabs = {{.half = {1, 1}, .rhythm = {600}, .travel = {6, 0, 0}}}}};
  walk.run(10);
  walk.step({.jump = true});
  walk.run(120);
  EXPECT_TRUE(walk.body.grounded());
  EXPECT_GT(walk.body.position.x, 5);
}

TEST(Movement, ASpinnerFloorsWhoeverDoesNotJumpIt) {
  for (const bool jumps : {false, true}) {
    Walk walk{.body = {.position = {3, 0, 0}}};
    walk.terrain.hazards = {{.danger = HazardKind::spinner, .reach = 4, .rhythm = {240}}};
    bool floored = false;
    for (int age = 0; age < 100; ++age) floored |= walk.step({.jump = jumps && age == 40}).floored;
    EXPECT_NE(floored, jumps);
  }
}

TEST(Movement, ReplayingTheSameInputsFromACopyGivesTheSameBody) {
  sim::Random random{5};
  Walk server{.terrain = plan_course(Theme::sea, Level::normal, random).terrain};
  server.run(30, forward);
  Walk client = server;
  client.body = *sim::restore<Body>(sim::archive(server.body));
  for (int age = 0; age < 200; ++age) {
    const Input input{.move = {0.1F, -1}, .jump = age % 50 == 0, .dive = age == 70};
    server.step(input);
    client.step(input);
  }
  EXPECT_EQ(sim::hash(client.body), sim::hash(server.body));
}

TEST(Rewards, RacersAndTurboAreFaster) {
  const auto distance = [](Walk walk) {
    walk.run(60, forward);
    return -walk.body.position.z;
  };
  Walk turbo;
  turbo.body.boosts[Booster::turbo] = 99;
  EXPECT_GT(distance({kit_with(Shoes::racers)}), distance({}) * 1.05F);
  EXPECT_GT(distance(turbo), distance({}) * 1.2F);
}

TEST(Rewards, MoonBootsSpringsAndTheAirHopGoHigher) {
  const float plain = Walk{}.jump_height(20);
  Walk springs;
  springs.body.boosts[Booster::springs] = 99;
  EXPECT_GT(Walk{kit_with(Shoes::moon_boots)}.jump_height(), plain * 1.2F);
  EXPECT_GT(springs.jump_height(), plain * 1.7F);
  EXPECT_GT(Walk{kit_with(Ability::air_hop)}.jump_height(20), plain * 1.4F);
}

TEST(Rewards, GrippersHoldOnAConveyor) {
  for (const Shoes shoes : {Shoes::sneakers, Shoes::grippers}) {
    Walk walk{kit_with(shoes)};
    walk.terrain.slabs[0].flow = {3, 0};
    walk.run(61);
    EXPECT_NEAR(walk.body.position.x, shoes == Shoes::grippers ? 0 : 3, 0.1F);
  }
}

TEST(Rewards, QuickRiseShortensATumbleAndABubblePreventsOne) {
  const auto ticks_down = [](Walk walk) {
    knock_down(walk.body, walk.kit, {});
    while (walk.body.stance == Stance::floored) walk.step();
    return walk.tick;
  };
  Walk bubbled;
  bubbled.body.boosts[Booster::bubble] = 99;
  EXPECT_LT(ticks_down({kit_with(Ability::quick_rise)}), ticks_down({}) * 0.6);
  EXPECT_EQ(ticks_down(bubbled), 0);
}

}  // namespace
}  // namespace dude
