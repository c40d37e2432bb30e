#include "games/gladiator/rules/relics.hpp"

#include <set>

#include "duel.hpp"
#include "engine/sim/archive.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"

namespace gladiator {
namespace {

/// All that happens in some fights of thoughtless orders, which give every trait its moment.
std::string course_of(Run run) {
  std::string course;
  set_rank(run, run.weapon, 3);
  for (run.won = 1; run.won < campaign_fights; ++run.won) {
    const Build build = build_of(run);
    sim::Random dice = dice_for(run, Roll::luck);
    Fight fight{.wounds = 40, .favour = 70};
    Events events;
    Combat combat(build, fight, &events);
    std::vector<Foe> foes = foes_awaiting(run);
    for (Foe& foe : foes) foe.power = 5;
    combat.begin(foes);
    while (!is_won(fight) && !is_lost(build, fight)) {
      combat.play_order({dice.below(3) - 1, dice.pick<Deed>(), dice.below(most_foes)});
      combat.play_replies();
      if (!is_lost(build, fight)) combat.end_round(nullptr);
    }
    if (is_won(fight)) combat.celebrate();
    course += sim::hash(fight);
    for (const Event& event : events) {
      if (event.what != EventKind::relic_worked) course += std::to_string(event.amount);
    }
  }
  return course;
}

TEST(GladiatorRelics, EachOfFortyChangesAFightInItsOwnWay) {
  auto run = new_run({.seed = 4});
  std::set<std::string> courses{course_of(run)};
  for (const Relic relic : sim::all_of<Relic>) {
    run.relics = {relic};
    EXPECT_TRUE(courses.insert(course_of(run)).second) << sim::name_of(relic);
  }
  EXPECT_EQ(courses.size(), 41U);
}

TEST(GladiatorRelics, ACardsNumberIsTheOneThatHappensWithHisWeapon) {
  for (const int rank : {1, 4}) {
    Duel duel({dummy, dummy}, {Relic::quake_ring});
    duel.wear(Line::sword, rank);
    const std::string card = describe(facts_of(Relic::quake_ring).trait, build_of(duel.run()));
    duel.act(Deed::heavy);
    EXPECT_EQ(card,
              "Heavy Strike also does " + std::to_string(duel.dealt(1)) + " to every other foe.");
  }
}

TEST(GladiatorRelics, EveryNumberOfACardComesFromItsEffects) {
  const Build build = build_of(new_run({}));
  for (const Relic relic : sim::all_of<Relic>) {
    std::string text(facts_of(relic).trait.text);
    for (const char* place : {"{0}", "{1}", "{2}"}) {
      if (const auto at = text.find(place); at != std::string::npos) text.erase(at, 3);
    }
    EXPECT_EQ(text.find_first_of("0123456789{"), std::string::npos) << text;
    EXPECT_EQ(describe(facts_of(relic).trait, build).find(" 0"), std::string::npos) << text;
  }
}

TEST(GladiatorRelics, AFamilyBuildsOnItself) {
  Duel duel({foe_showing(Kind::orc, Move::stunned, 9), dummy},
            {Relic::brazier, Relic::powder_horn});
  const Build build = build_of(duel.run());
  Combat(build, duel.fight(), nullptr).begin(duel.fight().foes);
  duel.round(Deed::attack);
  EXPECT_FALSE(duel.foe().alive()) << "the fire finished it";
  EXPECT_EQ(duel.dealt(1), amount_of(facts_of(Relic::powder_horn).trait.effects[1], build) + 2);
}

TEST(GladiatorRelics, NoneTouchesAFadedWraithWithoutMagic) {
  Duel duel({dummy, foe_showing(Kind::wraith, Move::fade)},
            {Relic::quake_ring, Relic::throwing_knives});
  duel.tick({.step = -1, .target = 1});
  duel.round(Deed::heavy);
  EXPECT_EQ(duel.dealt(1), 0);
}

TEST(GladiatorRelics, TheFeatherRaisesHimOnce) {
  Duel duel({foe_showing(Kind::orc, Move::smash)}, {Relic::phoenix_feather});
  duel.fight().wounds = 99;
  duel.round(Deed::attack);
  EXPECT_EQ(health_of(duel.run()), facts_of(Relic::phoenix_feather).trait.effects[0].amount);
  duel.foe().move = Move::smash;
  duel.stand_on(near_cell);
  duel.round(Deed::attack);
  EXPECT_EQ(outcome_of(duel.state), sim::Outcome::loss);
}

TEST(GladiatorRanks, EachAddsATwistThatShows) {
  std::set<std::string> runs;
  for (int rank = 0; rank <= highest_twist; ++rank) {
    auto run = new_run({.level = Level::hard, .rank = rank, .seed = 4});
    run.fight.wounds = 90;
    run.path = Path::rest;
    const int sleep = stop_of(run).deals.back().health;
    const int price = ware_of(run, Line::mace, 1).price;
    run.path.reset();
    const std::string road = sim::hash(std::vector{sleep, price}) + sim::hash(spoils_of(run));
    EXPECT_TRUE(runs.insert(course_of(run) + road).second) << rank;
  }
}

}  // namespace
}  // namespace gladiator
