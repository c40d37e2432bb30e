#include <map>
#include <set>

#include "duel.hpp"
#include "engine/sim/match.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"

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
  EXPECT_EQ(duel.run().scene, Phase::fork);
}

TEST(GladiatorRoad, HeKeepsToTheRoad) {
  Duel duel;
  for (int tick = 0; tick < 300; ++tick) duel.tick({.walk = {-1, 1}});
  EXPECT_FLOAT_EQ(duel.run().z, road_half_width);
  EXPECT_FLOAT_EQ(duel.run().x, act_gate - 1);
}

/// Calls `visit` with the run before each row of many campaigns.
void each_row(auto visit) {
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    auto run = new_run({.renown = greatest, .seed = seed});
    for (; run.won < campaign_fights; ++run.won) visit(run);
  }
}

TEST(GladiatorMap, EveryWaypointCanBeReachedAndLeadsOn) {
  int forks = 0;
  each_row([&](gladiator::Run run) {
    if (opens_act(run)) return;
    std::set<int> reached;
    for (int from = 0; from < lane_count; ++from) {
      if (row_of(run) == 1 && from != middle_lane) continue;
      run.lanes[row_of(run) - 1] = from;
      const std::vector<int> ways = ways_on(run);
      ASSERT_FALSE(ways.empty());
      forks += ways.size() > 1 ? 1 : 0;
      reached.insert(ways.begin(), ways.end());
    }
    EXPECT_EQ(reached.size(), 3U);
  });
  EXPECT_GT(forks, 40 * 15);
}

TEST(GladiatorMap, ShowsFromTheActsStartWhoWillBeMet) {
  each_row([](const gladiator::Run& run) {
    auto at_gate = run;
    at_gate.won -= row_of(run);
    EXPECT_EQ(boss_of(at_gate), boss_of(run));
    EXPECT_EQ(sim::hash(foes_at(at_gate, row_of(run), middle_lane, false)),
              sim::hash(foes_awaiting(run)));
  });
}

TEST(GladiatorMap, HasEveryKindOfFoeInMoreThan108Groups) {
  std::set<std::multiset<Kind>> groups;
  std::set<Kind> kinds;
  each_row([&](const gladiator::Run& run) {
    for (int lane = 0; lane < lane_count; ++lane) {
      std::multiset<Kind> group;
      for (const Foe& foe : foes_at(run, row_of(run), lane, false)) {
        if (foe.alive()) group.insert(foe.kind);
      }
      EXPECT_TRUE(group.size() > 1 || run.won == 0 || is_boss_fight(run));
      groups.insert(group);
      kinds.insert(group.begin(), group.end());
    }
  });
  EXPECT_EQ(std::ssize(kinds), sim::count_of<Kind>);
  EXPECT_GT(groups.size(), 108U);
}

TEST(GladiatorMap, OnlyAWayThatLeadsFromHisLaneCanBeTaken) {
  for (int lane = -1; lane <= lane_count; ++lane) {
    Duel duel = at(Phase::fork, 2);
    duel.run().lanes[1] = 0;
    const bool open = sim::contains(ways_on(duel.run()), lane);
    duel.tick({.pick = lane});
    EXPECT_EQ(duel.run().scene, open ? Phase::halt : Phase::fork);
    if (open) EXPECT_EQ(duel.run().path, waypoint_at(duel.run(), 2, lane).path);
  }
}

TEST(GladiatorStops, ACampaignTellsTwelveTalesAndEveryStopCanBeLeft) {
  std::map<std::uint32_t, std::set<Tale>> tales;
  each_row([&](gladiator::Run run) {
    if (opens_act(run) || is_boss_fight(run)) return;
    run.gold = 0;
    run.fight.wounds = 99;
    for (const Path path : {Path::rest, Path::treasure, Path::merchant, Path::event}) {
      run.path = path;
      run.offer = stock_of(run);
      const Stop stop = stop_of(run);
      EXPECT_TRUE(can_take(run, stop.deals.back())) << stop.title;
      if (stop.tale) tales[run.seed].insert(*stop.tale);
    }
  });
  for (const auto& [seed, told] : tales) EXPECT_EQ(told.size(), 12U);
}

TEST(GladiatorStops, EveryDealGivesAndTakesWhatItSays) {
  for (int won = 1; won < campaign_fights; ++won) {
    for (const Path path : {Path::rest, Path::treasure, Path::merchant, Path::event}) {
      Duel before = at(Phase::stop, won, 400);
      before.run().relics = {Relic::hourglass};
      before.fight().wounds = 30;
      before.run().path = path;
      before.run().offer = stock_of(before.run());
      int pick = 0;
      for (const Deal& deal : stop_of(before.run()).deals) {
        Duel duel = before;
        duel.tick({.pick = pick++});
        const auto& run = duel.run();
        const int gained = run.gold - 400;
        EXPECT_TRUE(gained == deal.gold || gained == deal.gold + deal.prize) << deal.label;
        EXPECT_EQ(run.fight.wounds, 30 - deal.health);
        EXPECT_EQ(build_of(run).damage, 8 + deal.weapon);
        EXPECT_EQ(build_of(run).most_health, 100 + 7 * deal.armour);
        EXPECT_EQ(std::ssize(run.relics), 1 + deal.gains.has_value() - deal.gives_up.has_value());
        EXPECT_EQ(run.scene, deal.stays ? Phase::stop : Phase::armory);
      }
    }
  }
}

TEST(GladiatorStops, AMerchantSellsEachRelicOnceAndNotOnCredit) {
  Duel duel = at(Phase::stop, 3, 150);
  duel.run().path = Path::merchant;
  duel.run().offer = stock_of(duel.run());
  for (int tap = 0; tap < 3; ++tap) {
    duel.tick({.pick = 0});
    duel.settle();
  }
  EXPECT_EQ(duel.run().relics.size(), 1U);
  EXPECT_EQ(duel.run().offer.size(), 2U);
}

TEST(GladiatorStops, HoningPassesToTheLinesNextPiece) {
  Duel duel = at(Phase::armory, 1, 100);
  hone(duel.run(), Line::sword, 2);
  duel.tick({.buy = Line::sword});
  EXPECT_EQ(build_of(duel.run()).damage, 12 + 2);
}

TEST(GladiatorRoad, ThoseShownInTheArmoryAreThoseThatHeMeets) {
  Duel duel = at(Phase::armory, 9, 500);
  const std::string shown = sim::hash(foes_awaiting(duel.run()));
  duel.tick({.buy = Line::mace});
  duel.settle();
  duel.tick({.armory = false});
  duel.walk_on();
  for (Foe& foe : duel.fight().foes) foe.aim = 0;
  EXPECT_EQ(sim::hash(duel.fight().foes), shown);
}

TEST(GladiatorArmory, TheFirstOneHasASwordThatHeCanAfford) {
  EXPECT_TRUE(can_buy(Duel().run(), Line::sword));
}

TEST(GladiatorArmory, ASecondTapBuysNothing) {
  Duel duel = at(Phase::armory, 1, 1000);
  const Input tap{.decision = duel.state.decision, .buy = Line::sword};
  for (int tick = 0; tick < 100; ++tick) duel.tick(tap);
  EXPECT_EQ(duel.run().gold, 955);
  duel.tick({.buy = Line::sword});
  for (int tick = 0; tick < settle_ticks - 1; ++tick) duel.tick({.buy = Line::sword});
  EXPECT_EQ(worn(duel.run(), Line::sword).gear, Gear::magic_sword);
}

TEST(GladiatorArmory, SellsNothingThatHeCannotPayFor) {
  Duel duel = at(Phase::armory, 1, 44);
  for (const Line line : sim::all_of<Line>) duel.tick({.buy = line});
  duel.tick({.equip = Line::plate});
  EXPECT_EQ(duel.run().gold, 44);
  EXPECT_EQ(duel.count(EventKind::bought) + duel.count(EventKind::equipped), 0);
}

TEST(GladiatorArmory, HeKeepsWhatHeBuysAndChangingArmourHealsNothing) {
  Duel duel = at(Phase::armory, 1, 500);
  duel.fight().wounds = 30;
  duel.tick({.buy = Line::plate});
  EXPECT_EQ(health_of(duel.run()), 115);
  duel.settle();
  duel.fight().wounds = 140;
  duel.tick({.equip = Line::light});
  EXPECT_EQ(health_of(duel.run()), 1);
  duel.tick({.equip = Line::plate});
  EXPECT_EQ(health_of(duel.run()), 5);
}

TEST(GladiatorCampaign, HasThreeActsOfSixFightsAndEndsAfterTheLast) {
  for (std::uint32_t seed = 1; seed <= 2; ++seed) {
    auto match = sim::Match<Rules>::begin(*Rules::practice({"campaign", "easy", seed}));
    match.seat_bot(0, sim::Skill::expert);
    std::vector<Act> acts;
    while (!match.outcome(0)) {
      match.step();
      const auto& run = match.state.run;
      ASSERT_GE(run.gold, 0);
      if (match.state.since > 0) continue;
      if (run.scene == Phase::muster) acts.push_back(whereabouts_of(run).act);
      if (run.scene == Phase::spoils) EXPECT_EQ(run.offer.size(), 3U);
    }
    EXPECT_EQ(match.outcome(0), sim::Outcome::win);
    for (const Act act : sim::all_of<Act>) EXPECT_EQ(std::count(acts.begin(), acts.end(), act), 6);
  }
}

}  // namespace
}  // namespace gladiator
