// Plots and what is built on them, raids, and beds that change hands.
#include "../../tests/soak.hpp"
#include "field.hpp"

namespace bedwars {
namespace {

/// With a plot of home's whose pad is at the origin. A wall runs across the lawn, facing ahead.
Field with_plot(Building kind, int tier = 0) {
  Field field;
  field.state.plots = {{.kind = kind,
                        .site = kind == Building::wall ? Vec2{0, 10} : Vec2{3, 17},
                        .facing = ahead,
                        .half_width = 6,
                        .tier = tier,
                        .health = 1}};
  return field;
}

const auto& tower_prices = tuning::buildings[Building::tower].prices;

TEST(Plots, StandingOnOneBuysTierAfterTierWhileTheGoldLasts) {
  Field field = with_plot(Building::tower);
  field.state.gold = tower_prices[0] + tower_prices[1] + 1;
  field.state.home().health = 100;
  field.run(tuning::defence.dwell);
  EXPECT_EQ(field.state.plots[0].tier, 1);
  EXPECT_GT(field.state.home().health, 100);
  field.run(ticks(5));
  EXPECT_EQ(field.state.plots[0].tier, 2);
  EXPECT_EQ(field.state.gold, 1);
  field.state.gold = 1000;
  field.run(ticks(4));
  EXPECT_EQ(field.state.gold, 1000 - tower_prices[2]);
}

TEST(Plots, SpendNothingWhileHeRunsOverOrFightsOrTheirBedIsRed) {
  const auto builds = [](auto change, Vec2 stick = {}) {
    Field field = with_plot(Building::tower);
    field.state.gold = 1000;
    change(field);
    return field.run_until(EventKind::built, {.move = stick}, ticks(2));
  };
  EXPECT_TRUE(builds([](Field&) {}));
  EXPECT_FALSE(builds([](Field&) {}, {0.5F, 0}));
  EXPECT_FALSE(builds([](Field& field) { field.add_dummy(close, plenty, Kind::king); }));
  EXPECT_FALSE(builds([](Field& field) {
    field.state.hero.kind = HeroKind::archer;
    field.add_dummy(ahead * 6.0F, plenty, Kind::king);
  }));
  EXPECT_FALSE(builds([](Field& field) { field.state.plots[0].bed = 1; }));
}

TEST(Plots, BuildForOneWhoWaitsForTheGoldOrPressesAgainstTheFoundation) {
  Field waiting = with_plot(Building::tower);
  waiting.run(ticks(30));
  waiting.state.gold = tower_prices[0];
  EXPECT_TRUE(waiting.run_until(EventKind::built, {}, ticks(1)));

  Field pressing = with_plot(Building::tower);
  const Vec2 site = pressing.state.plots[0].site = {8, 0};
  pressing.lawn().obstacles.push_back(
      {ObstacleKind::foundation, site, tuning::defence.foundation_radius});
  pressing.state.gold = tower_prices[0];
  EXPECT_TRUE(pressing.run_until(EventKind::built, {.move = {1, 0}}, ticks(3)));
}

/// What five raiders do to the home bed in twelve seconds, with the hero out of it.
float raid_damage(Field field) {
  field.state.hero.at.position = {-30, 0};
  for (int raider = 0; raider < 5; ++raider) field.add(Kind::raider, {raider - 2, 2}, 30);
  field.run(ticks(12));
  return field.state.home().max_health - field.state.home().health;
}

TEST(Buildings, EachKindAndEachTierSparesTheBedMore) {
  for (const Building kind : sim::all_of<Building>) {
    SCOPED_TRACE(sim::name_of(kind));
    const float built = raid_damage(with_plot(kind, 1));
    EXPECT_LT(built, raid_damage(with_plot(kind)) * 0.9F);
    EXPECT_LE(raid_damage(with_plot(kind, 3)), built * 0.75F);
  }
}

TEST(Buildings, AWallHoldsRedsUntilItBreaksAndLetsTheHeroThrough) {
  Field field = with_plot(Building::wall, 1);
  field.sheathe();
  const int raider = field.add(Kind::raider, {4, 5});
  field.unit(raider).damage = 60;
  field.run(ticks(2), {.move = -ahead});
  EXPECT_GT(field.state.hero.at.position.y, 11);
  ASSERT_TRUE(field.run_until(EventKind::wall_broken));
  EXPECT_LT(field.unit(raider).at.position.y, 10);
  EXPECT_GT(field.hurt(raider, Source::building), 0);
  EXPECT_TRUE(field.run_until(EventKind::own_bed_hit));
}

TEST(Buildings, SentriesKeepToTheirBedAreReplacedAndAreNoPartOfTheSquad) {
  Field field = with_plot(Building::barracks, 2);
  field.run(ticks(10));
  field.state.units.at(0).health = 0;
  field.run(ticks(10));
  EXPECT_EQ(field.state.units.size(), 2 * tuning::defence.sentries);
  EXPECT_EQ(squad_size(field.state), 0);
  for (const Unit& sentry : field.state.units) {
    EXPECT_LT(sim::distance(sentry.at.position, field.state.home().at.position), 4);
  }
}

/// A level as it opens, with its guards gone and nobody able to lose it.
Field opening_of(int level) {
  Field field;
  field.state = Rules::start({.level = level});
  field.state.units.clear();
  return field;
}

void capture(Field& field, int bed) {
  Battle battle(field.state, field.events);
  capture_bed(battle, field.state.beds[bed]);
}

TEST(Raids, ComeByTheWayThatWasShownAndSomeAreForCapturedBeds) {
  Field field = opening_of(level_with(airborne));
  capture(field, 1);
  int for_captured = 0;
  int dropped = 0;
  for (int count = 0; count < 6; ++count) {
    field.state.units.clear();
    field.state.wave_timer = tuning::raids.warning + 1;
    ASSERT_TRUE(field.run_until(EventKind::raid_planned));
    const Raid shown = field.state.raid.value();
    const std::vector<Vec2> road = raid_route(field.state);
    field.run(tuning::raids.warning);
    const Unit* raider = nearest_raider(field.state, 1000, shown.bed);
    ASSERT_NE(raider, nullptr);
    const Vec2 bed = field.state.beds[shown.bed].at.position;
    EXPECT_LT(sim::distance(raider->at.position, shown.from ? road.front() : bed), 7);
    EXPECT_EQ(raider->phase == Phase::parachute, road.empty());
    for_captured += shown.bed > 0;
    dropped += road.empty();
  }
  EXPECT_EQ(for_captured, 3);
  EXPECT_EQ(dropped, 2);
}

TEST(Raids, GetFromEveryRedBedToHomePastAllTheSleepingGuards) {
  for (int level = 1; level <= level_count; level += games::sized(5, 1)) {
    const State opening = Rules::start({.level = level});
    for (const Bed& origin : std::span(opening.beds).subspan(1)) {
      Field field;
      field.state = opening;
      field.state.hero.health = plenty;
      field.state.wave_timer = never;
      field.sheathe();
      field.add(Kind::raider, origin.at.position + Vec2{0, -2});
      const float walk = walk_length(opening.terrain, origin.at, opening.home().at);
      const int limit = ticks(walk / tuning::troops[Kind::raider].speed * 1.3 + 10);
      EXPECT_TRUE(field.run_until(EventKind::own_bed_hit, {}, limit))
          << "level " << level << ", island " << origin.at.island;
    }
  }
}

TEST(Raids, ArePlannedAfreshWithTimeToSeeItWhenTheirBedIsCaptured) {
  Field field = opening_of(1);
  ASSERT_TRUE(field.run_until(EventKind::raid_planned));
  const int from = field.state.raid->from.value();
  field.run(tuning::raids.warning - 5);
  for (int bed = 1; bed < static_cast<int>(field.state.beds.size()); ++bed) {
    if (field.state.beds[bed].at.island == from) capture(field, bed);
  }
  EXPECT_FALSE(field.run_until(EventKind::raid_set_out, {}, ticks(3)));
  EXPECT_NE(field.state.raid.value().from, from);
}

TEST(Beds, OneThatIsRetakenLosesItsBuildingsAndPaysNothingASecondTime) {
  Field field = opening_of(level_with(evasive));
  field.state.wave_timer = never;
  capture(field, 1);
  for (Plot& plot : field.state.plots) plot.tier = 1;
  field.run(ticks(1));
  Bed& bed = field.state.beds[1];
  bed.health = 1;
  const int raider = field.add(Kind::raider, bed.at.position + Vec2{0, 2});
  field.unit(raider).post = 1;
  ASSERT_TRUE(field.run_until(EventKind::bed_retaken));
  EXPECT_TRUE(bed.red);
  EXPECT_EQ(field.unit(raider).post, 0);
  for (const Plot& plot : field.state.plots) EXPECT_EQ(plot.tier == 0, plot.bed == 1);

  const State before = field.state;
  capture(field, 1);
  EXPECT_FALSE(bed.red);
  EXPECT_EQ(field.state.coins.size(), before.coins.size());
  EXPECT_EQ(score_of(field.state), score_of(before));
}

}  // namespace
}  // namespace bedwars
