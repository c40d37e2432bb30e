#include "bout.hpp"

namespace tubbyverse {
namespace {

using sim::Outcome;

TEST(TubbyverseFight, EveryoneStartsWithFullHealthAndNoEnergyInsideTheArena) {
  for (const std::string& mode : Rules::info().modes) {
    for (const Fighter& fighter : start(setup_of(mode)).fighters) {
      EXPECT_EQ(fighter.health, 100);
      EXPECT_EQ(fighter.energy, 0);
      EXPECT_LT(sim::length(fighter.position), arena_reach - body_radius);
    }
  }
}

TEST(TubbyverseFight, AFighterFacesTheWayItRunsAndStopsAtEverySide) {
  for (const Arena arena : sim::all_of<Arena>)
    for (int side = 0; side < arenas[arena].sides; ++side) {
      Bout bout;
      bout.state.setup.arena = arena;
      bout[0].position = {};
      bout[1].position = sim::perpendicular(side_normal(arena, side)) * 4.0F;
      bout.wait(150, {.move = side_normal(arena, side)});
      EXPECT_NEAR(sim::dot(bout[0].position, side_normal(arena, side)), arena_reach - body_radius,
                  0.01);
      EXPECT_GT(sim::dot(sim::from_heading(bout[0].heading), side_normal(arena, side)), 0.99);
    }
}

TEST(TubbyverseFight, AStrikeIsShortAndGivesEnergyWhenItLands) {
  Bout near;
  near.apart(2).press({.strike = true});
  near.wait(40);
  EXPECT_EQ(near[1].health, 97.5);
  EXPECT_EQ(near[0].energy, 5);

  Bout far;
  far.apart(4).press({.strike = true});
  far.wait(40);
  EXPECT_EQ(far[1].health, 100);
  EXPECT_EQ(far[0].energy, 0);
}

TEST(TubbyverseFight, AStrikeTurnsToAFoeBehindUnlessTheStickSaysOtherwise) {
  for (const bool steered : {false, true}) {
    Bout bout;
    bout.apart(2)[0].heading = -sim::pi / 2;
    bout.press({.move = {steered ? -1 : 0, 0}, .strike = true});
    bout.wait(20);
    EXPECT_EQ(bout.count(EventKind::hit), steered ? 0 : 1);
  }
}

TEST(TubbyverseFight, EarlyPressesAreKeptForAComboThatAFoeCannotLeaveAtAnyHealth) {
  for (const float health : {100.0F, 50.0F, 12.0F}) {
    Bout bout;
    bout.apart(2)[1].health = health;
    bout.combo();
    bout.wait(10);
    EXPECT_EQ(bout[1].health, health - 10.5);
    EXPECT_EQ(bout[1].doing, Doing::flying);
  }
}

TEST(TubbyverseFight, KnockbackGrowsWithDamage) {
  const auto thrown = [](float health) {
    Bout bout;
    bout.apart(2)[1].health = health;
    bout.press({.strike = true});
    bout.wait(60);
    return bout[1].position.x - 1;
  };
  EXPECT_GT(thrown(60), thrown(100) * 1.3F);
  EXPECT_GT(thrown(10), thrown(60) * 1.3F);
}

TEST(TubbyverseFight, NothingHitsAFighterBetweenALaunchAndItsFeet) {
  Bout bout;
  bout.apart(2).combo();
  bout.wait(10);
  while (is_floored(bout[1])) {
    EXPECT_EQ(bout[1].health, 89.5);
    bout[0].position = bout[1].position - Vec2{1.5F, 0};
    bout.press({.strike = true});
  }
}

TEST(TubbyverseFight, TheSkillReachesFurtherAllRoundGivesEnergyAndHasACooldown) {
  Bout bout;
  bout.apart(3.6F)[0].heading = -sim::pi / 2;
  bout.wait(skill_cooldown - 1, {.skill = true});
  EXPECT_EQ(bout.count(EventKind::wave_began), 1);
  EXPECT_EQ(bout[1].health, 90.5);
  EXPECT_GT(bout[0].energy, 0);
  bout.wait(40, {.skill = true});
  EXPECT_EQ(bout.count(EventKind::wave_began), 2);
}

TEST(TubbyverseFight, FullEnergyTurnsTheSkillIntoAFinisherThatAStrikeDoesNotStop) {
  Bout bout;
  bout.apart(2)[0].energy = full_energy;
  bout[0].skill_wait = 100;
  bout.press({.skill = true}, {.strike = true});
  EXPECT_EQ(bout[0].energy, 0);
  bout.wait(55);
  EXPECT_EQ(bout[0].health, 97.5);
  EXPECT_EQ(bout[1].health, 78);
  EXPECT_EQ(bout[1].doing, Doing::flying);
}

TEST(TubbyverseFight, ADashGoesForwardAndHasACooldown) {
  Bout bout;
  const float from = bout[0].position.x;
  bout.wait(dash_cooldown - 1, {.dash = true});
  EXPECT_EQ(bout.count(EventKind::dashed), 1);
  EXPECT_GT(bout[0].position.x - from, 2.5);
}

TEST(TubbyverseFight, ADashThroughAWaveDodgesItAndEarnsEnergy) {
  Bout bout;
  bout.apart(3).press({}, {.skill = true});
  bout.wait(shapes[Shape::burst].skill.wind_up - 3);
  bout.press({.dash = true});
  bout.wait(40);
  EXPECT_EQ(bout[0].health, 100);
  EXPECT_EQ(bout[0].energy, dodge_energy);
}

TEST(TubbyverseFight, EachElementGivesTheSkillAnotherEffect) {
  std::set<std::string> aftermaths;
  for (const Element element : sim::all_of<Element>) {
    Bout bout;
    bout.state.setup.entrants[0].element = element;
    bout.apart(2.5F)[0].health = 50;
    bout[1].energy = 50;
    bout.press({.skill = true});
    bout.wait(45);
    EXPECT_LT(bout[1].health, 100) << sim::name_of(element);
    aftermaths.insert(sim::hash(bout.state.fighters));
  }
  EXPECT_EQ(aftermaths.size(), sim::count_of<Element>);
}

TEST(TubbyverseFight, BurningNeverTakesTheLastPointOfHealth) {
  Bout bout;
  bout[1].health = 3;
  bout[1].status[Status::burning] = status_ticks[Status::burning];
  bout.wait(200);
  EXPECT_EQ(bout[1].health, 1);
}

TEST(TubbyverseFight, PartnersDoNotHurtEachOtherAndWinTogether) {
  Bout bout("team");
  bout.apart(2).combo();
  bout.press({.skill = true});
  bout.wait(120);
  EXPECT_EQ(bout[1].health, 100);

  bout[1].health = 0;
  bout[1].doing = Doing::out;
  bout[0].position = {};
  for (const int foe : {2, 3}) {
    EXPECT_FALSE(outcome_of(bout.state, 0));
    bout[foe].health = 1;
    bout[foe].position = bout[0].position + Vec2{1.6F, 0};
    bout.press({.strike = true});
    bout.wait(40);
  }
  EXPECT_EQ(outcome_of(bout.state, 1), Outcome::win);
  EXPECT_EQ(outcome_of(bout.state, 2), Outcome::loss);
}

TEST(TubbyverseFight, TwoWhoFellEachOtherAtOnceDraw) {
  Bout bout;
  bout.apart(2)[0].health = bout[1].health = 1;
  bout.press({.strike = true}, {.strike = true});
  bout.wait(12);
  EXPECT_EQ(outcome_of(bout.state, 0), Outcome::draw);
  EXPECT_EQ(outcome_of(bout.state, 1), Outcome::draw);
}

TEST(TubbyverseFight, AfterNinetySecondsTheHighestHealthWins) {
  for (const auto& [health, outcome] :
       {std::pair{61.0F, Outcome::win}, {60.0F, Outcome::draw}, {59.0F, Outcome::loss}}) {
    Bout bout;
    bout.state.setup.loot.clear();
    bout.apart(2)[0].health = health;
    bout[1].health = 60;
    bout.wait(sim::ticks(90) - 1);
    EXPECT_FALSE(outcome_of(bout.state, 0));
    bout.wait(1);
    EXPECT_EQ(outcome_of(bout.state, 0), outcome);
  }
}

/// Gives the first seat an item, and returns the bout.
Bout with_item(Stat stat, int amount) {
  Bout bout;
  bout.apart(2)[0].health = 50;
  bout.state.setup.loot = {{.stat = stat, .amount = amount}};
  bout.state.pickups = {{.position = bout[0].position}};
  bout.wait(1);
  EXPECT_TRUE(bout.state.pickups.empty());
  return bout;
}

TEST(TubbyversePickups, EachOfTheFourEffectsWorks) {
  EXPECT_EQ(with_item(Stat::healing, 20)[0].health, 70);
  EXPECT_EQ(with_item(Stat::healing, 80)[0].health, 100);
  EXPECT_FLOAT_EQ(speed_of(with_item(Stat::speed, 10).state, 0), run_speed * 1.25F);

  Bout armed = with_item(Stat::attack, 10);
  armed.combo();
  armed.wait(10);
  EXPECT_NEAR(armed[1].health, 86.35, 0.001);

  Bout armoured = with_item(Stat::defense, 10);
  armoured.press({}, {.strike = true});
  armoured.wait(20);
  EXPECT_NEAR(armoured[0].health, 48.25, 0.001);
}

TEST(TubbyversePickups, BonusesAddUpToACap) {
  Bout bout = with_item(Stat::attack, 10);
  bout.state.pickups = {{.position = bout[0].position}};
  bout.wait(1);
  EXPECT_EQ(bout[0].bonus[Stat::attack], most_bonus);
}

TEST(TubbyversePickups, SpawningIsLimitedInRateAndNumber) {
  Bout bout;
  bout.wait(spawn_cooldown, {.spawn = 1});
  ASSERT_EQ(bout.state.pickups.size(), 1U);
  EXPECT_EQ(bout.state.pickups[0].loot, 1);
  bout.wait(sim::ticks(48), {.spawn = 99});
  EXPECT_EQ(bout.state.pickups.size(), most_pickups);
}

struct Conduct {
  int dodges = 0;
  int pickups = 0;
  int warned_strikes = 0;
  float damage = 0;
};

bool escapes_a_skill(const std::string& level, std::uint32_t seed) {
  auto match = sim::Match<Rules>::begin(*Rules::practice({"duel", level, seed}));
  match.state.clock = sim::ticks(1);
  match.state.fighters[0].position = {-1.6F, 0};
  match.state.fighters[1].position = {1.6F, 0};
  match.bots[1]->resting = sim::ticks(5);
  match.state.pickups.clear();
  match.inputs[0].skill = true;
  while (match.tick < 45) match.step();
  return match.state.fighters[1].health == full_health;
}

Conduct conduct_of(const std::string& level) {
  Conduct conduct;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    auto match = sim::Match<Rules>::begin(*Rules::practice({"duel", level, seed}));
    match.seat_bot(0, sim::Skill::novice);
    while (match.tick < sim::ticks(15) && !match.outcome(0)) {
      const bool braced = match.state.fighters[1].bracing > 0;
      match.step();
      for (const Event& event : match.events) {
        conduct.pickups += event.what == EventKind::picked_up && event.seat == 1;
        conduct.warned_strikes += event.what == EventKind::move_began && event.seat == 1 && braced;
      }
    }
    conduct.dodges += escapes_a_skill(level, seed);
    conduct.damage += match.state.fighters[1].damage_dealt;
  }
  return conduct;
}

TEST(TubbyverseCpus, EachLevelDodgesAndHurtsMoreAndAllWarnAndTakePickups) {
  Conduct last;
  for (const std::string& level : Rules::info().levels) {
    const Conduct conduct = conduct_of(level);
    EXPECT_GT(conduct.dodges, last.dodges) << level;
    EXPECT_GT(conduct.damage, last.damage) << level;
    EXPECT_GT(conduct.pickups, 10) << level;
    EXPECT_GT(conduct.warned_strikes, 10) << level;
    last = conduct;
  }
}

}  // namespace
}  // namespace tubbyverse
