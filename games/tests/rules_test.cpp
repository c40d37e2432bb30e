// What holds for the rules of every game.
#include "engine/cabinet/tests/generated.hpp"
#include "engine/sim/running_fold.hpp"
#include "engine/sim/trial.hpp"
#include "games/tests/playable.hpp"
#include "trials.hpp"

namespace games {
namespace {

using sim::Skill;

template <class Game>
struct EveryGame : testing::Test {};
TYPED_TEST_SUITE(EveryGame, Playables);

template <class R>
void run(sim::Match<R>& match, int ticks) {
  for (; ticks > 0 && !match.outcome(0); --ticks) match.step();
}

template <class R>
sim::Match<R> played(const sim::Request& request, Skill skill, int ticks) {
  auto match = sim::Match<R>::begin(*R::practice(request));
  match.seat_bot(0, skill);
  run(match, ticks);
  return match;
}

TYPED_TEST(EveryGame, StartsInEveryModeAtEveryLevel) {
  using R = typename TypeParam::Rules;
  ASSERT_TRUE(sim::complete({}, R::info()));
  for (const std::string& mode : R::info().modes) {
    for (const std::string& level : R::info().levels) {
      ASSERT_TRUE(R::practice({mode, level})) << mode << " " << level;
      const auto match = played<R>({mode, level}, Skill::novice, 10);
      EXPECT_FALSE(match.outcome(0)) << mode << " " << level;
      EXPECT_TRUE(all_finite(match.state)) << mode << " " << level;
    }
  }
}

TYPED_TEST(EveryGame, RefusesASettingThatItLacksByName) {
  using R = typename TypeParam::Rules;
  const auto setup = R::practice(*sim::complete({.settings = {{"nonsense", "1"}}}, R::info()));
  ASSERT_FALSE(setup);
  EXPECT_NE(setup.error().message.find("nonsense"), std::string::npos);
}

TYPED_TEST(EveryGame, PlaysTheSameMatchFromTheSameSeedAndAnotherFromAnother) {
  using R = typename TypeParam::Rules;
  const auto hash_of = [](const sim::Request& request) {
    return played<R>(request, Skill::random, sim::ticks(10)).hash();
  };
  for (sim::Request request : spread<R>()) {
    const std::string first = hash_of(request);
    EXPECT_EQ(hash_of(request), first) << describe(request);
    ++request.seed;
    EXPECT_NE(hash_of(request), first) << describe(request);
  }
}

// A field left out of an archive is reset in one match and kept in the other, so they drift apart.
TYPED_TEST(EveryGame, GoesOnAlikeAfterBeingArchivedAndRestored) {
  using R = typename TypeParam::Rules;
  for (const sim::Request& request : spread<R>()) {
    auto kept = played<R>(request, Skill::expert, 0);
    auto restored = kept;
    for (int leg = 0; leg < sized(20, 60); ++leg) {
      auto read = sim::restore<sim::Match<R>>(sim::archive(restored));
      ASSERT_TRUE(read) << describe(request);
      restored = std::move(*read);
      run(kept, 41);
      run(restored, 41);
      ASSERT_EQ(restored.hash(), kept.hash()) << describe(request) << " tick " << kept.tick;
    }
  }
}

TYPED_TEST(EveryGame, StaysFiniteUnderAnyInput) {
  using R = typename TypeParam::Rules;
  for_any(sized(12, 24), [] {
    sim::Request request = pick_from(spread<R>());
    request.seed = pick_number<std::uint32_t>();
    RC_LOG() << describe(request);
    // A bot opens, so that the input also meets the middle of a match.
    auto match = played<R>(request, Skill::expert, pick(0, sim::ticks(25)));
    match.bots[0].reset();
    for (int change = 0; change < 60; ++change) {
      for (auto& input : match.inputs) input = pick_record<typename R::Input>();
      for (int held = pick(1, 20); held > 0; --held) match.step();
      RC_ASSERT(all_finite(match.state));
    }
  });
}

template <class R>
void expect_every_mode_to_end(Skill skill) {
  const sim::GameInfo info = R::info();
  // The bots share the levels out between them.
  std::size_t turn = static_cast<std::size_t>(skill) * (info.levels.size() - 1) / 3;
  for (const std::string& mode : info.modes) {
    const sim::Request request{.mode = mode,
                               .level = info.levels[turn++ % info.levels.size()],
                               .settings = quick_settings<R>()};
    auto match = sim::play_out<R>(*R::practice(request), skill);
    const auto outcome = match.outcome(0);
    EXPECT_TRUE(outcome) << describe(request);
    EXPECT_TRUE(all_finite(match.state)) << describe(request);
    for (int late = 0; late < 60; ++late) match.step();
    EXPECT_EQ(match.outcome(0), outcome) << describe(request);
  }
}

TYPED_TEST(EveryGame, EndsForAnIdlePlayerUnlessItIsTurnBased) {
  using R = typename TypeParam::Rules;
  if constexpr (sim::TurnBased<R>) {
    EXPECT_FALSE(played<R>(spread<R>().front(), Skill::idle, sim::ticks(600)).outcome(0));
  } else {
    expect_every_mode_to_end<R>(Skill::idle);
  }
}

TYPED_TEST(EveryGame, EndsForAButtonMasher) {
  expect_every_mode_to_end<typename TypeParam::Rules>(Skill::random);
}

TYPED_TEST(EveryGame, EndsForANovice) {
  expect_every_mode_to_end<typename TypeParam::Rules>(Skill::novice);
}

TYPED_TEST(EveryGame, EndsForAnExpert) {
  expect_every_mode_to_end<typename TypeParam::Rules>(Skill::expert);
}

TYPED_TEST(EveryGame, FoldsASaveAlikeInAnyOrderAndWithRepeats) {
  using R = typename TypeParam::Rules;
  using Entries = std::vector<typename R::Entry>;
  const auto menu_of = [](const Entries& entries) {
    return sim::hash(R::menu(R::fold(sim::merged(entries))));
  };
  const auto won = sim::play_out<R>(*R::practice(spread<R>().front()), Skill::expert);
  const Entries earned{R::record(won.state, 0, "a"), R::record(won.state, 0, "b")};
  EXPECT_NE(earned[0].id, earned[1].id);
  EXPECT_NE(menu_of(earned), menu_of({}));

  for_any(sized(40, 100), [&] {
    Entries entries = earned;
    for (int made = pick(0, 12); made > 0; --made) {
      const auto bought = R::act(R::fold(sim::merged(entries)), pick_record<typename R::Action>());
      if (bought) entries.push_back(*bought);
      entries.push_back(pick_record<typename R::Entry>());
      entries.back().id = std::to_string(made);
    }
    // Twins under other ids, as when two tabs have played one game.
    for (int twins = pick(0, 4); twins > 0; --twins) {
      auto twin = entries[pick(0, static_cast<int>(entries.size()))];
      twin.id = "twin:" + std::to_string(twins);
      entries.push_back(twin);
    }
    entries = sim::merged(entries);
    Entries jumbled;
    for (const auto& entry : entries) {
      for (int copies = pick(1, 4); copies > 0; --copies) {
        jumbled.insert(jumbled.begin() + pick(0, static_cast<int>(jumbled.size()) + 1), entry);
      }
    }
    // An entry of random numbers may not outlast JSON, so both sides have been through it.
    Entries readable;
    sim::RunningFold<R> running;
    for (const auto& entry : jumbled) {
      const sim::Json stored = sim::stored_form(entry);
      if (const auto read = sim::from_json<typename R::Entry>(stored)) readable.push_back(*read);
      running.add(stored);
      if (pick(0, 3) == 0) running.profile();
    }
    RC_ASSERT(sim::hash(R::menu(running.profile())) == menu_of(readable));

    if constexpr (sim::ForgetsEntries<R>) {
      for (const std::string& id : R::menu(running.profile()).obsolete) {
        RC_ASSERT(running.forget(id));
        std::erase_if(readable, [&](const auto& entry) { return entry.id == id; });
      }
      RC_ASSERT(sim::hash(R::menu(running.profile())) == menu_of(readable));
    }
  });
}

TYPED_TEST(EveryGame, PlaysAsItsGeneratedHashesRecord) {
  using R = typename TypeParam::Rules;
  std::string text = "# The expert's first 40 seconds. Written by `./arcade regenerate`.\n";
  for (const sim::Request& request : spread<R>()) {
    const auto match = played<R>(request, Skill::expert, sim::ticks(40));
    text += describe(request) + " tick " + std::to_string(match.tick) + ": " + match.hash() + "\n";
  }
  cabinet::expect_generated("games/" + R::info().id + "/tests/hashes.txt", text);
}

}  // namespace
}  // namespace games
