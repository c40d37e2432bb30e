#include "../../tests/trials.hpp"
#include "duel.hpp"
#include "games/gladiator/rules/forecast.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

TEST(GladiatorGround, AStepLeavesAMarkedCellAndTheFoeThenLunges) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  duel.tick({.step = -1});
  duel.round(Deed::attack);
  EXPECT_EQ(duel.dealt(), 7) << "he hits softer from there";
  EXPECT_EQ(duel.fight().wounds, 0);
  EXPECT_EQ(duel.foe().aim, cells_between(far_cell, near_cell));
  duel.round(Deed::attack);
  EXPECT_FALSE(lunges(duel.foe())) << "only once";
}

TEST(GladiatorGround, HeStepsOnceATurnAndTheHuntressTwice) {
  for (const Champion champion : {Champion::veteran, Champion::huntress}) {
    Duel duel({dummy});
    duel.run().champion = champion;
    for (int tap = 0; tap < 3; ++tap) duel.tick({.step = -1});
    EXPECT_EQ(duel.fight().cell, champion == Champion::huntress ? far_cell : far_cell + 1);
  }
}

TEST(GladiatorGround, AShovePutsAFriendUnderTheBlowThatWasMeantForHim) {
  Duel duel({foe_showing(Kind::goblin, Move::stab), dummy});
  duel.tick({.step = 1});
  EXPECT_EQ(std::tuple(duel.foe(0).cell, duel.foe(1).cell), std::tuple(front_cell + 1, front_cell));
  EXPECT_EQ(duel.fight().stamina, 1);
  duel.round(Deed::defend);
  EXPECT_EQ(std::tuple(duel.fight().wounds, duel.dealt(1)), std::tuple(0, 22));
}

TEST(GladiatorGround, NoShoveMovesABoss) {
  const Foe king = foe_showing(Kind::goblin_king, Move::slash);
  for (Duel duel : {Duel({{}, king}), Duel({dummy, king})}) {
    EXPECT_FALSE(can_step(build_of(duel.run()), duel.fight(), 1));
  }
}

TEST(GladiatorGround, AKickKnocksHimUnderTheNextFoesMarkAndAHookDragsHimIn) {
  Duel kicked({foe_showing(Kind::orc, Move::kick), foe_showing(Kind::trapper, Move::hook)});
  EXPECT_FALSE(reaches(kicked.fight(), kicked.foe(1)));
  kicked.round(Deed::attack);
  EXPECT_EQ(kicked.count(EventKind::pushed), 2);
  EXPECT_EQ(kicked.fight().cell, near_cell);
  EXPECT_EQ(kicked.fight().wounds, 22 + 16) << "being exposed tells from the next round";
  EXPECT_TRUE(kicked.fight().open);
  EXPECT_EQ(kicked.fight().exposed, facts_of(Move::kick).count);
}

TEST(GladiatorGround, ABoarTramplesWhoeverIsInItsWay) {
  Duel duel({dummy, foe_showing(Kind::boar, Move::charge), dummy});
  duel.tick({.step = -1});
  duel.round(Deed::defend);
  EXPECT_EQ(std::tuple(duel.dealt(0), duel.dealt(2), duel.fight().wounds), std::tuple(34, 0, 0));
}

TEST(GladiatorGround, FoesChangePlacesActOnceEachAndCloseRanks) {
  Duel duel({foe_showing(Kind::wolf, Move::bite), foe_showing(Kind::goblin, Move::stab, 10)});
  duel.round(Deed::defend);
  EXPECT_EQ(duel.foe(1).cell, front_cell);
  EXPECT_EQ(duel.fight().wounds, 10 + 10);
  duel.foe(1).health = 1;
  duel.round(Deed::attack, 1);
  EXPECT_EQ(duel.foe(0).cell, front_cell);
}

TEST(GladiatorStatuses, BleedBitesEachRoundAndOnAShoveAndFallsByOne) {
  Duel duel({dummy, dummy});
  duel.foe().bleeding = 5;
  duel.tick({.step = 1});
  EXPECT_EQ(duel.dealt(), 5);
  duel.round(Deed::defend);
  EXPECT_EQ(std::tuple(duel.dealt(), duel.foe().bleeding), std::tuple(10, 4));
}

TEST(GladiatorStatuses, FirePassesBetweenFoesStopsMendingAndReachesAFadedWraith) {
  Duel duel({foe_showing(Kind::wraith, Move::fade, 100), foe_showing(Kind::shaman, Move::mend)});
  duel.foe().burning = 3;
  duel.tick({.step = 1});
  EXPECT_EQ(duel.foe(1).burning, 3);
  duel.round(Deed::defend);
  EXPECT_EQ(duel.foe().health, 100 - 2);
}

TEST(GladiatorStatuses, ExposedMakesBlowsAndBleedingWorseAndWeakMakesBlowsSofter) {
  Duel duel({foe_showing(Kind::goblin, Move::stab)});
  duel.foe().exposed = duel.foe().weakened = 1;
  duel.foe().bleeding = 10;
  duel.round(Deed::attack);
  EXPECT_EQ(std::tuple(duel.dealt(), duel.fight().wounds), std::tuple(11 + 14, 15));
  EXPECT_EQ(duel.foe().exposed + duel.foe().weakened, 0);
}

TEST(GladiatorStatuses, ANetPinsHimForOneTurn) {
  Duel duel({foe_showing(Kind::trapper, Move::net)});
  duel.round(Deed::attack);
  EXPECT_FALSE(can_step(build_of(duel.run()), duel.fight(), -1));
  duel.round(Deed::defend);
  EXPECT_TRUE(can_step(build_of(duel.run()), duel.fight(), -1));
}

TEST(GladiatorStatuses, HealCuresBleedAndBurnWhichCanOtherwiseKill) {
  Duel duel({dummy});
  duel.fight().wounds = 95;
  duel.fight().bleeding = duel.fight().burning = 3;
  Duel cured = duel;
  duel.round(Deed::defend);
  EXPECT_EQ(outcome_of(duel.state), sim::Outcome::loss);
  EXPECT_EQ(duel.run().bane, Status::burn);
  cured.round(Deed::heal);
  EXPECT_EQ(cured.fight().wounds, 75);
}

TEST(GladiatorForecast, IsWhatHappensWithAnyGearRelicsAndOrders) {
  games::for_any(60, [] {
    sim::Random dice{static_cast<std::uint64_t>(games::pick(0, 1'000'000))};
    sim::Request request{"campaign", "normal", dice.next()};
    request.settings = {{"fight", std::to_string(1 + dice.below(campaign_fights))},
                        {"rank", std::to_string(dice.below(highest_twist + 1))},
                        {"gladiator", std::string(sim::name_of(dice.pick<Champion>()))}};
    Duel duel;
    duel.state = start(*Rules::practice(request));
    duel.walk_on();
    while (duel.run().scene == Phase::orders) {
      const Build build = build_of(duel.run());
      const Order order = dice.pick(orders_in(build, duel.fight(), {}));
      const Forecast shown = forecast(build, duel.fight(), order);
      duel.events.clear();
      for (int step = 0; step < std::abs(order.steps); ++step) {
        duel.tick({.step = order.steps, .target = order.target});
      }
      duel.round(*order.deed, order.target);
      int taken = 0;
      for (const Event& event : duel.events) {
        if (event.what == EventKind::damaged && event.who == hero) taken += event.amount;
      }
      RC_ASSERT(taken == shown.taken);
      RC_ASSERT(shown.fatal == (duel.run().scene == Phase::lost));
    }
  });
}

}  // namespace
}  // namespace gladiator
