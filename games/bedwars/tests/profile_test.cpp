// What is carried from match to match.
#include <fstream>

#include "engine/sim/json.hpp"
#include "field.hpp"

namespace bedwars {
namespace {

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
  EXPECT_FALSE(buy_upgrade(fold(std::vector{campaign_result(1, 1, price - 1)}), Upgrade::blade, 0));
  const Entry earned = campaign_result(1, 1, 1000);
  const Entry bought = *buy_upgrade(fold(std::vector{earned}), Upgrade::blade, 0);
  const Profile profile = fold(sim::merged(std::vector{earned, bought, bought}));
  EXPECT_EQ(profile.gold.held(), 1000 - price);
  EXPECT_FALSE(buy_upgrade(profile, Upgrade::blade, 0)) << "a second tap on the same card";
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

std::vector<Entry> wins_to(int last) {
  std::vector<Entry> entries;
  for (int level = 1; level <= last; ++level) entries.push_back(campaign_result(level, 1));
  return entries;
}

TEST(Profile, AHeroIsUnlockedByHisLevelAndPlaysOnceChosen) {
  const int level = tuning::heroes[HeroKind::archer].won_at;
  const Action choice{.hero = HeroKind::archer};
  EXPECT_EQ(act_on(fold(wins_to(level - 1)), choice).error().message,
            "Win level 4 to play as the Archer.");
  Profile profile = fold(wins_to(level));
  EXPECT_EQ(Rules::setup(profile, {"endless", "1"})->hero, HeroKind::swordsman);
  add_entry(profile, *act_on(profile, choice));
  EXPECT_EQ(Rules::setup(profile, {"endless", "1"})->hero, HeroKind::archer);
}

TEST(Profile, TheLatestChoiceOfHeroHoldsInWhateverOrderDevicesMerge) {
  const Profile common = fold(wins_to(level_count));
  const Entry here = *act_on(common, {.hero = HeroKind::commander});
  const Entry there = *act_on(common, {.hero = HeroKind::archer});
  Profile one = common;
  Profile other = common;
  for (const Entry& entry : {here, there}) add_entry(one, entry);
  for (const Entry& entry : {there, here}) add_entry(other, entry);
  EXPECT_EQ(hero_of(one), hero_of(other));
  const Entry later = *act_on(one, {.hero = HeroKind::swordsman});
  Profile reversed = common;
  for (const Entry& entry : {later, here, there}) add_entry(reversed, entry);
  EXPECT_EQ(hero_of(reversed), HeroKind::swordsman);
}

TEST(Profile, OnlyTheFirstWinOfALevelAnnouncesWhatItUnlocks) {
  const auto won = [](int level, int won_before) {
    State state =
        Rules::start(*Rules::setup(fold(wins_to(won_before)), {"campaign", std::to_string(level)}));
    state.ending = Ending::victory;
    return state;
  };
  EXPECT_EQ(hero_won(won(4, 3)), HeroKind::archer);
  EXPECT_EQ(hero_won(won(4, 4)), std::nullopt);
  EXPECT_TRUE(opens_nightmare(won(level_count, level_count - 1)));
  EXPECT_FALSE(opens_nightmare(won(level_count, level_count)));
}

TEST(Profile, AWonCampaignOpensTheNightmareWhichHasStarsOfItsOwn) {
  EXPECT_EQ(Rules::setup(fold(wins_to(level_count - 1)), {"nightmare", "1"}).error().message,
            "Win the campaign first.");
  Profile profile = fold(wins_to(level_count));
  EXPECT_FALSE(Rules::setup(profile, {"nightmare", "2"}));
  State state = Rules::start(*Rules::setup(profile, {"nightmare", "1"}));
  EXPECT_GT(toughness_of(state), toughness_of(Rules::start({})));
  state.ending = Ending::victory;
  add_entry(profile, Rules::record(state, 0, "a"));
  const Menu menu = menu_of(profile);
  EXPECT_EQ(menu.stars, level_count);
  EXPECT_EQ(menu.nightmare.value().stars, most_stars);
  EXPECT_EQ(menu.nightmare.value().next_level, "2");
}

Profile stored_in(const std::string& name) {
  std::ifstream file(PENTACADE_SOURCE "/games/bedwars/saves/" + name);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  return fold(*sim::from_json<std::vector<Entry>>(sim::Json::parse(text)["games"]["bedwars"]));
}

TEST(Profile, ATwelveLevelCampaignKeepsItsWorthAndGoesOnAtThirteen) {
  const Profile profile = stored_in("version-2-twelve-levels.json");
  const Menu menu = menu_of(profile);
  EXPECT_EQ(menu.stars, 30);
  EXPECT_EQ(menu.gold, 4190);
  EXPECT_EQ(menu.endless_best, 9200);
  EXPECT_EQ(menu.next_level, "13");
  EXPECT_FALSE(menu.saw_dawn);
  EXPECT_TRUE(sim::every(menu.heroes, [](const HeroCard& hero) { return hero.unlocked; }));
  EXPECT_EQ(menu.upgrades[0].price, 180);
  const State state = Rules::start(*Rules::setup(profile, {"campaign", "13"}));
  EXPECT_FLOAT_EQ(hero_damage(state), 12);
  EXPECT_FLOAT_EQ(state.home().health, 460);
}

TEST(Profile, AStoredHeroNightmareAndDawnOpenWhole) {
  const Menu menu = menu_of(stored_in("version-2-heroes.json"));
  EXPECT_EQ(menu.hero, HeroKind::spinner);
  EXPECT_EQ(menu.nightmare.value().stars, 2);
  EXPECT_TRUE(menu.saw_dawn);
}

}  // namespace
}  // namespace bedwars
