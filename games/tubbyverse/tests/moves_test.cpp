// The families, the shapes, the answers to each other, and what the arena adds.

#include "bout.hpp"

namespace tubbyverse {
namespace {

constexpr Input guard{.hold_dash = true};
constexpr Input held_strike{.hold_strike = true};
constexpr int full_charge = hold_ticks + charge_ticks;

Bout armed_with(Family family, float metres) {
  Bout bout;
  bout.entrant(0).family = family;
  bout.apart(metres);
  return bout;
}

TEST(TubbyverseFamilies, EachLandsItsWholeComboAndOnlyItsEnderLaunches) {
  for (const Family family : sim::all_of<Family>) {
    for (const float health : {100.0F, 30.0F}) {
      Bout bout = armed_with(family, 1.8F);
      bout[1].health = health;
      for (int tick = 0; tick < 120 && bout[1].doing != Doing::flying; ++tick)
        bout.press({.strike = tick % 6 == 0});
      EXPECT_EQ(bout[1].doing, Doing::flying) << sim::name_of(family);
      EXPECT_EQ(bout.count(EventKind::hit), families[family].length) << sim::name_of(family);
    }
  }
}

TEST(TubbyverseFamilies, FistsReachLeastThenBladeHeavyPolearmAndBow) {
  float last = 0;
  for (const Family family :
       {Family::fists, Family::blade, Family::heavy, Family::polearm, Family::ranged}) {
    float reach = 1.5F;
    for (; reach < 12; reach += 0.05F) {
      Bout bout = armed_with(family, reach);
      bout.press({.strike = true});
      bout.wait(45);
      if (bout.count(EventKind::hit) == 0) break;
    }
    EXPECT_GT(reach, last) << sim::name_of(family);
    last = reach;
  }
}

TEST(TubbyverseFamilies, AHeavyBlowGoesOnThroughAQuickStrike) {
  Bout bout = armed_with(Family::heavy, 2);
  bout.press({.strike = true}, {.strike = true});
  bout.wait(22);
  EXPECT_LT(bout[0].health, 100);
  EXPECT_LT(bout[1].health, 100);
}

TEST(TubbyverseAnswers, AHeldDashEndsInAGuardUntilItIsLetGo) {
  Bout bout;
  bout.press({.dash = true, .hold_dash = true});
  bout.wait(dash_safe_ticks - 1, guard);
  EXPECT_EQ(bout[0].doing, Doing::dash);
  bout.wait(200, guard);
  EXPECT_EQ(bout[0].doing, Doing::guard);
  EXPECT_EQ(bout.count(EventKind::dashed), 1);
  bout.wait(1);
  EXPECT_EQ(bout[0].doing, Doing::free);
}

TEST(TubbyverseAnswers, AGuardStopsEveryFamilysQuickStrikeAndLeavesTheStrikerOpen) {
  for (const Family family : sim::all_of<Family>) {
    Bout bout = armed_with(family, 1.9F);
    bout.press({.strike = true}, guard);
    bout.hold(20, {}, guard);
    EXPECT_EQ(bout[1].health, 100) << sim::name_of(family);
    EXPECT_EQ(bout[0].doing, Doing::dazed) << sim::name_of(family);
    bout.press({}, {.strike = true, .hold_dash = true});
    bout.wait(12);
    EXPECT_LT(bout[0].health, 100) << sim::name_of(family);
  }
}

TEST(TubbyverseAnswers, AGuardStopsABoltButNoOtherShapeAndNoFinisher) {
  for (const Shape shape : sim::all_of<Shape>) {
    for (const int energy : {0, full_energy}) {
      Bout bout;
      bout.entrant(0).shape = bout.entrant(0).finisher_shape = shape;
      bout.apart(3)[0].energy = energy;
      bout.press({.skill = true}, guard);
      bout.hold(90, {}, guard);
      EXPECT_EQ(bout[1].health == 100, shape == Shape::projectile && energy == 0)
          << sim::name_of(shape);
    }
  }
}

TEST(TubbyverseAnswers, EveryFamilysFullChargeBreaksAGuard) {
  for (const Family family : sim::all_of<Family>) {
    Bout bout = armed_with(family, 2);
    bout.press({.strike = true, .hold_strike = true}, guard);
    bout.hold(full_charge, held_strike, guard);
    EXPECT_EQ(bout.count(EventKind::smash_ready), 1);
    EXPECT_EQ(bout.count(EventKind::blocked), 0) << sim::name_of(family);
    bout.hold(15, {}, guard);
    EXPECT_EQ(bout.count(EventKind::guard_broken), 1) << sim::name_of(family);
    EXPECT_EQ(bout[1].doing, Doing::dazed);
  }
}

TEST(TubbyverseAnswers, AStrikeThatIsLetGoBeforeItIsFullIsAQuickOne) {
  for (const int held : {0, 7, hold_ticks + 5}) {
    Bout bout;
    bout.apart(2).press({.strike = true, .hold_strike = true});
    bout.wait(held, held_strike);
    bout.wait(30);
    EXPECT_EQ(bout[1].health, 97.5) << held;
  }
}

TEST(TubbyverseAnswers, AChargeThatIsNeverLetGoGoesOffOnce) {
  Bout bout;
  bout.apart(2).press({.strike = true, .hold_strike = true});
  bout.wait(400, held_strike);
  EXPECT_EQ(bout[1].health, 100 - families[Family::blade].smash.damage);
}

TEST(TubbyverseAnswers, AQuickStrikeInterruptsEveryFamilysCharge) {
  for (const Family family : sim::all_of<Family>) {
    Bout bout = armed_with(family, 2);
    bout.press({.strike = true, .hold_strike = true});
    bout.wait(hold_ticks + 2, held_strike);
    bout.press(held_strike, {.strike = true});
    bout.wait(120, held_strike);
    EXPECT_EQ(bout.count(EventKind::interrupted), 1) << sim::name_of(family);
    EXPECT_EQ(bout[1].health, 100);
  }
}

TEST(TubbyverseShapes, EachMakesOneRingWhereItLands) {
  constexpr sim::Table<Shape, float> landings{
      {Shape::burst, -2}, {Shape::projectile, 1}, {Shape::rush, 0.5F}, {Shape::trap, 1}};
  for (const Shape shape : sim::all_of<Shape>) {
    Bout bout;
    bout.entrant(0).shape = shape;
    bout.apart(4).press({.skill = true});
    bout.wait(90);
    ASSERT_EQ(bout.count(EventKind::wave_began), 1) << sim::name_of(shape);
    const auto is_ring = [](const Event& event) { return event.what == EventKind::wave_began; };
    EXPECT_NEAR(sim::find_if(bout.events, is_ring)->place.x, landings[shape], 0.3);
    EXPECT_EQ(bout.count(EventKind::hit), 1) << sim::name_of(shape);
    EXPECT_EQ(bout[0].position.x > 0, shape == Shape::rush);
  }
}

TEST(TubbyverseShapes, AMineWaitsForAFoeAndIgnoresItsOwner) {
  Bout bout;
  bout.entrant(0).shape = Shape::trap;
  bout.apart(10).press({.skill = true});
  bout.wait(60);
  bout.wait(30, {.move = {1, 0}});
  EXPECT_EQ(bout.state.traps.size(), 1U);
  bout[0].position = {-5, 3};
  bout.hold(80, {}, {.move = {-1, 0}});
  EXPECT_TRUE(bout.state.traps.empty());
  EXPECT_LT(bout[1].health, 100);
}

TEST(TubbyverseToys, EachIsPickedUpByWalkingAndThrownOnceByStrike) {
  for (const Toy toy : sim::all_of<Toy>) {
    Bout bout;
    bout.apart(6);
    bout.state.props = {{toy, bout[0].position}};
    bout.wait(1);
    EXPECT_EQ(bout[0].carrying, toy);
    bout.press({.strike = true});
    bout.wait(55);
    EXPECT_FALSE(bout[0].carrying);
    EXPECT_EQ(bout.count(EventKind::hit), 1) << sim::name_of(toy);
  }
}

TEST(TubbyverseArenas, AHazardWarnsBeforeItHurtsAndTheGroveHasNone) {
  for (const Arena arena : sim::all_of<Arena>) {
    Bout bout;
    bout.state.setup.arena = arena;
    bout.apart(2);
    while (bout.state.clock < sim::ticks(10) && bout.count(EventKind::hazard_warned) == 0)
      bout.wait(1);
    bout.wait(sim::ticks(1));
    EXPECT_EQ(bout.count(EventKind::hit), 0);
    bout.wait(sim::ticks(2));
    EXPECT_EQ(bout.count(EventKind::hit) > 0, arena != Arena::grove) << sim::name_of(arena);
  }
}

TEST(TubbyverseRing, WhoeverKeepsToTheEdgeLosesAtTimeUp) {
  Bout bout;
  bout.state.setup.loot.clear();
  bout[0].position = {-6.5F, 0};
  bout[1].position = {};
  bout[1].health = 20;
  bout.wait(ring_begins);
  EXPECT_EQ(bout[0].health, 100);
  bout.wait(fight_ticks - ring_begins);
  EXPECT_EQ(bout[0].health, 1);
  EXPECT_EQ(outcome_of(bout.state, 0), sim::Outcome::loss);
}

TEST(TubbyverseRing, OnceItClosesHitsFeedTheAttacker) {
  for (const int clock : {1, ring_begins}) {
    Bout bout;
    bout.state.clock = clock;
    bout.apart(2)[0].health = 50;
    bout.combo();
    bout.wait(10);
    EXPECT_EQ(bout[0].health, clock == 1 ? 50 : 50 + (100 - bout[1].health) * late_feed);
  }
}

TEST(TubbyverseSparring, NoClockRunsAndTheDummyIsNeverOut) {
  Bout bout;
  bout.state.setup.sparring = true;
  bout.apart(2)[1].health = 1;
  bout.combo();
  bout.wait(fight_ticks);
  EXPECT_TRUE(bout[1].standing());
  EXPECT_FALSE(outcome_of(bout.state, 0));
}

}  // namespace
}  // namespace tubbyverse
