// What the HUD says, and what its buttons do.
#include "games/bedwars/view/hud.hpp"

#include "field.hpp"
#include "games/bedwars/view/controls.hpp"
#include "games/bedwars/view/hud/cards.hpp"
#include "games/bedwars/view/hud/result.hpp"

namespace bedwars {
namespace {

/// A field that is played through the controls and followed by the HUD.
struct Dashboard : Field {
  Hud hud;
  Controls controls;

  using Field::Field;

  void begin() { hud.begin(state); }

  void play(int length, const cabinet::Devices& devices = {}) {
    for (; length > 0; --length) {
      hud.tick();
      events.clear();
      run(1, controls.read(devices, state));
      hud.follow(state, events);
    }
  }

  void hear(EventKind what, int subject = 0) {
    const Event event{.what = what, .subject = subject};
    hud.follow(state, {&event, 1});
  }

  Panel panel() const { return hud.panel(state); }
  std::string news() const { return panel().notice.value_or(Notice{}).text; }
  bool teaches(Topic topic) const { return panel().hint && panel().hint->topic == topic; }
};

TEST(Hud, SaysWhenParHasPassedAndTheRedsGrowStronger) {
  Dashboard board;
  board.state.clock = ticks(campaign_level(1).par_seconds) - 1;
  board.begin();
  board.play(1);
  EXPECT_EQ(board.news(), "");
  EXPECT_EQ(fury_of(board.state), 1);
  board.play(1);
  EXPECT_EQ(board.news(), "Hurry! The reds grow stronger");
  EXPECT_GT(fury_of(board.state), 1);
}

TEST(Hud, TwoTapsInOneFrameBothBuy) {
  Dashboard board;
  board.state.gold = 1000;
  board.begin();
  board.controls.tap({.buy = 0, .rank = 0});
  board.controls.tap({.buy = 1, .rank = 0});
  board.play(2);
  EXPECT_EQ(board.panel().shop.at(0).rank, 1);
  EXPECT_EQ(board.panel().shop.at(1).rank, 1);
}

TEST(Hud, NeitherTheStickNorAKeyPressedAsTheCardsComeUpPicksAPerk) {
  Dashboard board;
  board.state.offer = {Perk::vampire, Perk::popcorn, Perk::lightning};
  board.begin();
  board.play(2, {.pressed = 0b10});
  board.play(ticks(2), {.move = {1, 1}});
  EXPECT_TRUE(board.panel().offer);
  board.play(1, {.pressed = 0b10});
  EXPECT_EQ(board.state.hero.perks[Perk::popcorn], 1);
}

TEST(Hud, ADoublePressOfRerollSpendsOneAndPicksNothing) {
  Dashboard board;
  board.state.offer = {Perk::vampire, Perk::popcorn, Perk::lightning};
  board.state.hero.rerolls = 3;
  board.begin();
  board.play(ticks(1));
  board.play(1, {.pressed = 0b1000});
  board.play(ticks(0.5), {.pressed = 0b1001});
  EXPECT_EQ(board.panel().offer.value().rerolls, 2);
  EXPECT_TRUE(board.panel().perks.empty());
  board.play(ticks(0.5));
  board.play(1, {.pressed = 0b1000});
  EXPECT_EQ(board.panel().offer.value().rerolls, 1);
}

TEST(Hud, ACardListsBothItsPairsTheNearerFirstAndSaysWhenItEvolves) {
  State state = Field().state;
  state.offer = {Perk::fire_blade};
  state.hero.perks[Perk::popcorn] = tuning::top_perk_rank;
  state.hero.perks[Perk::fire_blade] = tuning::top_perk_rank - 2;
  const PerkCard card = offer_card(state).value().perks.at(0);
  EXPECT_FALSE(card.evolves);
  ASSERT_EQ(card.leads_to.size(), 2U);
  EXPECT_EQ(card.leads_to[0].id, Evolution::meteors);
  EXPECT_EQ(card.leads_to[0].picks_left, 1);
  EXPECT_EQ(card.leads_to[0].pair.at(1).id, Perk::popcorn);
  EXPECT_EQ(card.leads_to[1].pair.at(1).id, Perk::whirlwind);
  ++state.hero.perks[Perk::fire_blade];
  EXPECT_TRUE(offer_card(state).value().perks.at(0).evolves);
}

TEST(Hud, ACardThatFillsHisLastSlotPromisesNoPairThatNeedsAnother) {
  State state = Field().state;
  for (const Perk perk :
       {Perk::long_blade, Perk::quick_hands, Perk::shockwave, Perk::vampire, Perk::popcorn}) {
    state.hero.perks[perk] = 1;
  }
  state.offer = {Perk::fire_blade};
  const PerkCard card = offer_card(state).value().perks.at(0);
  ASSERT_EQ(card.leads_to.size(), 1U);
  EXPECT_EQ(card.leads_to[0].id, Evolution::meteors);
  const std::vector<Recipe> book = recipe_book(state.hero).recipes;
  EXPECT_EQ(static_cast<int>(book.size()), sim::count_of<Evolution>);
  EXPECT_TRUE(book.front().picks_left);
  EXPECT_FALSE(book.back().picks_left);
}

TEST(Hud, AFloodOfNewsIsOverInSecondsAndKeepsTheWeightiest) {
  Dashboard board;
  board.begin();
  board.hear(EventKind::bed_retaken, 1);
  for (int raid = 0; raid < 20; ++raid) board.hear(EventKind::raid_set_out);
  board.play(ticks(1.5));
  EXPECT_EQ(board.news(), "The reds took a bed back!");
  board.play(ticks(2.5));
  EXPECT_EQ(board.news(), "");
}

TEST(Hud, AnEvolutionIsAnnouncedAtOnceAndOutlastsTheNextCards) {
  Dashboard board;
  board.begin();
  board.hear(EventKind::evolved, static_cast<int>(Evolution::glacier));
  EXPECT_EQ(board.news(), "Glacier!");
  board.state.offer = {Perk::vampire};
  board.play(ticks(10));
  EXPECT_EQ(board.news(), "");
  board.play(1, {.pressed = 0b1});
  EXPECT_EQ(board.news(), "Glacier!");
}

TEST(Hud, WarnsOfTheNextRaidAndFirstOfAnAttackOnACapturedBed) {
  Dashboard board({.level = 6});
  board.state.raid = Raid{.from = 1, .bed = 1};
  board.state.wave_timer = ticks(7.5);
  board.begin();
  EXPECT_EQ(board.panel().warnings.at(0).danger, Danger::raid_outpost);
  EXPECT_EQ(board.panel().warnings.at(0).count, 8);
  board.state.beds[1].red = false;
  board.state.beds[1].alarm = 1;
  EXPECT_EQ(board.panel().warnings.at(0).danger, Danger::outpost_hit);
  EXPECT_FALSE(board.panel().bed_alarm);
}

TEST(Hud, EachLaterHeroIsTaughtWhileHeIsMisusedUntilHeHasAttackedAFewTimes) {
  for (const HeroKind kind : sim::all_of<HeroKind>) {
    Dashboard board({.mode = Mode::nightmare, .hero = kind});
    Hero& hero = board.state.hero;
    hero.still = kind == HeroKind::archer ? 0 : ticks(1);
    board.begin();
    EXPECT_FALSE(board.teaches(Topic::stance));
    board.add_dummy({1.5F, 0});
    board.begin();
    EXPECT_EQ(board.teaches(Topic::stance), kind != HeroKind::swordsman) << sim::name_of(kind);
    hero.swings = 50;
    board.begin();
    EXPECT_FALSE(board.teaches(Topic::stance));
  }
}

TEST(Hud, EachBuildingIsTaughtOnItsFirstLevelUntilOneStands) {
  for (const Building kind : sim::all_of<Building>) {
    const int level = tuning::buildings[kind].first_level;
    const auto teaches = [&](int on_level, int tier) {
      Dashboard board({.level = on_level});
      board.state.plots = {{.kind = kind, .pad = {3, 0}, .tier = tier}};
      board.state.gold = 1000;
      board.state.clock = ticks(10);
      board.begin();
      return board.teaches(Topic::build);
    };
    EXPECT_TRUE(teaches(level, 0));
    EXPECT_FALSE(teaches(level, 1));
    EXPECT_FALSE(teaches(level + 1, 0));
  }
}

TEST(Hud, OnAPlotThatHeCannotPayForHeIsToldWhatHeLacks) {
  Dashboard board({.level = 7});
  board.state.plots = {{.kind = Building::wall}};
  board.state.gold = tuning::buildings[Building::wall].prices[0] - 3;
  board.begin();
  board.play(ticks(2));
  EXPECT_EQ(board.panel().hint.value().text, "Wall: you need 3 more gold");
}

TEST(Hud, AMarkUnderHimInterruptsOtherTeachingAndIsLeftUpToBeRead) {
  Dashboard board({.level = 3});
  board.begin();
  board.state.strikes = {{.radius = 2, .fuse = 5, .fuse_length = 5}};
  board.play(1);
  EXPECT_TRUE(board.teaches(Topic::dodge));
  board.play(ticks(0.8));
  EXPECT_TRUE(board.teaches(Topic::dodge));
  board.play(ticks(1));
  EXPECT_FALSE(board.teaches(Topic::dodge));
}

TEST(Hud, DodgingIsTaughtOnlyAFewTimes) {
  Dashboard board({.level = 3});
  board.begin();
  int lessons = 0;
  for (int mark = 0; mark < 10; ++mark) {
    board.state.hero.health = hero_max_health(board.state);
    board.state.strikes = {{.radius = 2, .fuse = 5, .fuse_length = 5}};
    board.play(1);
    lessons += board.teaches(Topic::dodge);
    board.play(ticks(2));
  }
  EXPECT_EQ(lessons, 3);
}

TEST(Hud, AHoldOutCountsDownAndItsThirdStarAsksForTheBeds) {
  const int level = first_level([](const Level& one) { return one.quest == Quest::hold_out; });
  Dashboard board({.level = level});
  board.state.clock = (campaign_level(level).par_seconds - 65) * sim::ticks_per_second;
  board.begin();
  EXPECT_EQ(board.panel().quest.value().text, "Hold out 1:05");
  board.state.ending = Ending::victory;
  const Goal third = result_card(board.state).goals.at(2);
  EXPECT_EQ(third.text, "End with no bed left red");
  EXPECT_FALSE(third.met);
}

TEST(Hud, AResultNamesWhatTheWinHasOpened) {
  const auto prize = [](const bedwars::Setup& setup) {
    State state = Rules::start(setup);
    state.ending = Ending::victory;
    return result_card(state).prize;
  };
  const int level = tuning::heroes[HeroKind::spinner].won_at;
  EXPECT_EQ(prize({.level = level, .unwon = true}).value().hero, HeroKind::spinner);
  EXPECT_FALSE(prize({.level = level}));
  EXPECT_EQ(prize({.level = level_count, .unwon = true}).value().kind, PrizeKind::nightmare);
  EXPECT_EQ(prize({.mode = Mode::endless}).value().kind, PrizeKind::crown);
  EXPECT_FALSE(prize({.mode = Mode::endless, .crowned = true}));
}

TEST(Hud, ALostBedAdvisesBuildingOnlyWhereThereIsAPlot) {
  const auto advises_building = [](int level) {
    State state = Rules::start({.level = level});
    state.ending = Ending::bed_fell;
    return result_card(state).reason.find("plot") != std::string::npos;
  };
  EXPECT_FALSE(advises_building(1));
  EXPECT_TRUE(advises_building(tuning::buildings[Building::tower].first_level));
}

}  // namespace
}  // namespace bedwars
