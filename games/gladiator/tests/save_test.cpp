#include <fstream>
#include <utility>

#include "../../tests/trials.hpp"
#include "duel.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/match.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

const sim::Request continuing{"campaign", "normal", 99, {{"run", "continue"}}};

Profile through_json(const std::vector<Entry>& entries) {
  return fold(*sim::from_json<std::vector<Entry>>(sim::Json::parse(sim::to_json(entries).dump())));
}

Run numbered(int number, Phase scene, int won = 0, Mode mode = Mode::campaign) {
  Run run = new_run({.mode = mode, .seed = 7});
  run.number = number;
  run.scene = scene;
  run.won = won;
  return run;
}

TEST(GladiatorSave, EveryStepOfARunComesBackUnchanged) {
  auto match = sim::Match<Rules>::begin(*Rules::practice({"campaign", "normal", 5}));
  match.seat_bot(0, sim::Skill::expert);
  int saved = -1;
  while (!match.outcome(0)) {
    const auto& run = match.state.run;
    if (std::exchange(saved, run.step) != run.step) {
      ASSERT_EQ(sim::hash(repaired(run)), sim::hash(run)) << sim::to_json(run).dump();
      if (run.step % 10 == 0) {
        auto setup = Rules::setup(through_json({entry_of(run, "a")}), continuing);
        ASSERT_EQ(--setup->run.step, run.step);
        ASSERT_EQ(sim::hash(setup->run), sim::hash(run)) << sim::to_json(run).dump();
      }
    }
    match.step();
  }
  EXPECT_GT(saved, 800);
}

TEST(GladiatorSave, ReopeningAtAnyMomentRerollsNothing) {
  const auto play = [](bool reopens) {
    Duel duel(
        {foe_showing(Kind::skeleton, Move::slash, 30), foe_showing(Kind::wolf, Move::bite, 30)});
    for (Foe& foe : duel.fight().foes) foe.power = 2;
    while (is_fighting(duel.run().scene)) {
      const int step = duel.run().step;
      duel.tick({.timing_off = true, .deed = Deed::attack});
      if (reopens && duel.run().step != step) duel.state = start({repaired(duel.run())});
    }
    return sim::hash(duel.fight()) + sim::hash(duel.run().coins);
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(GladiatorSave, TheLatestStepStandsAndEarlierOnesCanGo) {
  auto run = numbered(1, Phase::road);
  std::vector<Entry> entries;
  for (run.step = 8; run.step <= 10; ++run.step) entries.push_back(entry_of(run, "a"));
  EXPECT_EQ(unfinished(fold(sim::merged(entries)), Mode::campaign)->step, 10);
  EXPECT_EQ(menu_of(fold(entries)).obsolete, (std::vector<std::string>{"run:a:8", "run:a:9"}));
  entries.push_back(entry_of(numbered(1, Phase::lost), "b"));
  EXPECT_EQ(fold(entries).obsolete.size(), 3U);
  EXPECT_EQ(Rules::setup(fold(entries), continuing).error().message, "That run has ended.");
}

TEST(GladiatorSave, ANewRunReplacesOnlyTheOneThatWasOfferedAndKeepsItsBestiary) {
  auto old = numbered(2, Phase::road, 3);
  old.met = {{Kind::wolf, 2}};
  const Entry from_another_device = entry_of(numbered(1, Phase::road, 8), "far");
  std::vector entries{from_another_device, entry_of(old, "a")};
  auto fresh = Rules::setup(fold(entries), {"campaign", "hard"})->run;
  fresh.scene = Phase::lost;
  entries.push_back(entry_of(fresh, "b"));
  const Menu menu = menu_of(through_json(entries));
  EXPECT_EQ(menu.campaign->act, Act::camp);
  EXPECT_EQ(menu.bestiary[static_cast<int>(Kind::wolf)].slain, 2);
  EXPECT_EQ(menu.bestiary[static_cast<int>(Kind::orc)].name, "");
}

TEST(GladiatorSave, ARunGivenUpHereAndPlayedOnElsewhereIsOfferedAfterwards) {
  auto old = numbered(1, Phase::road, 3);
  std::vector entries{entry_of(old, "a")};
  auto fresh = Rules::setup(fold(entries), {"campaign", "hard"})->run;
  fresh.scene = Phase::lost;
  entries.push_back(entry_of(fresh, "b"));
  ++old.step;
  entries.push_back(entry_of(old, "a"));
  EXPECT_FALSE(menu_of(fold(entries)).campaign);
  ++old.step;
  ++old.won;
  entries.push_back(entry_of(old, "a"));
  for (std::size_t turn = 0; turn < entries.size(); ++turn) {
    std::rotate(entries.begin(), entries.begin() + 1, entries.end());
    EXPECT_EQ(menu_of(fold(entries)).campaign.value().fight, 5);
  }
}

TEST(GladiatorSave, TheEndingOpensEndlessWhichKeepsItsBestScore) {
  EXPECT_FALSE(Rules::setup({}, {"endless", "normal"}));
  const Profile profile = through_json({entry_of(numbered(1, Phase::won, 18), "a"),
                                        entry_of(numbered(2, Phase::lost, 9, Mode::endless), "b"),
                                        entry_of(numbered(3, Phase::lost, 4, Mode::endless), "c")});
  EXPECT_TRUE(Rules::setup(profile, {"endless", "normal"}));
  EXPECT_EQ(menu_of(profile).honours[1].best_waves, 9);
}

sim::Json stored_in(const std::string& name) {
  std::ifstream file(PENTACADE_SOURCE "/games/gladiator/saves/" + name);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  return sim::Json::parse(text).at("games").at("gladiator");
}

void expect_can_be_won(const Run& run) {
  auto match = sim::Match<Rules>::begin({run});
  match.seat_bot(0, sim::Skill::expert);
  while (!match.outcome(0) && match.state.run.won <= run.won) match.step();
  EXPECT_GT(match.state.run.won, run.won);
}

TEST(GladiatorSave, AStoredRunOfEachEditionOpensWholeAndGoesOn) {
  for (const char* name : {"version-2.json", "version-2-edition-2.json"}) {
    const sim::Json stored = stored_in(name);
    const auto entries = sim::from_json<std::vector<Entry>>(stored);
    ASSERT_TRUE(entries) << entries.error().message;
    const auto run = *unfinished(fold(*entries), Mode::campaign);
    const sim::Json opened = sim::to_json(run).flatten();
    const sim::Json fields = stored.back().at("run").flatten();
    for (const auto& [field, value] : fields.items()) {
      const bool restated = !fields.contains("/edition") &&
                            (field == "/x" || field.ends_with("/near") ||
                             field.ends_with("/stepped") || field.ends_with("/roused"));
      EXPECT_TRUE(restated || opened.at(field) == value) << name << field;
    }
    expect_can_be_won(run);
  }
}

TEST(GladiatorSave, ARunOfTheFirstEditionIsTakenUpWhereItStood) {
  const auto entries = *sim::from_json<std::vector<Entry>>(stored_in("version-2.json"));
  const Menu menu = menu_of(fold(entries));
  EXPECT_TRUE(menu.endless_open);
  EXPECT_EQ(menu.renown, 23 * 2 + 9 * 3) << "its runs count";

  auto run = *entries.back().run;
  const auto opened = repaired(run);
  EXPECT_EQ(build_of(opened).damage, 18 + 7) << "honed for the stops that he never had";
  EXPECT_EQ(sim::hash(repaired(opened)), sim::hash(opened)) << "and only once";
  run.fight.near = false;
  run.fight.stepped = true;
  run.fight.foes[0] = foe_showing(Kind::orc, Move::slash);
  run.fight.foes[0].roused = true;
  run.fight.foes[1].move = Move::hex;
  run.scene = Phase::reply;
  run.mark = 0;
  run.landed = true;
  const Fight fight = repaired(run).fight;
  EXPECT_EQ(std::tuple(fight.cell, fight.steps), std::tuple(far_cell, 1));
  EXPECT_EQ(fight.foes[0].brewing, howl_fury);
  EXPECT_EQ(next_to_reply(fight), 1) << "the orc has had its turn";
  EXPECT_TRUE(reaches(fight, fight.foes[1]));

  run.scene = Phase::halt;
  run.path = Path::treasure;
  EXPECT_EQ(repaired(run).scene, Phase::armory) << "its chest is not opened twice";
  run.scene = Phase::fork;
  run.path.reset();
  run.fight.wounds = 0;
  expect_can_be_won(repaired(run));
}

TEST(GladiatorRenown, ALostRunEarnsItOnceAndItOpensRelicsAndGladiators) {
  const sim::Request as_huntress{"campaign", "normal", 3, {{"gladiator", "huntress"}}};
  EXPECT_EQ(Rules::setup({}, as_huntress).error().message, "That gladiator needs more renown.");
  const auto pool = [](const Profile& profile) {
    return relics_offered(Rules::setup(profile, {"campaign", "normal"})->run, 99).size();
  };
  EXPECT_EQ(pool({}), 28U);

  auto run = numbered(1, Phase::road, 5);
  std::vector entries{entry_of(run, "a")};
  run.won = 11;
  run.scene = Phase::lost;
  entries.push_back(entry_of(run, "a"));
  entries.push_back(entry_of(run, "another tab"));
  EXPECT_EQ(menu_of(fold(entries)).renown, 36);
  EXPECT_EQ(menu_of(fold(entries)).next_unlock->champion, Champion::huntress);
  EXPECT_EQ(pool(fold(entries)), 31U);

  entries.push_back(entry_of(numbered(2, Phase::lost, 3), "b"));
  EXPECT_EQ(Rules::setup(fold(entries), as_huntress)->run.weapon, Line::spear);
}

TEST(GladiatorRenown, EachRankOpensWithAWinAtTheOneBelow) {
  const auto opens = [](const std::vector<Entry>& entries, int rank) {
    const sim::Request request{"campaign", "hard", 3, {{"rank", std::to_string(rank)}}};
    return static_cast<bool>(Rules::setup(fold(entries), request));
  };
  auto run = numbered(1, Phase::won, campaign_fights);
  EXPECT_FALSE(opens({entry_of(run, "a")}, 1));
  run.level = Level::hard;
  for (; run.rank < highest_twist; ++run.rank) {
    EXPECT_TRUE(opens({entry_of(run, "a")}, run.rank + 1));
    if (run.rank + 2 <= highest_twist) EXPECT_FALSE(opens({entry_of(run, "a")}, run.rank + 2));
  }
}

TEST(GladiatorHistory, ListsEndedRunsNewestFirstWithTheirBuilds) {
  auto won = numbered(1, Phase::won, campaign_fights);
  won.relics = {Relic::brazier};
  const auto left = numbered(2, Phase::road, 4);
  auto open = numbered(3, Phase::road);
  open.replaces = key_of(left);
  const Menu menu =
      menu_of(through_json({entry_of(won, "a"), entry_of(left, "b"), entry_of(open, "c")}));
  ASSERT_EQ(menu.history.size(), 2U);
  EXPECT_EQ(menu.history[0].ending, Ending::given_up);
  EXPECT_EQ(menu.history[1].relics, won.relics);
}

TEST(GladiatorSave, AnyEditedRunCanBePlayedOn) {
  games::for_any(400, [] {
    auto match = sim::Match<Rules>::begin({repaired(games::pick_record<gladiator::Run>())});
    match.seat_bot(0, games::pick(0, 2) == 0 ? sim::Skill::random : sim::Skill::expert);
    const int step = match.state.run.step;
    for (int tick = 0; tick < 900; ++tick) match.step();
    RC_ASSERT(games::all_finite(match.state));
    RC_ASSERT(match.state.run.gold >= 0);
    RC_ASSERT(match.outcome(0) || match.state.run.step > step ||
              match.state.run.scene == Phase::road);
  });
}

}  // namespace
}  // namespace gladiator
