#include "games/tubbyverse/rules/ladder.hpp"

#include <gmock/gmock.h>

#include "bout.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"

namespace tubbyverse {
namespace {

using testing::Contains;
using testing::HasSubstr;

struct Climber {
  std::vector<Entry> entries;

  Profile profile() const { return fold(entries); }
  tubbyverse::Setup next(std::vector<sim::Setting> settings = {}) const {
    return *Rules::setup(profile(), {"ladder", "normal", 1, std::move(settings)});
  }
  void fight(bool wins, std::vector<sim::Setting> settings = {}) {
    State state = start(next(std::move(settings)));
    state.phase = Phase::over;
    state.leaders = bit_of(wins ? 0 : 1);
    entries.push_back(Rules::record(state, 0, std::to_string(entries.size())));
  }
  void climb(int count) {
    for (; count > 0; --count) fight(true);
  }
};

TEST(TubbyverseLadder, OnlyAWinInTurnMovesThatFighterUp) {
  Climber climber;
  climber.fight(false);
  climber.fight(true, {{"rung", "5"}});
  EXPECT_EQ(climber.next().climb->rung, 1);
  climber.climb(2);
  climber.fight(true, {{"rung", "1"}});
  EXPECT_EQ(climber.next().climb->rung, 3);
  EXPECT_EQ(climber.next({{"fighters", "mira"}}).climb->rung, 1);
}

TEST(TubbyverseLadder, EachRivalJoinsOnceBeatenAndIsAnnouncedOnce) {
  Climber climber;
  for (const Rung& rung : rungs) {
    const Texts rewards = climber.next().climb->rewards;
    EXPECT_EQ(rewards.size(), (rung.rival.empty() ? 0U : 1U) + (rung.prize ? 1U : 0U));
    EXPECT_EQ(find_key(climber.profile().characters, rung.rival), nullptr);
    climber.fight(true);
    EXPECT_EQ(find_key(climber.profile().characters, rung.rival) != nullptr, !rung.rival.empty());
  }
  EXPECT_EQ(climber.profile().characters.size(), 8U);
  EXPECT_TRUE(climber.next({{"rung", "2"}}).climb->rewards.empty());
}

TEST(TubbyverseLadder, EntriesInAnyOrderAndOneAtATimeGiveTheSameRoster) {
  Climber climber;
  climber.climb(5);
  Profile profile = fold({});
  for (const int index : {4, 1, 0, 3, 2}) {
    add_entry(profile, climber.entries[index]);
    conclude(profile);
  }
  EXPECT_EQ(sim::hash(menu_of(profile)), sim::hash(menu_of(climber.profile())));
}

TEST(TubbyverseLadder, ADeletedRivalStillHoldsItsRungAndCanBeRestored) {
  Climber climber;
  climber.climb(2);
  climber.entries.push_back(*act(climber.profile(), {.kind = ActionKind::remove, .key = "bunta"}));
  EXPECT_EQ(climber.next({{"rung", "2"}}).entrants[1].key, "bunta");
  EXPECT_EQ(menu_of(climber.profile()).missing.at(0).key, "bunta");
}

TEST(TubbyverseLadder, TheRivalsBringEveryFamilyAndShapeThatTheFirstThreeLack) {
  std::set<Family> met;
  std::set<Shape> cast;
  for (const auto& [key, rival] : built_in_rivals()) {
    met.insert(entrant_of(key, rival).family);
    cast.insert(entrant_of(key, rival).shape);
  }
  EXPECT_EQ(met.size(), sim::count_of<Family>);
  EXPECT_EQ(cast, (std::set{Shape::projectile, Shape::rush, Shape::trap}));
}

TEST(TubbyverseLadder, TheBossIsRousedOnceAtHalfHealth) {
  State state = start(setup_of("ladder", {{"rung", "8"}}));
  Events events;
  state.fighters[1].health = 50;
  for (int tick = 0; tick < 5; ++tick) step(state, std::vector<Input>(2), events);
  EXPECT_TRUE(is_charged(state.fighters[1]));
  EXPECT_EQ(
      sim::count_if(events, [](const Event& event) { return event.what == EventKind::roused; }), 1);
}

TEST(TubbyverseLadder, TheEndingIsMadeOfTheFightersOwnLoreAndGoal) {
  const Texts ending = ending_of({.name = "Odo",
                                  .lore = "raised by Dr. Moss in a teapot. Later he left.",
                                  .enemies = {"Wen"},
                                  .goals = {"find his mother"}});
  EXPECT_EQ(ending[0], "Raised by Dr. Moss in a teapot.");
  EXPECT_THAT(ending, Contains(HasSubstr("Find his mother.")));
  EXPECT_THAT(ending, Contains(HasSubstr("Wen")));
  EXPECT_THAT(ending_of({.name = "Odo"})[0], HasSubstr("Odo"));
  EXPECT_THAT(setup_of("ladder", {{"rung", "8"}}).climb->ending,
              Contains(HasSubstr("eight lanterns")));
}

TEST(TubbyverseLadder, ASettingThatDoesNotFitNamesItsCause) {
  const auto refusal = [](const char* mode, const char* key, const char* value) {
    return Rules::practice({mode, "normal", 1, {{key, value}}}).error().message;
  };
  EXPECT_THAT(refusal("duel", "rung", "2"), HasSubstr("ladder"));
  EXPECT_THAT(refusal("ladder", "rung", "9"), HasSubstr("8"));
  EXPECT_THAT(refusal("ladder", "arena", "lake"), HasSubstr("own arena"));
  EXPECT_THAT(refusal("ladder", "fighters", "aki,kuro"), HasSubstr("one fighter"));
}

TEST(TubbyverseStyles, AStoredFighterTakesItsStyleFromItsWeaponAndPowers) {
  Character stored{.sheet = {.name = "Odo", .powers = {"hurls fireballs", "Spike Trap"}},
                   .look = {.weapon = Weapon::scythe}};
  Entrant entrant = entrant_of("odo", stored);
  EXPECT_EQ(std::tie(entrant.family, entrant.shape, entrant.finisher_shape, entrant.finisher),
            std::tuple(Family::polearm, Shape::projectile, Shape::trap, "Spike Trap"));
  stored.sheet.powers.pop_back();
  stored.shape = Shape::rush;
  entrant = entrant_of("odo", stored);
  EXPECT_EQ(std::tie(entrant.shape, entrant.finisher_shape, entrant.finisher),
            std::tuple(Shape::rush, Shape::rush, "Ultimate Hurls fireballs"));
}

}  // namespace
}  // namespace tubbyverse
