// Gates, beds, gold, choices, endings and stars.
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

TEST(Gates, GiveTheirDoorsKindWhichTakesThePlaceOfOthersInAFullSquad) {
  Field field;
  field.add_friends(tuning::squad.most - 1);
  field.state.gates = {{{0, -3}, ahead, {Kind::blue_bow, 5}, {Kind::blue_bow, 5}}};
  field.run(ticks(1), {.move = ahead});
  EXPECT_EQ(squad_size(field.state), tuning::squad.most);
  EXPECT_EQ(
      sim::count_if(field.state.units, [](auto& ally) { return ally.kind == Kind::blue_bow; }), 5);
}

/// He has just broken a bed with this gift, and another still stands.
Field after_capturing(Gift gift) {
  Field field;
  field.state.beds.push_back(
      {.at = {{4, -52}, 1}, .red = true, .health = 1, .max_health = 1, .gift = gift});
  field.red_bed().timer = never;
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
  field.state.hero.health = field.state.home().health = 10;
  field.run(tuning::gifts.heal_period);
  EXPECT_FLOAT_EQ(field.state.hero.health, 10 + tuning::gifts.heal_near);
  EXPECT_FLOAT_EQ(field.state.home().health, 10 + tuning::gifts.mend_home);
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
  field.run(tuning::beds.wave_period);
  EXPECT_EQ(foe_count(field.state), 0);
  field.state.hero.at =
      footing_at(field.state.terrain, field.red_bed().at.position + Vec2{0, 6}, 1);
  field.sheathe();
  field.run(field.red_bed().timer);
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

TEST(LevellingUp, AlwaysOffersAPerkThatHeHoldsAndNoneThatHeHasNoSlotFor) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Field field({.seed = seed});
    field.state.picks_owed = 100;
    const auto holds = [&](Perk perk) { return field.state.hero.perks[perk] > 0; };
    for (int pick = 0; pick < 30; ++pick) {
      field.run(1, {.move = {1, 0}});
      const bool unfinished = sim::any(field.state.hero.perks.rows, [](int rank) {
        return rank > 0 && rank < tuning::top_perk_rank;
      });
      EXPECT_EQ(sim::any(field.state.offer, holds), unfinished);
      field.run(1, {.pick = Choice{0, field.state.offer_number}});
    }
    EXPECT_EQ(sim::count_if(sim::all_of<Perk>, holds), tuning::perk_slots);
  }
}

TEST(Rerolls, DealThreeOtherCardsOnceForEachThatWasEarned) {
  Field field = at_an_offer();
  const State before = field.state;
  field.run(1, {.reroll = before.offer_number});
  EXPECT_EQ(field.state.offer, before.offer);
  field.state.hero.rerolls = 2;
  field.run(3, {.reroll = before.offer_number});
  EXPECT_EQ(field.state.hero.rerolls, 1);
  EXPECT_EQ(field.state.offer.size(), 3U);
  for (const Perk perk : before.offer) EXPECT_FALSE(sim::contains(field.state.offer, perk));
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
  field.state.home().health = 1;
  field.add(Kind::raider, {0, 15});
  ASSERT_TRUE(field.run_until(EventKind::match_ended));
  EXPECT_EQ(field.state.ending, Ending::bed_fell);
  EXPECT_EQ(Rules::outcome(field.state, 0), sim::Outcome::loss);
  EXPECT_EQ(Rules::record(field.state, 0, "a").stars, 0);
}

Field after_the_last_bed(const Setup& setup = {}) {
  Field field(setup);
  field.red_bed().health = 1;
  field.red_bed().max_health = 1;
  field.red_bed().timer = field.red_bed().throw_timer = never;
  field.state.hero.at = {{0, -58}, 1};
  field.swing();
  return field;
}

TEST(Endings, HeWinsWithTheLastRedBedAndKeepsTheGoldStillInTheAir) {
  const State state = after_the_last_bed().state;
  EXPECT_EQ(Rules::outcome(state, 0), sim::Outcome::win);
  EXPECT_EQ(state.gold_collected, tuning::beds.gold);
}

TEST(Rerolls, AreEarnedByCapturingABedOnceTheyHaveBeenTaught) {
  EXPECT_EQ(after_the_last_bed({.level = tuning::rerolls_from - 1}).state.hero.rerolls, 0);
  EXPECT_EQ(after_the_last_bed({.level = tuning::rerolls_from}).state.hero.rerolls, 1);
}

int level_asking(Quest quest) {
  return first_level([&](const Level& level) { return level.quest == quest; });
}

TEST(Endings, HoldingOutIsWonByTheClockAndItsThirdStarByTheBeds) {
  const int level = level_asking(Quest::hold_out);
  for (Field field : {Field({.level = level}), after_the_last_bed({.level = level})}) {
    field.state.clock = ticks(campaign_level(level).par_seconds) - 2;
    field.run(1);
    EXPECT_EQ(field.state.ending, Ending::none);
    field.run(1);
    EXPECT_EQ(stars_of(field.state).count(), field.red_bed().red ? 2 : 3);
  }
}

TEST(Endings, AnEscortedBedWaitsForHimAndForRedBedsAndWinsAtTheEndOfItsRoad) {
  for (int level = 1; level <= level_count; ++level) {
    if (campaign_level(level).quest != Quest::escort) continue;
    Field field;
    State& state = field.state = Rules::start({.level = level});
    state.wave_timer = never;
    state.units.clear();
    state.gates.clear();
    state.hero.at = escort_end(state);
    field.run(ticks(1));
    EXPECT_EQ(state.home().at.position, Vec2());
    int halts = 0;
    while (state.ending == Ending::none && state.clock < ticks(200)) {
      state.hero.at = state.home().at;
      state.hero.health = state.home().health = 100;
      state.units.clear();
      field.run(1);
      if (escort_of(state) != Escort::barred) continue;
      state.beds[++halts].red = false;
    }
    EXPECT_EQ(halts, state.beds.size() - 1);
    EXPECT_EQ(state.ending, Ending::victory) << level;
  }
}

TEST(Endings, EndlessBringsHordesOfFiveHundredAndEndsAtDawnWithACrown) {
  Field field;
  State& state = field.state =
      Rules::start({.mode = Mode::endless, .first_wave = tuning::endless.last_wave});
  ASSERT_TRUE(field.run_until(EventKind::horde_came));
  field.run(ticks(2));
  EXPECT_GE(foe_count(state), 500);
  state.units.clear();
  state.horde = 0;
  ASSERT_TRUE(field.run_until(EventKind::match_ended));
  EXPECT_EQ(state.ending, Ending::victory);
  const Profile profile = fold(std::vector{Rules::record(state, 0, "a")});
  EXPECT_GE(profile.gold.held(), tuning::endless.dawn_gold);
  EXPECT_TRUE(Rules::setup(profile, {"campaign", "1"})->crowned);
  EXPECT_EQ(menu_of(profile).stars, 0);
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
  state.home().health = state.home().max_health * tuning::rewards.bed_star_share;
  state.clock = ticks(campaign_level(1).par_seconds);
  EXPECT_EQ(Rules::record(state, 0, "a").stars, 3);
  state.clock += ticks(1);
  EXPECT_EQ(Rules::record(state, 0, "a").stars, 2);
  state.home().health -= 1;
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
  EXPECT_GT(with(Upgrade::bed).home().health, plain.home().health);
  EXPECT_GT(squad_strength(with(Upgrade::drill)), squad_strength(plain));
  EXPECT_GT(squad_after_gate(0, -1, setup_with(Upgrade::banner)), squad_after_gate(0, -1));
}

}  // namespace
}  // namespace bedwars
