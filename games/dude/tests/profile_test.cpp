#include "games/dude/rules/profile.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "engine/sim/json.hpp"
#include "engine/sim/profile.hpp"

namespace dude {
namespace {

using testing::HasSubstr;

/// One device's entries.
struct Save {
  std::vector<Entry> entries;

  Profile profile() const { return fold(sim::merged(entries)); }
  Menu menu() const { return menu_of(profile()); }
  int stock(Good good) const { return profile().stock[good].held(); }
  std::vector<int> stocks() const {
    std::vector<int> all;
    for (const sim::Stock& stock : profile().stock.rows) all.push_back(stock.held());
    return all;
  }

  /// Opens the game on that day.
  SuitcaseCard visit(const std::string& today) {
    const auto dated = [&] {
      Profile folded = profile();
      folded.today = today;
      return folded;
    };
    for (const Entry& mend : mends_for(dated())) entries.push_back(mend);
    return menu_of(dated()).suitcase;
  }

  /// Does it and returns nothing, or returns why not.
  std::string attempt(const Action& action) {
    const auto entry = act(profile(), action);
    if (!entry) return entry.error().message;
    entries.push_back(*entry);
    return "";
  }
  std::string open(const std::string& date) {
    return attempt({.deed = Deed::open_suitcase, .date = date});
  }
  std::string spin(std::uint32_t luck) {
    return attempt({.deed = Deed::spin, .number = menu().wheel.next_number, .luck = luck});
  }
  std::string buy(Good good) {
    return attempt({.deed = Deed::buy, .number = menu().next_purchase, .good = good});
  }
  void merge(const Save& other) {
    entries.insert(entries.end(), other.entries.begin(), other.entries.end());
  }
};

Save save_with(int coins, int xp = 0) {
  return {{{.id = "match:a", .kind = EntryKind::match, .coins = coins, .xp = xp}}};
}

TEST(DudeProfile, StartsOnEasyWithTheKitThatPracticeGives) {
  const Save save;
  EXPECT_EQ(save.menu().level, Level::easy);
  const Kit kit = kit_of(save.profile());
  EXPECT_EQ(sim::to_json(kit), sim::to_json(typical_kit(Level::easy)));
  EXPECT_EQ(kit.lifelines, 2);
  EXPECT_THAT(kit.boosters.rows, testing::Each(1));
  EXPECT_THAT(kit.abilities.rows, testing::Each(false));
}

TEST(DudeSuitcase, ComesOnceADayAndNotForAClockTurnedBack) {
  Save save;
  EXPECT_EQ(save.open("2026-12-31"), "");
  EXPECT_EQ(save.entries.back().id, "suitcase:2026-12-31");
  for (const char* date : {"2026-12-31", "2026-12-30"}) {
    EXPECT_FALSE(save.visit(date).ready);
    EXPECT_THAT(save.open(date), HasSubstr("comes on 2027-01-01"));
  }
  EXPECT_FALSE(save.visit("2019-01-01").ready);
  EXPECT_THAT(save.open("2019-01-01"), HasSubstr("comes on 2019-01-02"));
  EXPECT_EQ(save.stock(Good::coins), 60);
  EXPECT_EQ(save.open("2027-01-01"), "");
}

TEST(DudeSuitcase, ComesAgainTheDayAfterAWrongClockIsMended) {
  Save save;
  ASSERT_EQ(save.open("2037-05-05"), "");
  const SuitcaseCard mended = save.visit("2027-01-02");
  EXPECT_FALSE(mended.ready);
  EXPECT_TRUE(mended.tomorrow);
  for (const auto& [date, coins] : {std::pair("2027-01-03", 60), std::pair("2027-01-04", 80)}) {
    EXPECT_TRUE(save.visit(date).ready);
    ASSERT_EQ(save.open(date), "");
    EXPECT_FALSE(save.visit(date).ready);
    EXPECT_EQ(save.entries.back().coins, coins);
    EXPECT_THAT(save.open(date), HasSubstr("next suitcase comes"));
  }
  EXPECT_EQ(save.entries.size(), 4U) << "the clock is noted once";
}

TEST(DudeSuitcase, NeedsARealDate) {
  for (const char* date : {"", "today", "2026-13-01", "2026-02-29", "2100-02-29", "2026-04-31",
                           "2026-1-011", "2026-01-00", "+026-01-01", "2026-01-01 ", "9999-12-31"}) {
    EXPECT_THAT(Save{}.open(date), HasSubstr("needs today's date")) << date;
  }
  EXPECT_EQ(Save{}.open("2028-02-29"), "");
}

TEST(DudeSuitcase, GrowsForAWeekAndStartsOverAfterAMissedDay) {
  Save save;
  Date date{2028, 2, 25};
  std::vector<int> coins;
  for (int day = 0; day < 9; ++day, date = day_after(date)) {
    ASSERT_EQ(save.open(text_of(date)), "");
    EXPECT_EQ(save.visit(text_of(date)).opened, day % 7 + 1);
    coins.push_back(*save.entries.back().coins);
  }
  EXPECT_THAT(coins, testing::ElementsAre(60, 80, 100, 120, 150, 200, 300, 60, 80));
  ASSERT_EQ(save.open(text_of(day_after(date))), "");
  EXPECT_EQ(save.entries.back().coins, 60);
}

TEST(DudeWheel, KeepsTheSpinsOfTwoDevicesAndRefusesAStaleTab) {
  Save first;
  Save second;
  ASSERT_EQ(first.spin(1), "");
  ASSERT_EQ(second.spin(3), "");
  ASSERT_NE(first.menu().wheel.wedge, second.menu().wheel.wedge);
  first.merge(second);
  first.merge(second);
  EXPECT_EQ(sim::merged(first.entries).size(), 2);
  EXPECT_EQ(first.stock(Good::spins), 0);
  EXPECT_THAT(first.attempt({.deed = Deed::spin, .number = 1}), HasSubstr("has been made"));
}

TEST(DudeWheel, TakesAFreeSpinFirstAndThenCoins) {
  Save save = save_with(rewards::spin_price);
  // This luck stops on a wedge without coins.
  constexpr std::uint32_t luck = 3;
  ASSERT_EQ(save.spin(luck), "");
  EXPECT_EQ(save.stock(Good::coins), rewards::spin_price);
  ASSERT_EQ(save.spin(luck), "");
  EXPECT_EQ(save.stock(Good::coins), 0);
  EXPECT_FALSE(save.menu().wheel.enabled);
  EXPECT_THAT(save.spin(luck), HasSubstr("costs 120 coins"));
}

TEST(DudeWheel, GivesWhatItsWedgeShowsAndEveryPairOfShoesOnce) {
  Save save = save_with(100'000);
  std::set<int> wedges;
  std::vector<Shoes> pairs;
  for (std::uint32_t luck = 0; luck < 80; ++luck) {
    const auto shown = save.menu().wheel.wedges;
    ASSERT_EQ(save.spin(luck), "");
    const WheelCard wheel = save.menu().wheel;
    ASSERT_EQ(wheel.latest.size(), 1U);
    EXPECT_EQ(wheel.latest[0].good, shown[*wheel.wedge].good);
    EXPECT_EQ(wheel.latest[0].amount, shown[*wheel.wedge].amount);
    if (wheel.latest[0].shoes) pairs.push_back(*wheel.latest[0].shoes);
    wedges.insert(*wheel.wedge);
  }
  EXPECT_EQ(wedges.size(), rewards::wheel.size());
  EXPECT_THAT(pairs, testing::UnorderedElementsAre(Shoes::racers, Shoes::moon_boots,
                                                   Shoes::grippers, Shoes::slippers));
  EXPECT_LT(save.stock(Good::coins), 100'000);
}

TEST(DudeShop, SellsWhatTheNextMatchBrings) {
  Save save = save_with(140);
  ASSERT_EQ(save.buy(Good::lifelines), "");
  ASSERT_EQ(save.buy(Good::horn), "");
  EXPECT_EQ(kit_of(save.profile()).lifelines, 3);
  EXPECT_EQ(kit_of(save.profile()).boosters[Booster::horn], 2);
  EXPECT_THAT(save.buy(Good::turbo), HasSubstr("Turbo costs 40"));
  EXPECT_THAT(save.buy(Good::coins), HasSubstr("does not sell"));
  EXPECT_THAT(save.attempt({.deed = Deed::buy, .number = 2}), HasSubstr("has been made"));
}

TEST(DudeShop, ShowsNoCoinsWhenTwoDevicesSpentTheSameOnes) {
  Save phone = save_with(50);
  Save laptop = phone;
  ASSERT_EQ(phone.buy(Good::horn), "");
  ASSERT_EQ(laptop.buy(Good::bubble), "");
  phone.merge(laptop);
  EXPECT_EQ(phone.stock(Good::coins), 0);
  EXPECT_EQ(phone.stock(Good::horn), 2);
  EXPECT_EQ(phone.stock(Good::bubble), 2);
}

TEST(DudeShop, WhatOneDeviceUsedOfItsStarterKitIsNotTakenFromAnothersPurchases) {
  const auto used_up = [](const std::string& token) {
    MatchResult standing{.coins = 40, .given_up = true, .starter = kit_of(fold({})).starter};
    standing.boosters_gained[Booster::springs] = -1;
    return Save{{entry_of(standing, token)}};
  };
  Save phone = used_up("a");
  ASSERT_EQ(phone.buy(Good::springs), "");
  EXPECT_FALSE(kit_of(phone.profile()).starter);
  phone.merge(used_up("b"));
  EXPECT_EQ(phone.stock(Good::springs), 1);
}

TEST(DudeLevels, UnlockOutfitsAbilitiesAndSpins) {
  const Action dress{.deed = Deed::wear, .outfit = Outfit::miner};
  EXPECT_THAT(save_with(0, 49).attempt(dress), HasSubstr("unlocks at level 2"));
  Save save = save_with(0, 120);
  EXPECT_EQ(save.menu().rank, 3);
  EXPECT_EQ(save.menu().wheel.free_spins, 3);
  ASSERT_EQ(save.attempt(dress), "");
  EXPECT_THAT(save.attempt({.deed = Deed::wear, .shoes = Shoes::racers}), HasSubstr("wheel"));
  const Kit kit = kit_of(save.profile());
  EXPECT_EQ(kit.outfit, Outfit::miner);
  EXPECT_THAT(kit.abilities.rows, testing::ElementsAre(true, false, false, false, false));
  ASSERT_EQ(save.attempt({.deed = Deed::wear, .outfit = Outfit::dude}), "");
  EXPECT_EQ(save.menu().outfit, Outfit::dude);
}

TEST(DudeLevels, TheMenuTellsHowManyTheLastMatchBroughtByWhatItPaid) {
  using testing::_;
  using testing::FieldsAre;
  EXPECT_THAT(save_with(0, 49).menu().level_ups, testing::IsEmpty());
  EXPECT_THAT(save_with(0, 125).menu().level_ups,
              testing::ElementsAre(FieldsAre(76, 2, _), FieldsAre(6, 1, _)));
  const Menu menu = save_with(0, 125).menu();
  for (const LevelUp& up : menu.level_ups) {
    EXPECT_FALSE(up.unlocks.empty());
    for (const UnlockCard& unlock : up.unlocks) EXPECT_GT(unlock.rank, menu.rank - up.levels);
  }
}

TEST(DudePay, RisesWithPlaceLevelAndTheShow) {
  for (int place = 1; place < most_seats; ++place) {
    const MatchResult standing{.won = true, .place = place, .players = most_seats};
    MatchResult worse = standing;
    MatchResult harder = standing;
    MatchResult show = standing;
    ++worse.place;
    harder.level = Level::normal;
    show.mode = Mode::show;
    EXPECT_LT(pay_for(worse).prize, pay_for(standing).prize);
    EXPECT_GT(pay_for(harder).prize, pay_for(standing).prize);
    EXPECT_GT(pay_for(show).xp, pay_for(standing).xp);
  }
}

TEST(DudePay, LosingAtOnceEarnsLessByTheMinuteThanPlayingOn) {
  const MatchResult lasting{.level = Level::hard, .place = 6, .players = 6, .seconds = 40};
  for (const int seconds : {7, 10, 15}) {
    MatchResult quick = lasting;
    quick.seconds = seconds;
    EXPECT_LT(pay_for(quick).xp * lasting.seconds, pay_for(lasting).xp * seconds);
  }
}

TEST(DudePay, GivingUpKeepsWhatWasFoundAndLosesWhatWasUsed) {
  MatchResult standing{.place = 2, .players = 6, .coins = 7, .lifelines_used = 1, .given_up = true};
  standing.boosters_gained[Booster::turbo] = -1;
  const Save save{{entry_of(standing, "a")}};
  EXPECT_THAT(save.stocks(), testing::ElementsAre(0, 1, 1, 1, 1, 7, 1));
  EXPECT_EQ(save.menu().xp, 0);
}

TEST(DudeProfile, SurvivesTheLargestNumbers) {
  constexpr int most = std::numeric_limits<int>::max();
  Save save;
  for (const EntryKind kind : sim::all_of<EntryKind>) {
    save.entries.push_back({.id = std::string(sim::name_of(kind)),
                            .kind = kind,
                            .coins = most,
                            .turbo = -most,
                            .xp = most,
                            .number = most,
                            .wedge = most});
  }
  EXPECT_EQ(save.menu().rank, rewards::top_rank);
  EXPECT_EQ(save.stock(Good::turbo), 0);
  EXPECT_EQ(save.spin(1), "");
}

TEST(DudeProfile, OpensASaveOfFormat1) {
  std::ostringstream file;
  file << std::ifstream(PENTACADE_SOURCE "/games/dude/saves/version-1.json").rdbuf();
  const auto entries =
      sim::from_json<std::vector<Entry>>(sim::Json::parse(file.str())["games"]["dude"]);
  ASSERT_TRUE(entries);
  Save save{*entries};
  const Profile profile = save.profile();
  EXPECT_THAT(save.stocks(), testing::ElementsAre(1, 3, 3, 2, 3, 367, 4));
  EXPECT_EQ(std::tie(profile.rank, profile.crowns), std::tuple(4, 1));
  EXPECT_EQ(save.visit(text_of(profile.suitcases.rbegin()->first)).opened, 2);
  EXPECT_EQ(profile.outfit, Outfit::chicken);
  EXPECT_EQ(profile.shoes, Shoes::moon_boots);
}

}  // namespace
}  // namespace dude
