#include <set>

#include "duel.hpp"
#include "engine/sim/archive.hpp"
#include "games/gladiator/rules/tactics.hpp"

namespace gladiator {
namespace {

const Foe dummy = foe_showing(Kind::orc, Move::stunned);

TEST(GladiatorFight, GoesThroughThePlayerActionAndEnemyPhases) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  std::vector<Phase> scenes;
  duel.tick({.deed = Deed::attack});
  for (int tick = 0; tick < 300; ++tick, duel.tick()) {
    if (scenes.empty() || scenes.back() != duel.run().scene) scenes.push_back(duel.run().scene);
  }
  EXPECT_EQ(scenes, (std::vector{Phase::deed, Phase::reply, Phase::orders}));
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_EQ(duel.fight().wounds, 20);
}

TEST(GladiatorFight, EveryMoveDoesTheDamageThatItShowed) {
  for (const Move move : sim::all_of<Move>) {
    // A howl before it must not make it harder than was shown.
    Duel duel({foe_showing(Kind::wolf, Move::howl), foe_showing(Kind::goblin_king, move)});
    duel.wear(Line::plate, 3);
    const Foe foe = duel.fight().foes[1];
    const int shown = damage_shown(build_of(duel.run()), foe) * facts_of(move).hits;
    duel.round(Deed::attack);
    EXPECT_EQ(duel.fight().wounds, move == Move::riposte ? 0 : shown) << sim::name_of(move);
  }
}

TEST(GladiatorFight, AHeavyStrikeDoesDoubleAndCostsStamina) {
  Duel duel({dummy});
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.dealt(), 16);
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.dealt(), 16) << "he has none left";
}

TEST(GladiatorFight, DefendSoftensTheRoundAndKeepsOffAHex) {
  Duel duel({foe_showing(Kind::shaman, Move::hex), foe_showing(Kind::archer, Move::shoot)});
  duel.round(Deed::defend);
  EXPECT_EQ(duel.fight().wounds, 6 + 7);
  EXPECT_EQ(duel.fight().weakened, 0);
  EXPECT_FALSE(duel.fight().defending);
}

TEST(GladiatorFight, HealWaitsFiveTurns) {
  Duel duel({dummy});
  duel.fight().foes[0].power = 0;
  duel.fight().wounds = 60;
  duel.round(Deed::heal);
  EXPECT_EQ(duel.fight().wounds, 40);
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_FALSE(may_do(duel.state, Deed::heal)) << turn;
    duel.round(Deed::defend);
  }
  EXPECT_TRUE(may_do(duel.state, Deed::heal));
}

TEST(GladiatorFight, FarHitsSofterAndEscapesADaggerButNotAnArrow) {
  Duel duel({foe_showing(Kind::goblin, Move::stab), foe_showing(Kind::archer, Move::shoot)});
  duel.fight().foes[1].power = 7;
  duel.tick({.near = false});
  duel.round(Deed::attack);
  EXPECT_EQ(duel.dealt(), 5);
  EXPECT_EQ(duel.fight().wounds, 7);
  EXPECT_TRUE(reaches(duel.fight(), duel.fight().foes[0])) << "it lunges after a miss";
}

TEST(GladiatorFight, HeStepsOnceATurnAndPlateMakesItCostStamina) {
  Duel duel({dummy});
  duel.wear(Line::plate, 1);
  duel.tick({.near = false});
  duel.tick({.near = true});
  EXPECT_FALSE(duel.fight().near);
  EXPECT_EQ(duel.fight().stamina, 1);
  duel.round(Deed::attack);
  duel.tick({.near = true});
  EXPECT_TRUE(duel.fight().near);
}

TEST(GladiatorFight, EachFoeAsksForItsOwnTactic) {
  const auto dealt = [](Kind kind, Move move, Line line, int rank, Deed deed, bool near = true) {
    Duel duel({foe_showing(kind, move)});
    duel.wear(line, rank);
    duel.fight().near = near;
    return damage_dealt(build_of(duel.run()), duel.fight(), deed, 0);
  };
  EXPECT_EQ(dealt(Kind::skeleton, Move::guard, Line::sword, 2, Deed::attack), 3);
  EXPECT_EQ(dealt(Kind::skeleton, Move::guard, Line::sword, 2, Deed::heavy), 24);
  EXPECT_EQ(dealt(Kind::skeleton, Move::slash, Line::mace, 1, Deed::attack), 18);
  EXPECT_EQ(dealt(Kind::wolf, Move::bite, Line::sword, 2, Deed::heavy), 0);
  EXPECT_EQ(dealt(Kind::wolf, Move::howl, Line::sword, 2, Deed::heavy), 24);
  EXPECT_EQ(dealt(Kind::knight, Move::thrust, Line::sword, 2, Deed::attack), 7);
  EXPECT_EQ(dealt(Kind::knight, Move::thrust, Line::mace, 1, Deed::attack), 11);
  EXPECT_EQ(dealt(Kind::wraith, Move::fade, Line::sword, 2, Deed::attack), 0);
  EXPECT_EQ(dealt(Kind::wraith, Move::fade, Line::sword, 3, Deed::attack), 19);
  EXPECT_EQ(dealt(Kind::goblin, Move::stab, Line::spear, 1, Deed::attack, false), 10);
}

TEST(GladiatorFight, AHeavyStrikeBreaksASmashButNotABoulder) {
  for (const Move move : {Move::smash, Move::boulder}) {
    Duel duel({foe_showing(Kind::orc, move)});
    duel.round(Deed::heavy);
    EXPECT_EQ(duel.fight().wounds, move == Move::smash ? 0 : 60);
  }
}

TEST(GladiatorFight, AKnightCountersOnlyABlowFromNear) {
  for (const bool near : {false, true}) {
    Duel duel({foe_showing(Kind::knight, Move::riposte)});
    duel.fight().near = near;
    duel.round(Deed::attack);
    EXPECT_EQ(duel.fight().wounds, near ? 40 : 0);
  }
}

TEST(GladiatorFight, ASappersKegKillsItAndHurtsItsFriends) {
  Duel duel({dummy, foe_showing(Kind::sapper, Move::blast)});
  duel.round(Deed::defend);
  EXPECT_EQ(duel.dealt(0), 80);
  EXPECT_FALSE(duel.fight().foes[1].alive());
  EXPECT_EQ(duel.fight().wounds, 28);
}

TEST(GladiatorFight, ABossChangesPhaseWithoutASurpriseBlowAndTakesItsMinionsWithIt) {
  for (const Kind kind : {Kind::goblin_king, Kind::troll, Kind::bone_king}) {
    ASSERT_GE(phases_of(kind), 2);
    for (int phase = 1; phase < phases_of(kind); ++phase) {
      EXPECT_EQ(facts_of(facts_of(kind).patterns[phase][0]).share, 0);
    }
  }
  Duel duel({{}, foe_showing(Kind::goblin_king, Move::smash, 105)});
  duel.round(Deed::attack, 1);
  EXPECT_EQ(duel.fight().foes[1].phase, 1);
  EXPECT_EQ(duel.fight().wounds, 0);
  EXPECT_TRUE(duel.fight().foes[0].alive());
  duel.fight().foes[1].health = 1;
  duel.round(Deed::attack, 1);
  EXPECT_EQ(duel.run().won, 1);
}

TEST(GladiatorFight, AGreatBlowAlwaysFollowsItsWarning) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Duel duel({foe_showing(Kind::orc, Move::slash), foe_showing(Kind::archer, Move::shoot)});
    duel.run().seed = seed;
    for (int turn = 0; turn < 12; ++turn) {
      const std::vector<Foe> before = duel.fight().foes;
      duel.fight().wounds = 0;
      for (Foe& foe : duel.fight().foes) foe.power = 1;
      duel.round(Deed::defend);
      EXPECT_EQ(duel.fight().foes[0].move == Move::smash, before[0].move == Move::wind_up);
      EXPECT_EQ(duel.fight().foes[1].move == Move::volley, before[1].move == Move::aim);
    }
  }
}

TEST(GladiatorTiming, APressAtImpactMakesACriticalHitOrAParry) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  duel.tick({.deed = Deed::attack});
  duel.press_at(3);
  while (duel.run().scene == Phase::deed) duel.tick();
  duel.press_at(0);
  duel.settle();
  EXPECT_EQ(duel.dealt(), 11);
  EXPECT_EQ(duel.fight().wounds, 15);
}

TEST(GladiatorTiming, MashingEarnsNothingAndActsOnce) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  const Input mash{.press = true, .decision = duel.state.decision, .deed = Deed::attack};
  for (int tick = 0; tick < 600; ++tick) duel.tick(mash);
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_EQ(duel.fight().wounds, 20);
  EXPECT_EQ(duel.fight().round, 1);
}

TEST(GladiatorTiming, AnOrderDuringAnAnimationIsDropped) {
  Duel duel({dummy});
  duel.tick({.deed = Deed::attack});
  duel.settle({.near = false, .deed = Deed::heavy});
  for (int tick = 0; tick < 200; ++tick) duel.tick();
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_TRUE(duel.fight().near);
}

TEST(GladiatorTiming, DoubleSpeedLeavesAsLongToPress) {
  for (const bool fast : {false, true}) {
    Duel duel({dummy});
    duel.tick({.fast = fast, .deed = Deed::attack});
    duel.press_at(timing_window * 2 - 1, fast);
    duel.settle();
    EXPECT_EQ(duel.dealt(), fast ? 11 : 8);
  }
}

TEST(GladiatorTiming, TurnedOffItIgnoresPressesAndLeavesItToLuck) {
  int criticals = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Duel pressed({dummy});
    pressed.run().seed = seed;
    pressed.tick({.timing_off = true, .deed = Deed::attack});
    Duel left_alone = pressed;
    pressed.settle({.press = true, .timing_off = true});
    left_alone.settle({.timing_off = true});
    ASSERT_EQ(pressed.dealt(), left_alone.dealt());
    criticals += pressed.dealt() > 8 ? 1 : 0;
  }
  EXPECT_NEAR(criticals, 2 * lucky_share, 20);
}

TEST(GladiatorCrowd, PaysForAnOvationAndCoolsOnADullTurn) {
  Duel duel({foe_showing(Kind::orc, Move::smash)});
  duel.fight().favour = 90;
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.run().gold, favour.ovation_gold);
  EXPECT_EQ(duel.fight().stamina, 4);
  duel.round(Deed::defend);
  EXPECT_LT(duel.fight().favour, favour.after_ovation);
}

/// Plays the same eight turns, which give every relic its moment.
std::string course_with(std::vector<Relic> relics) {
  Duel duel({foe_showing(Kind::goblin, Move::stab, 9), foe_showing(Kind::orc, Move::slash, 40),
             foe_showing(Kind::archer, Move::shoot)},
            std::move(relics));
  for (Foe& foe : duel.fight().foes) foe.power = 4;
  duel.fight().wounds = 45;
  const Build build = build_of(duel.run());
  Combat(build, duel.fight(), nullptr).begin(duel.fight().foes);
  std::string course;
  const std::array<Order, 8> orders{{{false, Deed::attack, 0},
                                     {true, Deed::attack, 2},
                                     {true, Deed::defend, 0},
                                     {true, Deed::attack, 2},
                                     {true, Deed::attack, 0},
                                     {true, Deed::heavy, 1},
                                     {true, Deed::heal, 0},
                                     {true, Deed::attack, 2}}};
  for (const Order& order : orders) {
    if (&order == &orders.back()) duel.fight().wounds = 99;
    duel.tick({.near = order.near, .target = order.target});
    course += sim::hash(duel.fight());
    duel.round(order.deed, order.target);
    course += sim::hash(duel.fight()) + sim::hash(duel.run().coins);
  }
  return course;
}

TEST(GladiatorRelics, EachChangesTheFightInItsOwnWay) {
  std::set<std::string> courses{course_with({})};
  for (const Relic relic : sim::all_of<Relic>) {
    EXPECT_TRUE(courses.insert(course_with({relic})).second) << sim::name_of(relic);
  }
  EXPECT_GE(courses.size(), 16U);
}

TEST(GladiatorRelics, NoneTouchesAFadedWraithWithoutMagic) {
  Duel duel({dummy, foe_showing(Kind::wraith, Move::fade)},
            {Relic::quake_ring, Relic::throwing_knives});
  duel.tick({.near = false, .target = 1});
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.dealt(1), 0);
}

TEST(GladiatorRelics, TheFeatherRaisesHimOnce) {
  Duel duel({foe_showing(Kind::orc, Move::smash)}, {Relic::phoenix_feather});
  duel.fight().wounds = 99;
  duel.round(Deed::attack);
  EXPECT_EQ(health_of(duel.run()), 40);
  duel.fight().foes[0].move = Move::smash;
  duel.round(Deed::attack);
  EXPECT_EQ(outcome_of(duel.state), sim::Outcome::loss);
}

}  // namespace
}  // namespace gladiator
