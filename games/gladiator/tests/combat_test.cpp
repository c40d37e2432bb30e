#include "duel.hpp"
#include "games/gladiator/rules/forecast.hpp"

namespace gladiator {
namespace {

TEST(GladiatorFight, GoesThroughThePlayerActionAndEnemyPhases) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  std::vector<Phase> scenes;
  duel.tick({.deed = Deed::attack});
  for (int tick = 0; tick < 300; ++tick, duel.tick()) {
    if (scenes.empty() || scenes.back() != duel.run().scene) scenes.push_back(duel.run().scene);
  }
  EXPECT_EQ(scenes, (std::vector{Phase::deed, Phase::reply, Phase::orders}));
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_EQ(duel.fight().wounds, 22);
}

TEST(GladiatorFight, EveryMoveDoesTheDamageThatItShowedOnTheGroundThatItMarked) {
  for (const Move move : sim::all_of<Move>) {
    for (int cell = far_cell; cell <= near_cell; ++cell) {
      // A howl before it must not make it harder than was shown.
      Duel duel({foe_showing(Kind::wolf, Move::howl), foe_showing(Kind::goblin_king, move)});
      duel.wear(Line::plate, 3);
      duel.stand_on(cell);
      const Foe foe = duel.foe(1);
      const int shown = damage_shown(build_of(duel.run()), duel.fight(), foe) * facts_of(move).hits;
      duel.round(Deed::attack);
      const Event* blow = sim::find_if(duel.events, [](const Event& event) {
        return event.what == EventKind::damaged && event.who == hero && event.by == 1;
      });
      const bool lands = covers(foe.aim, cell) && move != Move::riposte;
      EXPECT_EQ(blow ? blow->amount : 0, lands ? shown : 0) << sim::name_of(move) << cell;
    }
  }
}

TEST(GladiatorWeapons, ASwordCutsThriceAndAnswersTheNextCloseBlow) {
  Duel duel({foe_showing(Kind::goblin, Move::stab, 10), foe_showing(Kind::orc, Move::slash)});
  duel.act(Deed::heavy);
  EXPECT_FALSE(duel.foe(0).alive());
  EXPECT_EQ(duel.dealt(1), 6) << "the third cut goes on to the next foe";
  duel.settle();
  EXPECT_EQ(duel.dealt(1), 6 + 6);
  EXPECT_FALSE(may_do(duel.state, Deed::heavy)) << "he has no stamina left";
}

TEST(GladiatorWeapons, AMaceStunsButNotTwiceRunning) {
  Duel duel({foe_showing(Kind::troll, Move::boulder)});
  duel.wear(Line::mace, 1);
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.fight().wounds, 0);
  duel.fight().stamina = heavy_stamina;
  duel.foe().move = Move::boulder;
  duel.stand_on(near_cell);
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.fight().wounds, 60);
}

TEST(GladiatorWeapons, ASpearRunsThroughTwoAndNoMore) {
  Duel duel({dummy, dummy, dummy});
  duel.wear(Line::spear, 1);
  duel.act(Deed::heavy);
  EXPECT_EQ(std::tuple(duel.dealt(0), duel.dealt(1), duel.dealt(2)), std::tuple(23, 22, 0));
}

TEST(GladiatorArmour, LightPaysForAMissAndPlateForStandingFirm) {
  Duel light({foe_showing(Kind::goblin, Move::stab)});
  light.tick({.step = -1});
  light.round(Deed::defend);
  EXPECT_EQ(std::tuple(light.fight().primed, light.fight().stamina), std::tuple(20, 2));

  Duel plate({foe_showing(Kind::knight, Move::thrust)});
  plate.wear(Line::plate, 1);
  Duel stepping = plate;
  plate.round(Deed::defend);
  EXPECT_EQ(std::tuple(plate.fight().wounds, plate.fight().stamina), std::tuple(8, 3));
  stepping.tick({.step = -1});
  stepping.round(Deed::defend);
  EXPECT_EQ(std::tuple(stepping.fight().wounds, stepping.fight().stamina), std::tuple(10, 2));
}

TEST(GladiatorFight, DefendSoftensTheRoundHoldsHisGroundAndKeepsOffAHex) {
  Duel duel({foe_showing(Kind::orc, Move::kick), foe_showing(Kind::shaman, Move::hex)});
  duel.round(Deed::defend);
  EXPECT_EQ(duel.fight().wounds, 10 + 8);
  EXPECT_EQ(duel.fight().weakened + duel.fight().exposed, 0);
  EXPECT_EQ(duel.fight().cell, near_cell);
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

TEST(GladiatorFight, EachFoeAsksForItsOwnTactic) {
  const auto dealt = [](Kind kind, Move move, Line line, int rank, Deed deed,
                        int cell = near_cell) {
    Duel duel({foe_showing(kind, move)});
    duel.wear(line, rank);
    duel.stand_on(cell);
    return damage_dealt(build_of(duel.run()), duel.fight(), deed, 0);
  };
  EXPECT_EQ(dealt(Kind::skeleton, Move::guard, Line::sword, 2, Deed::attack), 3);
  EXPECT_EQ(dealt(Kind::skeleton, Move::guard, Line::sword, 2, Deed::heavy), 8);
  EXPECT_EQ(dealt(Kind::skeleton, Move::slash, Line::mace, 1, Deed::attack), 19);
  EXPECT_EQ(dealt(Kind::wolf, Move::bite, Line::sword, 2, Deed::heavy), 0);
  EXPECT_EQ(dealt(Kind::wolf, Move::howl, Line::sword, 2, Deed::heavy), 8);
  EXPECT_EQ(dealt(Kind::knight, Move::thrust, Line::sword, 2, Deed::attack), 7);
  EXPECT_EQ(dealt(Kind::knight, Move::thrust, Line::mace, 1, Deed::attack), 12);
  EXPECT_EQ(dealt(Kind::wraith, Move::fade, Line::sword, 2, Deed::attack), 0);
  EXPECT_EQ(dealt(Kind::wraith, Move::fade, Line::sword, 3, Deed::attack), 18);
  EXPECT_EQ(dealt(Kind::goblin, Move::stab, Line::spear, 1, Deed::attack, far_cell), 11);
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
    duel.stand_on(near ? near_cell : near_cell - 1);
    duel.round(Deed::attack);
    EXPECT_EQ(duel.fight().wounds, near ? 40 : 0);
  }
}

TEST(GladiatorFight, ASappersKegKillsItAndHurtsItsFriends) {
  Duel duel({dummy, foe_showing(Kind::sapper, Move::blast)});
  duel.round(Deed::defend);
  EXPECT_EQ(duel.dealt(0), 80);
  EXPECT_FALSE(duel.fight().foes[1].alive());
  EXPECT_EQ(duel.fight().wounds, 36);
}

TEST(GladiatorFight, ABossChangesPhaseWithoutASurpriseBlowAndTakesItsMinionsWithIt) {
  for (const Kind kind : sim::all_of<Kind>) {
    if (!is_boss(kind)) continue;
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
  EXPECT_EQ(duel.dealt(), 10);
  EXPECT_EQ(duel.fight().wounds, 17);
}

TEST(GladiatorTiming, MashingEarnsNothingAndActsOnce) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  const Input mash{.press = true, .decision = duel.state.decision, .deed = Deed::attack};
  for (int tick = 0; tick < 600; ++tick) duel.tick(mash);
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_EQ(duel.fight().wounds, 22);
  EXPECT_EQ(duel.fight().round, 1);
}

TEST(GladiatorTiming, AnOrderDuringAnAnimationIsDropped) {
  Duel duel({dummy});
  duel.tick({.deed = Deed::attack});
  duel.settle({.step = -1, .deed = Deed::heavy});
  for (int tick = 0; tick < 200; ++tick) duel.tick();
  EXPECT_EQ(duel.dealt(), 8);
  EXPECT_EQ(duel.fight().cell, near_cell);
}

TEST(GladiatorTiming, DoubleSpeedLeavesAsLongToPress) {
  for (const bool fast : {false, true}) {
    Duel duel({dummy});
    duel.tick({.fast = fast, .deed = Deed::attack});
    duel.press_at(timing_window * 2 - 1, fast);
    duel.settle();
    EXPECT_EQ(duel.dealt(), fast ? 10 : 8);
  }
}

TEST(GladiatorTiming, TurnedOffItIgnoresPressesAndShowsItsBonusInTheNumbers) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  duel.tick({.timing_off = true});
  const Forecast shown = forecast(build_of(duel.run()), duel.fight(), {0, Deed::attack});
  EXPECT_EQ(std::tuple(shown.foes[0].dealt, shown.taken), std::tuple(9, 20));
  duel.tick({.timing_off = true, .deed = Deed::attack});
  // Turning it on again as the blow falls changes nothing of this round.
  duel.settle({.press = true});
  EXPECT_EQ(std::tuple(duel.dealt(), duel.fight().wounds), std::tuple(9, 20));
}

TEST(GladiatorCrowd, PaysForAnOvationAndCoolsOnADullTurn) {
  Duel duel({foe_showing(Kind::orc, Move::smash)});
  duel.fight().favour = 90;
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.run().gold, favour.ovation_gold);
  EXPECT_EQ(duel.fight().stamina, 3);
  duel.foe().move = Move::stunned;
  duel.round(Deed::defend);
  EXPECT_LT(duel.fight().favour, favour.after_ovation);
}

}  // namespace
}  // namespace gladiator
