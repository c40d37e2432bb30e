// The foes, the bosses and their marked blows.
#include <set>

#include "field.hpp"

namespace bedwars {
namespace {

TEST(Foes, AGuardSleepsUntilTheHeroComesNear) {
  Field field;
  const int guard = field.add(Kind::grunt, ahead * (tuning::foes.sight + 1));
  field.unit(guard).duty = Duty::guard;
  field.run(ticks(2));
  EXPECT_EQ(field.unit(guard).velocity, Vec2());
  field.run(ticks(0.5), {.move = ahead});
  EXPECT_GT(field.unit(guard).velocity.y, 0);
}

TEST(Foes, ARunnerReachesTheHeroLongBeforeAGrunt) {
  Field field;
  field.sheathe();
  const int grunt = field.add(Kind::grunt, {15, 0});
  field.add(Kind::runner, {-15, 0});
  ASSERT_TRUE(field.run_until(EventKind::hero_hit));
  EXPECT_EQ(field.state.hurt_by, Kind::runner);
  EXPECT_GT(field.unit(grunt).at.position.x, 3);
}

/// Whether a foe's first attack wounds a hero who steers this way once `warning` has happened.
bool is_wounded(Kind kind, EventKind warning, Vec2 stick) {
  Field field;
  field.sheathe();
  field.add(kind, ahead * 10.0F);
  EXPECT_TRUE(field.run_until(warning));
  return field.run_until(EventKind::hero_hit, {.move = stick}, ticks(1.4));
}

TEST(Foes, ABruteMarksHisSlamAndItCanBeDodged) {
  EXPECT_TRUE(is_wounded(Kind::brute, EventKind::strike_marked, {}));
  EXPECT_FALSE(is_wounded(Kind::brute, EventKind::strike_marked, {1, 0}));
}

TEST(Foes, ARamMarksHisLaneAndItCanBeDodged) {
  EXPECT_TRUE(is_wounded(Kind::ram, EventKind::strike_marked, {}));
  EXPECT_FALSE(is_wounded(Kind::ram, EventKind::strike_marked, {1, 0}));
}

TEST(Foes, ABombersPillowCanBeDodged) {
  EXPECT_TRUE(is_wounded(Kind::bomber, EventKind::strike_marked, {}));
  EXPECT_FALSE(is_wounded(Kind::bomber, EventKind::strike_marked, {1, 0}));
}

/// The share of his health that is left after these many marks have landed on him at once.
float left_after_marks(Setup setup, int count) {
  Field field(setup);
  Battle battle(field.state, field.events);
  for (int mark = 0; mark < count; ++mark) mark_strike(battle, {.radius = 1, .fuse = 1});
  field.run(1);
  return field.state.hero.health / hero_max_health(field.state);
}

TEST(Marks, TakeTheSameShareWhateverHisArmourAndOnlyOneAtOnce) {
  const float left = 1 - tuning::marks.shares.back();
  EXPECT_FLOAT_EQ(left_after_marks({.level = level_count}, 1), left);
  EXPECT_FLOAT_EQ(left_after_marks({.level = level_count, .upgrades = typical_upgrades(16)}, 3),
                  left);
  EXPECT_GT(left_after_marks({.level = 3}, 1), left);
}

TEST(Marks, ARingSparesItsMiddle) {
  const Strike ring{.kind = StrikeKind::ring, .radius = 7, .hole = 3};
  EXPECT_FALSE(ring.covers({2, 0}, 0));
  EXPECT_TRUE(ring.covers({5, 0}, 0));
  EXPECT_FALSE(ring.covers({8, 0}, 0));
}

TEST(Marks, AFallenChampionLeavesOneOnlyInANightmare) {
  for (const Mode mode : {Mode::campaign, Mode::nightmare}) {
    Field field({.mode = mode});
    field.unit(field.add_dummy({9, 0}, 0)).rank = tuning::champion;
    field.run(1);
    EXPECT_EQ(field.state.strikes.size(), mode == Mode::nightmare ? 1U : 0U);
  }
}

TEST(Foes, DefeatingABruteCallsOffHisSlam) {
  Field field;
  const int brute = field.add(Kind::brute, ahead * 5.0F);
  ASSERT_TRUE(field.run_until(EventKind::strike_marked));
  field.unit(brute).health = 0;
  EXPECT_FALSE(field.run_until(EventKind::strike_landed, {}, ticks(3)));
}

TEST(Foes, AnArcherShootsFromAfarAndHisArrowCanBeDodged) {
  EXPECT_TRUE(is_wounded(Kind::archer, EventKind::arrow_loosed, {}));
  EXPECT_FALSE(is_wounded(Kind::archer, EventKind::arrow_loosed, {1, 0}));
}

TEST(Foes, ABoulderStopsAnArrow) {
  Field field;
  field.lawn().obstacles.push_back({ObstacleKind::boulder, ahead * 2.0F, 0.8F});
  field.add(Kind::archer, ahead * 5.0F);
  ASSERT_TRUE(field.run_until(EventKind::arrow_loosed));
  EXPECT_FALSE(field.run_until(EventKind::hero_hit, {}, ticks(1)));
}

TEST(Foes, AShieldStopsTheSwordFromTheFrontAndNotFromBehind) {
  Field front;
  Field back;
  const int bearer = front.add_dummy(close, plenty, Kind::shield);
  back.unit(back.add_dummy(close, plenty, Kind::shield)).heading = sim::pi;
  front.swing();
  back.swing();
  EXPECT_EQ(front.count(EventKind::unit_blocked), 1);
  EXPECT_EQ(back.count(EventKind::unit_blocked), 0);
  EXPECT_FLOAT_EQ(front.cut(bearer), back.cut(bearer) * tuning::foes.shield_leak);
}

TEST(Foes, ARaiderRunsPastTheHeroToTheBedAndSetsOffTheAlarm) {
  Field field;
  field.sheathe();
  const int raider = field.add(Kind::raider, {1, -5});
  ASSERT_TRUE(field.run_until(EventKind::own_bed_hit));
  EXPECT_EQ(field.count(EventKind::hero_hit), 0);
  EXPECT_LT(field.state.home().health, field.state.home().max_health);
  EXPECT_GT(field.state.home().alarm, 0);
  field.unit(raider).health = 0;
  field.run(tuning::beds.alarm);
  EXPECT_EQ(field.state.home().alarm, 0);
}

TEST(Foes, ASlyRaiderGivesTheHeroAWiderBerth) {
  const auto berth = [](Cunning cunning) {
    Field field({.level = level_with(cunning)});
    field.sheathe();
    const int raider = field.add(Kind::raider, {0.3F, -8});
    for (int tick = 0; tick < ticks(10) && field.unit(raider).at.position.y < 0; ++tick) {
      field.run(1);
    }
    return field.unit(raider).at.position.x;
  };
  EXPECT_GT(berth(evasive), berth(blunt) + 1);
}

TEST(Bosses, HurtOnlyOnGroundThatWasMarkedInTimeToLeaveIt) {
  for (const Kind kind : {Kind::king, Kind::yeti, Kind::nightmare, Kind::sandman}) {
    SCOPED_TRACE(sim::name_of(kind));
    Field field;
    field.sheathe();
    const int boss = field.add(kind, ahead * 6.0F);
    std::set<BossMove> moves;
    for (int tick = 0; tick < ticks(60); ++tick) {
      if (tick == ticks(30)) field.unit(boss).health = plenty / 4;
      std::erase_if(field.state.units, [&](const Unit& unit) { return unit.id != boss; });
      field.state.hero.health = plenty;
      field.state.hero.mercy = 0;
      field.state.home().health = plenty;
      const std::vector<Strike> marked = field.state.strikes;
      field.run(1);
      moves.insert(field.unit(boss).move);
      if (field.state.hero.health == plenty) continue;
      EXPECT_TRUE(std::any_of(marked.begin(), marked.end(), [&](const Strike& strike) {
        const float way_out = hero_speed(field.state) * sim::tick_seconds * strike.fuse_length;
        return strike.covers(field.state.hero.at.position, 0) &&
               way_out > strike.depth(field.state.hero.at.position) + 1;
      })) << tick;
    }
    EXPECT_GE(field.count(EventKind::hero_hit), 3);
    EXPECT_GE(moves.size(), 3U);
  }
}

}  // namespace
}  // namespace bedwars
