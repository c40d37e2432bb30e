// Gates, beds, gold, choices, endings and what is carried from match to match.
#include <set>

#include "engine/sim/archive.hpp"
#include "field.hpp"

namespace bedwars {
namespace {

/// How many friends he has after running through a gate and back, `across` metres from its middle.
int squad_after_gate(int friends, float across, const Setup& setup = {}) {
  Field field(setup);
  field.add_friends(friends);
  field.state.gates = {{{0, -3}, {0, -1}, {.plus = 2}, {.times = 3}}};
  field.state.hero.at.position.x = across;
  field.run(ticks(1.5), {.move = {0, -1}});
  field.run(ticks(2), {.move = {0, 1}});
  EXPECT_EQ(field.count(EventKind::gate_passed), 1);
  return squad_size(field.state);
}

TEST(Gates, AddToOrMultiplyTheSquadOnceByTheDoorThatHeTakes) {
  EXPECT_EQ(squad_after_gate(3, -1), 5);
  EXPECT_EQ(squad_after_gate(3, 1), 9);
}

TEST(Gates, GiveSomethingToAHeroAloneAndNeverOverfillTheSquad) {
  EXPECT_GT(squad_after_gate(0, 1), 0);
  EXPECT_EQ(squad_after_gate(tuning::squad.most - 1, 1), tuning::squad.most);
}

/// He has just broken a bed with this gift, and another still stands.
Field after_capturing(Gift gift) {
  Field field;
  field.state.beds.push_back({.at = {{4, -52}, 1}, .health = 1, .max_health = 1, .gift = gift});
  field.state.beds[0].timer = never;
  field.state.hero.at = {{2, -52}, 1};
  field.swing();
  EXPECT_EQ(field.count(EventKind::bed_captured), 1);
  EXPECT_EQ(field.state.ending, Ending::none);
  field.run(ticks(2));
  return field;
}

TEST(Beds, ACapturedBedKeepsSendingReinforcements) {
  Field field = after_capturing(Gift::reinforcements);
  const int squad = squad_size(field.state);
  EXPECT_GE(squad, tuning::gifts.recruits_at_capture);
  field.run(tuning::gifts.recruit_period * 2);
  EXPECT_EQ(squad_size(field.state), squad + 2);
}

TEST(Beds, ACapturedBedHealsMostOnItsOwnIslandAndMendsHisBed) {
  Field field = after_capturing(Gift::healing);
  field.state.hero.health = field.state.home.health = 10;
  field.run(tuning::gifts.heal_period);
  EXPECT_FLOAT_EQ(field.state.hero.health, 10 + tuning::gifts.heal_near);
  EXPECT_FLOAT_EQ(field.state.home.health, 10 + tuning::gifts.mend_home);
  field.state.hero.at = {};
  field.state.hero.health = 10;
  field.run(tuning::gifts.heal_period);
  EXPECT_FLOAT_EQ(field.state.hero.health, 10 + tuning::gifts.heal_afar);
}

TEST(Beds, ACapturedBedKeepsPayingGold) {
  Field field = after_capturing(Gift::income);
  field.run(tuning::gifts.income_period * 3);
  EXPECT_GE(field.state.gold, tuning::beds.gold + tuning::gifts.income * 3);
}

TEST(Beds, ARedBedSendsOutDefendersOnlyWhileHeIsNear) {
  Field field;
  field.state = Rules::start({});
  field.state.units.clear();
  field.state.wave_timer = never;
  field.run(campaign_level(1).wave_period);
  EXPECT_EQ(foe_count(field.state), 0);
  field.state.hero.at =
      footing_at(field.state.terrain, field.state.beds[0].at.position + Vec2{0, 6}, 1);
  field.sheathe();
  field.run(field.state.beds[0].timer);
  EXPECT_GT(foe_count(field.state), 0);
}

TEST(Gold, FliesToTheHeroFromHoweverFar) {
  Field field;
  const int foe = field.add_dummy({30, 0}, 0, Kind::brute);
  const int worth = tuning::troops[Kind::brute].gold + field.unit(foe).rank;
  field.run(2);
  EXPECT_EQ(field.state.gold, 0);
  field.run(ticks(4));
  EXPECT_EQ(field.state.gold, worth);
  EXPECT_TRUE(field.state.coins.empty());
}

Input buying(Ware ware, int rank = 0) { return {.buy = Choice{static_cast<int>(ware), rank}}; }

TEST(Wares, ASecondTapOnTheSameButtonBuysNothing) {
  for (const Ware ware : sim::all_of<Ware>) {
    Field field;
    field.state.gold = 1000;
    field.run(3, buying(ware));
    EXPECT_EQ(field.state.hero.wares[ware], 1);
    EXPECT_EQ(field.state.gold, 1000 - tuning::wares[ware].first_price);
  }
}

TEST(Wares, AreNotSoldOnCreditOrPastTheirTopRank) {
  Field field;
  field.state.gold = tuning::wares[Ware::damage].first_price - 1;
  field.run(1, buying(Ware::damage));
  EXPECT_EQ(field.state.hero.wares[Ware::damage], 0);
  field.state.gold = never;
  for (int rank = 0; rank <= tuning::top_ware_rank; ++rank)
    field.run(1, buying(Ware::damage, rank));
  EXPECT_EQ(field.state.hero.wares[Ware::damage], tuning::top_ware_rank);
}

TEST(Wares, EachStrengthensWhatItNames) {
  Field field;
  field.add_friends(1);
  field.state.gold = 1000;
  const State before = field.state;
  for (const Ware ware : sim::all_of<Ware>) field.run(1, buying(ware));
  EXPECT_GT(hero_damage(field.state), hero_damage(before));
  EXPECT_GT(field.state.hero.health, hero_max_health(before));
  EXPECT_GT(field.state.units[0].health, before.units[0].health);
  EXPECT_GT(squad_pace(field.state.hero), squad_pace(before.hero));
}

Field at_an_offer() {
  Field field;
  field.state.hero.xp = xp_needed(field.state.hero);
  field.add(Kind::grunt, {0, -20});
  field.run(tuning::level_up.pick_delay + 1, {.move = {1, 0}});
  return field;
}

TEST(LevellingUp, GrowsHimAndHisSwordAndOffersThreeDifferentPerks) {
  const State state = at_an_offer().state;
  EXPECT_GT(hero_size(state.hero), hero_size({}));
  EXPECT_GT(hero_reach(state.hero), hero_reach({}));
  EXPECT_EQ(std::set(state.offer.begin(), state.offer.end()).size(), 3U);
}

TEST(LevellingUp, PlayStandsStillUntilThisOfferIsAnswered) {
  Field field = at_an_offer();
  field.state.gold = 1000;
  const State paused = field.state;
  const int offer = paused.offer_number;
  field.run(60, {.move = {1, 0}, .buy = Choice{0, 0}});
  for (const Choice wrong : {Choice{0, offer - 1}, Choice{3, offer}, Choice{-1, offer}}) {
    field.run(1, {.pick = wrong});
  }
  EXPECT_EQ(sim::hash(field.state), sim::hash(paused));
  field.run(2, {.pick = Choice{1, offer}});
  EXPECT_EQ(field.state.hero.perks[paused.offer.at(1)], 1);
  EXPECT_EQ(field.state.clock, paused.clock + 1);
}

TEST(LevellingUp, ASecondTapDoesNotAnswerTheNextOffer) {
  Field field = at_an_offer();
  ++field.state.picks_owed;
  field.run(30, {.pick = Choice{0, field.state.offer_number}});
  EXPECT_EQ(field.count(EventKind::perk_picked), 1);
  EXPECT_FALSE(field.state.offer.empty());
}

TEST(LevellingUp, DoesNotStopPlayOnceEveryPerkIsAtItsTop) {
  Field field;
  field.state.hero.perks.rows.fill(tuning::top_perk_rank);
  field.state.hero.xp = xp_needed(field.state.hero);
  field.run(ticks(2), {.move = {1, 0}});
  EXPECT_EQ(field.state.hero.level, 2);
  EXPECT_EQ(field.state.clock, ticks(2));
}

TEST(Endings, HeLosesWhenHeFalls) {
  Field field;
  field.sheathe();
  field.state.hero.health = 1;
  field.add(Kind::grunt, {0, -2});
  ASSERT_TRUE(field.run_until(EventKind::match_ended));
  EXPECT_EQ(field.state.ending, Ending::hero_fell);
  EXPECT_EQ(Rules::outcome(field.state, 0), sim::Outcome::loss);
}

TEST(Endings, HeLosesWhenHisBedFalls) {
  Field field;
  field.state.home.health = 1;
  field.add(Kind::raider, {0, 15});
  ASSERT_TRUE(field.run_until(EventKind::match_ended));
  EXPECT_EQ(field.state.ending, Ending::bed_fell);
  EXPECT_EQ(Rules::outcome(field.state, 0), sim::Outcome::loss);
  EXPECT_EQ(Rules::record(field.state, 0, "a").stars, 0);
}

Field after_the_last_bed(const Setup& setup = {}) {
  Field field(setup);
  field.state.beds[0].health = 1;
  field.state.beds[0].max_health = 1;
  field.state.beds[0].timer = field.state.beds[0].throw_timer = never;
  field.state.hero.at = {{0, -58}, 1};
  field.swing();
  return field;
}

TEST(Endings, HeWinsWithTheLastRedBedAndKeepsTheGoldStillInTheAir) {
  const State state = after_the_last_bed().state;
  EXPECT_EQ(Rules::outcome(state, 0), sim::Outcome::win);
  EXPECT_EQ(state.gold_collected, tuning::beds.gold);
}

TEST(Endings, ABossLevelIsWonOnlyWhenItsBossFalls) {
  Field field = after_the_last_bed(
      {.level = first_level([](const Level& level) { return level.boss.has_value(); })});
  field.run(ticks(1));
  EXPECT_EQ(field.state.ending, Ending::none);
  ASSERT_NE(find_boss(field.state), nullptr);
  field.unit(find_boss(field.state)->id).health = 0;
  field.run(1);
  EXPECT_EQ(field.state.ending, Ending::victory);
}

TEST(Endings, EndlessGoesOnWithEveryBedTakenAndItsWavesGrow) {
  Field field = after_the_last_bed({.mode = Mode::endless});
  const auto next_wave = [&] {
    field.state.units.clear();
    field.state.wave_timer = 1;
    field.run(1);
    return foe_count(field.state);
  };
  const int first = next_wave();
  EXPECT_GT(first, 0);
  EXPECT_GT(next_wave(), first);
  EXPECT_EQ(field.state.ending, Ending::none);
}

TEST(Stars, AreForWinningKeepingTheBedAndBeatingPar) {
  State state = after_the_last_bed().state;
  state.home.health = state.home.max_health * tuning::rewards.bed_star_share;
  state.clock = ticks(campaign_level(1).par_seconds);
  EXPECT_EQ(Rules::record(state, 0, "a").stars, 3);
  state.clock += ticks(1);
  EXPECT_EQ(Rules::record(state, 0, "a").stars, 2);
  state.home.health -= 1;
  EXPECT_EQ(Rules::record(state, 0, "a").stars, 1);
}

TEST(Gold, IsCarriedHomeSpentOrNotAndMoreOfItAfterAWin) {
  State state = after_the_last_bed().state;
  state.gold = 0;
  state.gold_collected = 400;
  const int won = Rules::record(state, 0, "a").gold.value();
  state.ending = Ending::hero_fell;
  const int lost = Rules::record(state, 0, "a").gold.value();
  EXPECT_NEAR(lost, 400 * tuning::rewards.lost_share, 1);
  EXPECT_GT(won, lost + tuning::rewards.bounty);
}

Entry campaign_result(int level, int stars, int gold = 0) {
  return {.kind = EntryKind::match,
          .mode = Mode::campaign,
          .level = level,
          .stars = stars,
          .gold = gold};
}

TEST(Profile, AWinUnlocksTheNextLevelAndALossDoesNot) {
  const Profile profile = fold(std::vector{campaign_result(1, 1), campaign_result(2, 0)});
  EXPECT_TRUE(Rules::setup(profile, {"campaign", "2"}));
  EXPECT_EQ(Rules::setup(profile, {"campaign", "3"}).error().message, "Win level 2 first.");
  EXPECT_EQ(menu_of(profile).next_level, "2");
}

TEST(Profile, KeepsALevelsBestStarsAndTheGoldOfEveryTry) {
  const Menu menu = menu_of(fold(std::vector{campaign_result(1, 3, 50), campaign_result(1, 1, 7)}));
  EXPECT_EQ(menu.stars, 3);
  EXPECT_EQ(menu.gold, 57);
}

TEST(Profile, KeepsTheBestEndlessScoreAsTheOneToBeat) {
  State state = Field({.mode = Mode::endless}).state;
  const Entry poor = Rules::record(state, 0, "a");
  state.foes_defeated = 30;
  const Profile profile = fold(std::vector{Rules::record(state, 0, "b"), poor});
  EXPECT_EQ(Rules::setup(profile, {"endless", "1"})->best, 30 * tuning::rewards.score_per_foe);
  EXPECT_EQ(menu_of(profile).stars, 0);
}

TEST(Profile, AnUpgradeIsPaidForOnceAndLastsIntoTheNextMatch) {
  const int price = tuning::upgrades[Upgrade::blade].first_price;
  EXPECT_FALSE(
      buy_upgrade(fold(std::vector{campaign_result(1, 1, price - 1)}), {Upgrade::blade, 0}));
  const Entry earned = campaign_result(1, 1, 1000);
  const Entry bought = *buy_upgrade(fold(std::vector{earned}), {Upgrade::blade, 0});
  const Profile profile = fold(sim::merged(std::vector{earned, bought, bought}));
  EXPECT_EQ(profile.gold.held(), 1000 - price);
  EXPECT_FALSE(buy_upgrade(profile, {Upgrade::blade, 0})) << "a second tap on the same card";
  EXPECT_EQ(Rules::setup(profile, {"campaign", "2"})->upgrades[Upgrade::blade], 1);
}

TEST(Profile, AnUpgradeAtItsTopRankIsNotForSale) {
  Profile profile;
  profile.gold.add(never);
  profile.upgrades[Upgrade::blade] = tuning::upgrades[Upgrade::blade].top_rank;
  for (const UpgradeCard& card : menu_of(profile).upgrades) {
    EXPECT_EQ(card.enabled, card.id != Upgrade::blade) << card.name;
  }
}

TEST(Profile, EachUpgradeStrengthensWhatItNames) {
  const auto setup_with = [](Upgrade upgrade) {
    bedwars::Setup setup;
    setup.upgrades[upgrade] = 1;
    return setup;
  };
  const auto with = [&](Upgrade upgrade) { return Rules::start(setup_with(upgrade)); };
  const State plain = Rules::start({});
  EXPECT_GT(hero_damage(with(Upgrade::blade)), hero_damage(plain));
  EXPECT_GT(with(Upgrade::armour).hero.health, plain.hero.health);
  EXPECT_GT(hero_speed(with(Upgrade::boots)), hero_speed(plain));
  EXPECT_GT(with(Upgrade::bed).home.health, plain.home.health);
  EXPECT_GT(squad_strength(with(Upgrade::drill)), squad_strength(plain));
  EXPECT_GT(squad_after_gate(0, -1, setup_with(Upgrade::banner)), squad_after_gate(0, -1));
}

}  // namespace
}  // namespace bedwars
