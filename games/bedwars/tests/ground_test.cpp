// What the ground does: edges, pools, ice, hills, ferries and tarred bridges.
#include "field.hpp"

namespace bedwars {
namespace {

/// Whether a foe who stands just short of `brink` goes over it at one swing.
bool goes_over(Field field, float brink, float short_by = 0.6F, Kind kind = Kind::grunt) {
  field.add_dummy({brink - short_by, 0}, plenty, kind);
  field.state.hero.at.position = {brink - short_by - 1.8F, 0};
  field.swing();
  field.sheathe();
  field.run(ticks(2));
  EXPECT_EQ(field.count(EventKind::unit_fell), field.state.foes_defeated);
  return field.state.foes_defeated == 1;
}

Field with_open_edge(Ground ground = Ground::plain) {
  Field field;
  field.lawn().open_edge = true;
  field.lawn().ground = ground;
  return field;
}

TEST(Edges, AFoeIsKnockedOverABareOneButNotOverARim) {
  EXPECT_TRUE(goes_over(with_open_edge(), 40));
  EXPECT_FALSE(goes_over(Field(), 40));
}

TEST(Edges, NeitherTheHeroNorABossGoesOver) {
  EXPECT_FALSE(goes_over(with_open_edge(), 40, 0.7F, Kind::king));
  Field field = with_open_edge(Ground::ice);
  field.run(ticks(15), {.move = {1, 0}});
  EXPECT_LT(field.state.hero.at.position.x, 40);
  EXPECT_EQ(field.state.ending, Ending::none);
}

TEST(Edges, APoolTakesAFoeAndABoulderDoesNot) {
  for (const ObstacleKind kind : {ObstacleKind::pool, ObstacleKind::boulder}) {
    Field field;
    field.lawn().obstacles.push_back({kind, {11, 0}, 1});
    EXPECT_EQ(goes_over(field, 10), kind == ObstacleKind::pool);
  }
}

TEST(Ice, CarriesAFoeToAnEdgeThatHeWouldNotReachOnGrass) {
  EXPECT_TRUE(goes_over(with_open_edge(Ground::ice), 40, 1.9F));
  EXPECT_FALSE(goes_over(with_open_edge(), 40, 1.9F));
}

TEST(Ice, LetsTheHeroSlideOn) {
  const auto slide = [](Ground ground) {
    Field field = with_open_edge(ground);
    field.run(ticks(2), {.move = {1, 0}});
    const float let_go = field.state.hero.at.position.x;
    field.run(ticks(2));
    return field.state.hero.at.position.x - let_go;
  };
  EXPECT_GT(slide(Ground::ice), slide(Ground::plain) + 1);
}

TEST(Hills, MakeABlowHarderDownwardAndWeakerUpward) {
  const auto blow = [](float hero, float foe) {
    Field field;
    field.lawn().ground = Ground::hill;
    field.state.hero.at.position = {hero, 0};
    const int id = field.add_dummy({foe, 0});
    field.swing();
    return field.cut(id);
  };
  const float level = blow(10, 12);
  const float gain = tuning::ground.height_gain;
  EXPECT_FLOAT_EQ(blow(hill.top_radius, hill.foot_radius), level * (1 + gain));
  EXPECT_FLOAT_EQ(blow(hill.foot_radius, hill.top_radius), level * (1 - gain));
}

TEST(Ferries, CannotBeBoardedWhileAwayAndCarryHimAndHisSquadAcross) {
  Field field({}, Crossing::ferry);
  field.red_bed().timer = never;
  field.run(tuning::ground.ferry_wait + tuning::ground.ferry_trip);
  field.state.hero.at.position = {0, -37};
  field.add_friends(8);
  field.run(ticks(1.5), {.move = ahead});
  EXPECT_GT(field.state.hero.at.position.y, -40);
  const Footing beyond{{5, -56}, 1};
  for (int tick = 0; tick < ticks(20); ++tick) {
    field.run(1, {.move = way_to(field.state.terrain, field.state.hero.at, beyond)});
  }
  EXPECT_LT(sim::distance(field.state.hero.at.position, beyond.position), 1);
  for (const Unit& ally : field.state.units) EXPECT_EQ(ally.at.island, 1);
}

/// He has just run across a tarred bridge.
Field past_the_tar() {
  Field field({}, Crossing::tarred);
  field.red_bed().timer = never;
  field.sheathe();
  field.state.hero.at.position = {0, -39};
  EXPECT_TRUE(field.run_until(EventKind::bridge_lit, {.move = ahead}));
  EXPECT_EQ(field.state.hero.at.island, 1);
  return field;
}

TEST(TarredBridges, BurnWhoeverFollowsHimButAFriend) {
  Field field = past_the_tar();
  const Vec2 middle = field.state.terrain.bridges[0].middle();
  field.add_friends(1);
  field.state.units[0].at.position = middle + Vec2{1.5F, 0};
  begin_phase(field.state.units[0], Phase::recovery, never);
  field.add_dummy(middle);
  field.run(tuning::ground.kindling + tuning::ground.burning);
  EXPECT_EQ(foe_count(field.state), 0);
  EXPECT_EQ(field.state.units.at(0).health, field.state.units.at(0).max_health);
  EXPECT_EQ(field.count(EventKind::hero_hit), 0);
}

TEST(TarredBridges, HurtHimIfHeTurnsBackAndAreSafeOnceCharred) {
  Field field = past_the_tar();
  field.run(tuning::ground.kindling);
  field.run(ticks(0.6), {.move = -ahead});
  EXPECT_GT(field.count(EventKind::hero_hit), 0);
  EXPECT_TRUE(field.state.hurt_by_fire);
  field.run(tuning::ground.burning);
  EXPECT_FALSE(field.run_until(EventKind::hero_hit));
}

}  // namespace
}  // namespace bedwars
