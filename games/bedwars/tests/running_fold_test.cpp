#include "engine/sim/running_fold.hpp"

#include <gtest/gtest.h>

#include "games/bedwars/rules/game.hpp"

namespace bedwars {
namespace {

/// As a game that gives only `fold`.
struct FoldOnly : Rules {
  static void add() = delete;
};

struct Counted : Rules {
  static inline int adds = 0;
  static void add(Profile& profile, const Entry& entry) {
    ++adds;
    Rules::add(profile, entry);
  }
};

sim::Json match_paying(const std::string& id, int gold) {
  return {{"id", id}, {"kind", "match"}, {"gold", gold}};
}

template <class R>
void expect_gold_in_any_order(const std::vector<sim::Json>& stored, int gold) {
  std::vector<std::size_t> order(stored.size());
  for (std::size_t index = 0; index < order.size(); ++index) order[index] = index;
  do {
    sim::RunningFold<R> fold;
    for (const std::size_t index : order) {
      fold.add(stored[index]);
      if (index % 2 == 0) fold.profile();
    }
    ASSERT_EQ(fold.profile().gold.held(), gold);
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST(RunningFold, AMatchThatWasGivenUpCountsOnceAndOnlyUntilItEnds) {
  const sim::Json early = sim::as_given_up(match_paying("a", 1), 90);
  const sim::Json late = sim::as_given_up(match_paying("a", 20), 1000);
  const sim::Json other = sim::as_given_up(match_paying("b", 300), 5);
  const sim::Json ended = match_paying("a", 4000);
  const sim::Json plain = match_paying("c", 50'000);
  expect_gold_in_any_order<Rules>({early, late, other, plain}, 50'320);
  expect_gold_in_any_order<Rules>({early, late, other, plain, ended}, 54'300);
  static_assert(!sim::AddsEntries<FoldOnly>);
  expect_gold_in_any_order<FoldOnly>({early, late, other, plain, ended}, 54'300);
}

TEST(RunningFold, AResultCountsNoEarlierEntryAgain) {
  sim::RunningFold<Counted> fold;
  for (int match = 0; match < 100; ++match) {
    const sim::Json entry = match_paying(std::to_string(match), 1);
    fold.add(match % 2 == 0 ? entry : sim::as_given_up(entry, 60));
    EXPECT_EQ(fold.profile().gold.held(), match + 1);
  }
  // Once with the matches that were given up, and once without.
  EXPECT_LE(Counted::adds, 200);
}

TEST(RunningFold, SaysWhenAnEntryCannotBeTakenOut) {
  sim::RunningFold<Rules> fold;
  fold.add(match_paying("a", 1));
  EXPECT_TRUE(fold.forget("unknown"));
  EXPECT_FALSE(fold.forget("a"));
}

}  // namespace
}  // namespace bedwars
