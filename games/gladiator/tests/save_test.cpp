#include <fstream>
#include <utility>

#include "../../tests/trials.hpp"
#include "duel.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/match.hpp"

namespace gladiator {
namespace {

const sim::Request continuing{"campaign", "normal", 99, {{"run", "continue"}}};

Profile through_json(const std::vector<Entry>& entries) {
  return fold(*sim::from_json<std::vector<Entry>>(sim::Json::parse(sim::to_json(entries).dump())));
}

Run numbered(int number, Phase scene, int won = 0, Mode mode = Mode::campaign) {
  Run run = new_run(mode, Level::normal, 7);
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
  EXPECT_GT(saved, 1000);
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

TEST(GladiatorSave, TheEndingOpensEndlessWhichKeepsItsBestScore) {
  EXPECT_FALSE(Rules::setup({}, {"endless", "normal"}));
  const Profile profile = through_json({entry_of(numbered(1, Phase::won, 18), "a"),
                                        entry_of(numbered(2, Phase::lost, 9, Mode::endless), "b"),
                                        entry_of(numbered(3, Phase::lost, 4, Mode::endless), "c")});
  EXPECT_TRUE(Rules::setup(profile, {"endless", "normal"}));
  EXPECT_EQ(menu_of(profile).honours[1].best_waves, 9);
}

TEST(GladiatorSave, ARunFromTheFirstReleaseOpensWhole) {
  std::ifstream file(PENTACADE_SOURCE "/games/gladiator/saves/version-2.json");
  const sim::Json stored = sim::Json::parse(std::string(std::istreambuf_iterator<char>(file), {}))
                               .at("games")
                               .at("gladiator");
  const auto entries = sim::from_json<std::vector<Entry>>(stored);
  ASSERT_TRUE(entries) << entries.error().message;
  const sim::Json opened = sim::to_json(*unfinished(fold(*entries), Mode::campaign)).flatten();
  const sim::Json fields = stored.back().at("run").flatten();
  for (const auto& [field, value] : fields.items()) EXPECT_TRUE(opened.at(field) == value) << field;
  EXPECT_TRUE(menu_of(fold(*entries)).endless_open);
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
