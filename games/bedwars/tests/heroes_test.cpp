// The four heroes, and the squad.
#include "field.hpp"

namespace bedwars {
namespace {

TEST(Hero, RunsWhereTheStickPointsAndStopsWhenItIsLetGo) {
  Field field;
  field.run(ticks(1), {.move = {50, 0}});
  EXPECT_NEAR(field.state.hero.velocity.x, hero_speed(field.state), 0.01F);
  EXPECT_NEAR(field.state.hero.heading, sim::pi / 2, 0.01F);
  field.run(ticks(0.5));
  EXPECT_EQ(field.state.hero.velocity, Vec2());
}

TEST(Hero, CannotRunOffAnIsland) {
  Field field;
  field.run(ticks(15), {.move = {1, 0}});
  EXPECT_NEAR(field.state.hero.at.position.x, 40 - tuning::hero.radius, 0.01F);
}

TEST(Hero, SwingsByHimselfOnlyAtWhatIsInReach) {
  Field field;
  const float reach = hero_reach(field.state.hero) + tuning::troops[Kind::grunt].radius;
  const int foe = field.add_dummy(ahead * (reach + 0.1F));
  EXPECT_FALSE(field.run_until(EventKind::swing, {}, ticks(2)));
  field.unit(foe).at.position = ahead * (reach - 0.1F);
  field.swing();
  EXPECT_GE(field.cut(foe), hero_damage(field.state));
}

TEST(Hero, HitsEveryFoeInFrontOfHimAndNoneBehind) {
  Field field;
  const int first = field.add_dummy(close);
  const int beside = field.add_dummy({1.2F, -1.3F});
  const int behind = field.add_dummy({0, 1.8F});
  field.swing();
  EXPECT_GT(field.cut(first), 0);
  EXPECT_GT(field.cut(beside), 0);
  EXPECT_EQ(field.cut(behind), 0);
}

TEST(Hero, TakesOneWoundFromACrowdThatStrikesAtOnce) {
  Field field;
  field.sheathe();
  for (const Vec2& at : {Vec2{1.2F, 0}, Vec2{-1.2F, 0}, Vec2{0, 1.2F}}) field.add(Kind::grunt, at);
  ASSERT_TRUE(field.run_until(EventKind::hero_hit));
  field.run(tuning::hero.mercy - 1);
  EXPECT_EQ(field.count(EventKind::hero_hit), 1);
}

TEST(Archer, ShootsFarButOnlyWhileHeStandsStill) {
  Field field({.hero = HeroKind::archer});
  const int foe = field.add_dummy(ahead * 6.0F);
  for (const float side : {1, -1, 1, -1}) field.run(ticks(0.2), {.move = {side, 0}});
  EXPECT_EQ(field.count(EventKind::swing), 0);
  field.run(ticks(1));
  EXPECT_GT(field.cut(foe), 0);
}

TEST(Archer, ShootsThroughAFileOfFoesUntilTheBoltIsSpent) {
  Field field({.hero = HeroKind::archer});
  std::vector<int> file;
  file.reserve(7);
  for (int place = 0; place < 7; ++place)
    file.push_back(field.add_dummy(ahead * (1 + place * 1.1F)));
  field.swing();
  field.sheathe();
  field.run(ticks(1));
  EXPECT_EQ(sim::count_if(file, [&](int foe) { return field.cut(foe) > 0; }),
            tuning::hero.arrow_pierces + 1);
}

TEST(Archer, ShootsARedBedAsWellAsTheFoeWhoHasHisAim) {
  Field field({.hero = HeroKind::archer});
  field.state.hero.at = {{0, -55}, 1};
  field.red_bed().timer = never;
  const int foe = field.add_dummy({3, -54});
  field.run(ticks(0.5));
  EXPECT_GT(field.cut(foe), 0);
  EXPECT_LT(field.red_bed().health, plenty);
}

TEST(Spinner, HitsAllRoundButOnlyWhileHeRuns) {
  Field field({.hero = HeroKind::spinner});
  const int front = field.add_dummy({0.6F, -1.5F});
  const int behind = field.add_dummy({0.6F, 1.5F});
  EXPECT_FALSE(field.run_until(EventKind::swing, {}, ticks(2)));
  field.run(ticks(0.3), {.move = {1, 0}});
  EXPECT_GT(field.cut(front), 0);
  EXPECT_GT(field.cut(behind), 0);
}

TEST(Spinner, IsNotRunningWhileHePressesAgainstABed) {
  Field field({.hero = HeroKind::spinner});
  field.run(ticks(5), {.move = {0, 1}});
  field.add_dummy(field.state.hero.at.position + Vec2{1.5F, 0});
  EXPECT_FALSE(field.run_until(EventKind::swing, {.move = {0, 1}}, ticks(2)));
}

TEST(Commander, StrikesAtADistanceAndNotWhatIsUponHim) {
  const auto struck = [](float gap) {
    Field field({.hero = HeroKind::commander});
    const int foe = field.add_dummy(ahead * gap, plenty, Kind::king);
    field.run(ticks(1));
    return field.cut(foe) > 0;
  };
  EXPECT_TRUE(struck(4.5F));
  EXPECT_FALSE(struck(1.8F));
}

TEST(Commander, HasARetinueThatIsMadeUpAndMarchesBeforeHim) {
  Field field({.hero = HeroKind::commander});
  field.run(ticks(20));
  EXPECT_EQ(squad_size(field.state), tuning::heroes[HeroKind::commander].retinue);
  field.run(ticks(3), {.move = {0.5F, 0}});
  EXPECT_GT(sim::count_if(field.state.units,
                          [&](const Unit& ally) {
                            return ally.at.position.x > field.state.hero.at.position.x;
                          }),
            squad_size(field.state) / 2);
}

TEST(Squad, FollowsTheHeroAndFightsWhatComesNearHim) {
  Field field;
  field.add_friends(5);
  field.sheathe();
  field.run(ticks(4), {.move = {1, 0}});
  field.run(ticks(1));
  const Vec2 hero = field.state.hero.at.position;
  for (const Unit& ally : field.state.units) {
    EXPECT_LT(sim::distance(ally.at.position, hero), tuning::squad.leash);
    EXPECT_LT(ally.at.position.x, hero.x);
  }
  const int foe = field.add_dummy(hero + Vec2{-2, -2});
  field.run(ticks(3));
  EXPECT_GT(field.hurt(foe, Source::squad), 0);
}

TEST(Squad, BowsShootFromWhereTheyStand) {
  Field field;
  field.sheathe();
  field.add_friends(1, Kind::blue_bow);
  const int foe = field.add_dummy(ahead * 3.0F);
  field.run(ticks(3));
  EXPECT_GT(field.hurt(foe, Source::squad), 0);
  EXPECT_GT(sim::distance(field.state.units[0].at.position, field.unit(foe).at.position), 3);
}

TEST(Squad, OnlyShieldsStopArrows) {
  const auto is_hit = [](Kind kind) {
    Field field;
    field.add_friends(1, kind);
    Unit& ally = field.state.units[0];
    ally.at.position = ahead * 3.0F;
    ally.shove = {};
    begin_phase(ally, Phase::recovery, never);
    field.add(Kind::archer, ahead * 6.0F);
    return field.run_until(EventKind::hero_hit, {}, ticks(2));
  };
  EXPECT_TRUE(is_hit(Kind::blue_sword));
  EXPECT_FALSE(is_hit(Kind::blue_shield));
}

}  // namespace
}  // namespace bedwars
