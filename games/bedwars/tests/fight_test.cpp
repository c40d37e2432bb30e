// The sword, the foes, the bosses and the perks.
#include <set>

#include "field.hpp"

namespace bedwars {
namespace {

const Vec2 ahead{0, -1};
const Vec2 close{0, -1.5F};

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
  return field.run_until(EventKind::hero_hit, {.move = stick}, tuning::troops[kind].windup + 5);
}

TEST(Foes, ABruteMarksHisSlamAndItCanBeDodged) {
  EXPECT_TRUE(is_wounded(Kind::brute, EventKind::strike_marked, {}));
  EXPECT_FALSE(is_wounded(Kind::brute, EventKind::strike_marked, {1, 0}));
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
  field.state.terrain[0].obstacles.push_back({ahead * 2.0F, 0.8F});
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
  ASSERT_TRUE(field.run_until(EventKind::home_hit));
  EXPECT_EQ(field.count(EventKind::hero_hit), 0);
  EXPECT_LT(field.state.home.health, field.state.home.max_health);
  EXPECT_GT(field.state.alarm, 0);
  field.unit(raider).health = 0;
  field.run(tuning::beds.alarm);
  EXPECT_EQ(field.state.alarm, 0);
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
  for (const Kind kind : {Kind::king, Kind::yeti, Kind::nightmare}) {
    SCOPED_TRACE(sim::name_of(kind));
    Field field;
    field.sheathe();
    const int boss = field.add(kind, ahead * 6.0F);
    std::set<BossMove> moves;
    for (int tick = 0; tick < ticks(60); ++tick) {
      if (tick == ticks(30)) field.unit(boss).health = plenty / 4;
      std::erase_if(field.state.units, [&](const Unit& unit) { return unit.id != boss; });
      field.state.hero.health = plenty;
      field.state.home.health = plenty;
      const std::vector<Strike> marked = field.state.strikes;
      field.run(1);
      moves.insert(field.unit(boss).move);
      if (field.state.hero.health == plenty) continue;
      EXPECT_TRUE(std::any_of(marked.begin(), marked.end(), [&](const Strike& strike) {
        const float way_out = hero_speed(field.state) * sim::tick_seconds * strike.fuse_length;
        return strike.covers(field.state.hero.at.position, 0) && way_out > strike.radius + 1;
      })) << tick;
    }
    EXPECT_GE(field.count(EventKind::hero_hit), 3);
    EXPECT_GE(moves.size(), 3U);
  }
}

Field with(Perk perk, int rank = 1) {
  Field field;
  field.state.hero.perks[perk] = rank;
  return field;
}

TEST(Perks, WhirlwindSometimesHitsWhatIsBehindHim) {
  Field field = with(Perk::whirlwind);
  const int front = field.add_dummy(close);
  const int behind = field.add_dummy({0, 1.9F});
  for (int swings = 0; swings < tuning::perks.whirl_every && field.cut(behind) == 0; ++swings) {
    field.unit(front).at.position = close;
    field.unit(front).shove = {};
    field.swing();
  }
  EXPECT_GT(field.cut(behind), hero_damage(field.state));
  EXPECT_GT(field.count(EventKind::swing), 1);
}

TEST(Perks, LongBladeReachesFarther) {
  Field field = with(Perk::long_blade);
  field.add_dummy(ahead * (tuning::hero.reach + tuning::troops[Kind::grunt].radius + 0.1F));
  EXPECT_TRUE(field.run_until(EventKind::unit_hit));
}

TEST(Perks, QuickHandsSwingMoreOftenWithEachRank) {
  int fewer = 0;
  for (int rank = 0; rank <= tuning::top_perk_rank; ++rank) {
    Field field = with(Perk::quick_hands, rank);
    field.add_dummy(ahead * 2.0F, plenty, Kind::king);
    field.run(ticks(10));
    EXPECT_GT(field.count(EventKind::swing), fewer) << rank;
    fewer = field.count(EventKind::swing);
  }
}

TEST(Perks, AShockwaveHitsAFoeBeyondTheSwordOnce) {
  Field field = with(Perk::shockwave);
  field.add_dummy(close);
  const int far = field.add_dummy(ahead * (tuning::hero.reach + 2.5F));
  field.swing();
  field.sheathe();
  field.run(tuning::perks.wave_life);
  EXPECT_EQ(field.cut(far), 0);
  EXPECT_EQ(std::count_if(field.events.begin(), field.events.end(),
                          [&](const Event& event) {
                            return event.source == Source::wave && event.subject == far;
                          }),
            1);
}

TEST(Perks, FireBurnsThroughAShieldAndThenGoesOut) {
  Field field = with(Perk::fire_blade);
  const int bearer = field.add_dummy(close, plenty, Kind::shield);
  field.swing();
  field.sheathe();
  field.run(tuning::perks.burn);
  EXPECT_GT(field.hurt(bearer, Source::fire), 0);
  EXPECT_EQ(field.count(EventKind::unit_blocked), 1);
  EXPECT_FALSE(field.run_until(EventKind::unit_hit, {}, ticks(3)));
}

TEST(Perks, FrostSlowsAFoe) {
  const auto gets_to = [](int rank) {
    Field field = with(Perk::frost_blade, rank);
    const int raider = field.add(Kind::raider, {0, 1.2F});
    field.swing();
    field.sheathe();
    field.run(tuning::perks.chill);
    return field.unit(raider).at.position.y;
  };
  EXPECT_LT(gets_to(1), gets_to(0) - 0.5F);
}

TEST(Perks, LightningLeapsFromFoeToFoeButNotOverAWideGap) {
  Field field = with(Perk::lightning, tuning::top_perk_rank);
  const Vec2 leap = ahead * (tuning::perks.lightning_leap - 0.2F);
  field.add_dummy(close);
  const int second = field.add_dummy(close + leap);
  const int third = field.add_dummy(close + leap * 2.0F);
  const int apart = field.add_dummy(close + leap * 4.0F);
  field.swing();
  EXPECT_GT(field.hurt(second, Source::spark), 0);
  EXPECT_GT(field.hurt(third, Source::spark), 0);
  EXPECT_EQ(field.hurt(apart, Source::spark), 0);
}

TEST(Perks, CirclingPillowsBonkWithoutASwing) {
  Field field = with(Perk::pillow_orbit);
  field.sheathe();
  const int foe = field.add_dummy(ahead * tuning::perks.orbit_radius);
  field.run(ticks(3));
  EXPECT_GT(field.hurt(foe, Source::pillow), 0);
}

TEST(Perks, AVampireHealsWithEachFoeDefeated) {
  Field field = with(Perk::vampire);
  field.state.hero.health = 10;
  field.add_dummy(close, 1);
  field.swing();
  EXPECT_FLOAT_EQ(field.state.hero.health, 10 + tuning::perks.vampire_heal);
}

TEST(Perks, PopcornRipplesAlongAFileOfWeakFoes) {
  Field field = with(Perk::popcorn);
  for (int place = 0; place < 5; ++place) {
    field.add_dummy(close + ahead * (tuning::perks.popcorn_radius * place), 0.1F);
  }
  field.swing();
  field.sheathe();
  field.run(5);
  EXPECT_EQ(field.state.foes_defeated, 5);
}

TEST(Perks, SomeOfTheDefeatedTurnCoatOnlyWithThatPerk) {
  const auto joined = [](int rank) {
    Field field = with(Perk::turncoat, rank);
    for (int foe = 0; foe < 100; ++foe) field.add_dummy({20, 0}, 0);
    field.run(1);
    return squad_size(field.state);
  };
  EXPECT_EQ(joined(0), 0);
  EXPECT_GT(joined(1), 0);
}

TEST(Perks, ThePillowCannonFiresFromHisBedsAndNotFromRedOnes) {
  Field field = with(Perk::bed_turret);
  const int by_home = field.add_dummy(field.state.home.at.position + Vec2{4, 0});
  const int by_red_bed = field.add_dummy(field.state.beds[0].at.position + Vec2{4, 0});
  field.run(tuning::perks.cannon_period * 2);
  EXPECT_GT(field.hurt(by_home, Source::pillow), 0);
  EXPECT_EQ(field.hurt(by_red_bed, Source::pillow), 0);
}

}  // namespace
}  // namespace bedwars
