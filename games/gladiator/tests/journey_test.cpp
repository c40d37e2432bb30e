#include <set>

#include "duel.hpp"
#include "engine/sim/match.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

Duel at(Phase scene, int won, int gold = 0) {
  Duel duel;
  duel.run().scene = scene;
  duel.run().won = won;
  duel.run().gold = gold;
  duel.run().x = waystation;
  duel.settle();
  return duel;
}

TEST(GladiatorRoad, AKillDropsGoldThatIsHisOnceHeWalksOverIt) {
  Duel duel({foe_showing(Kind::goblin, Move::stab, 1)});
  duel.run().won = 2;
  duel.round(Deed::attack);
  ASSERT_EQ(duel.run().scene, Phase::road);
  EXPECT_EQ(duel.run().gold, 0);
  int dropped = 0;
  for (const Coin& coin : duel.run().coins) dropped += coin.worth;
  EXPECT_GE(dropped, facts_of(Kind::goblin).gold);
  Bot bot = stand_in({}, sim::Skill::novice);
  while (duel.run().scene == Phase::road) duel.tick(think(bot, duel.state));
  EXPECT_EQ(duel.run().gold, dropped);
  EXPECT_EQ(duel.run().scene, Phase::armory);
}

TEST(GladiatorRoad, HeKeepsToTheRoad) {
  Duel duel;
  for (int tick = 0; tick < 300; ++tick) duel.tick({.walk = {-1, 1}});
  EXPECT_FLOAT_EQ(duel.run().z, road_half_width);
  EXPECT_FLOAT_EQ(duel.run().x, act_gate - 1);
}

TEST(GladiatorRoad, AForkLeadsToAnEliteARestOrATreasure) {
  std::vector<Duel> ways(3, at(Phase::fork, 2));
  for (int pick = 0; pick < 3; ++pick) {
    ways[pick].fight().wounds = 60;
    ways[pick].tick({.pick = pick});
    ways[pick].settle();
    EXPECT_EQ(ways[pick].run().scene, Phase::armory);
    EXPECT_EQ(foes_awaiting(ways[pick].run())[0].elite, pick == 0);
    EXPECT_EQ(ways[pick].fight().wounds, pick == 1 ? 15 : 60);
    EXPECT_EQ(ways[pick].run().gold > 0, pick == 2);
  }
}

TEST(GladiatorRoad, ThoseShownInTheArmoryAreThoseThatHeMeets) {
  Duel duel = at(Phase::armory, 9, 500);
  const std::string shown = sim::hash(foes_awaiting(duel.run()));
  duel.tick({.buy = Line::mace});
  duel.settle();
  duel.tick({.armory = false});
  duel.walk_on();
  EXPECT_EQ(sim::hash(duel.fight().foes), shown);
}

TEST(GladiatorArmory, TheFirstOneHasASwordThatHeCanAfford) {
  EXPECT_TRUE(can_buy(Duel().run(), Line::sword));
}

TEST(GladiatorArmory, ASecondTapBuysNothing) {
  Duel duel = at(Phase::armory, 1, 1000);
  const Input tap{.decision = duel.state.decision, .buy = Line::sword};
  for (int tick = 0; tick < 100; ++tick) duel.tick(tap);
  EXPECT_EQ(duel.run().gold, 960);
  duel.tick({.buy = Line::sword});
  for (int tick = 0; tick < settle_ticks - 1; ++tick) duel.tick({.buy = Line::sword});
  EXPECT_EQ(worn(duel.run(), Line::sword).gear, Gear::magic_sword);
}

TEST(GladiatorArmory, SellsNothingThatHeCannotPayFor) {
  Duel duel = at(Phase::armory, 1, 39);
  for (const Line line : sim::all_of<Line>) duel.tick({.buy = line});
  duel.tick({.equip = Line::plate});
  EXPECT_EQ(duel.run().gold, 39);
  EXPECT_EQ(duel.count(EventKind::bought) + duel.count(EventKind::equipped), 0);
}

TEST(GladiatorArmory, HeKeepsWhatHeBuysAndChangingArmourHealsNothing) {
  Duel duel = at(Phase::armory, 1, 500);
  duel.fight().wounds = 30;
  duel.tick({.buy = Line::plate});
  EXPECT_EQ(health_of(duel.run()), 125);
  duel.settle();
  duel.fight().wounds = 150;
  duel.tick({.equip = Line::light});
  EXPECT_EQ(health_of(duel.run()), 1);
  duel.tick({.equip = Line::plate});
  EXPECT_EQ(health_of(duel.run()), 5);
}

TEST(GladiatorCampaign, HasThreeActsOfSixFightsWithEveryKindAndEndsAfterTheLast) {
  std::set<Kind> kinds;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    auto match = sim::Match<Rules>::begin(*Rules::practice({"campaign", "easy", seed}));
    match.seat_bot(0, sim::Skill::expert);
    std::vector<Act> acts;
    while (!match.outcome(0)) {
      match.step();
      const auto& run = match.state.run;
      ASSERT_GE(run.gold, 0);
      if (match.state.since > 0) continue;
      if (run.scene == Phase::muster) acts.push_back(whereabouts_of(run).act);
      EXPECT_EQ(run.offer.size(), run.scene == Phase::spoils ? 3U : 0U);
    }
    EXPECT_EQ(match.outcome(0), sim::Outcome::win);
    for (const Act act : sim::all_of<Act>) EXPECT_EQ(std::count(acts.begin(), acts.end(), act), 6);
    for (const Met& met : match.state.run.met) kinds.insert(met.kind);
  }
  EXPECT_EQ(kinds.size(), 12U);
}

}  // namespace
}  // namespace gladiator
