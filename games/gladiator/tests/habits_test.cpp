#include <gtest/gtest.h>

#include <iostream>
#include <numeric>

#include "../../tests/soak.hpp"
#include "players.hpp"

namespace gladiator {
namespace {

/// Of a hundred. The full sweep prints the figures of docs/simulating.md.
int wins_of(Player player, const std::string& level, int brief) {
  const int runs = games::sized(brief, 500);
  int wins = 0;
  for (int seed = 1; seed <= runs; ++seed) {
    const auto setup = Rules::practice({"campaign", level, static_cast<std::uint32_t>(seed)});
    wins += played_by(player, *setup).scene == Phase::won ? 1 : 0;
  }
  std::cout << sim::name_of(player) << " at " << level << ": " << wins << " of " << runs << "\n";
  return wins * 100 / runs;
}

/// A few runs can only tell a player who mostly wins from one who mostly loses.
int slack() { return games::sized(18, 0); }

TEST(GladiatorHabits, NoneWinsAtNormal) {
  for (const Player player : sim::all_of<Player>) {
    if (!reads(player)) EXPECT_LE(wins_of(player, "normal", 4), 25);
  }
}

TEST(GladiatorHabits, HeavyWhenLitMostlyWinsAtEasy) {
  const int wins = wins_of(Player::heavy_when_lit, "easy", 12);
  EXPECT_GE(wins, 50 - slack());
  EXPECT_LE(wins, 85 + slack() / 2);
}

TEST(GladiatorHabits, ReadingOneTurnAheadGivesAFairChanceAtNormal) {
  for (const Player player : {Player::reader, Player::shrewd_reader}) {
    const int wins = wins_of(player, "normal", 8);
    EXPECT_GE(wins, 30 - slack());
    EXPECT_LE(wins, 60 + slack());
  }
}

TEST(GladiatorBalance, NoOneFightHasMostOfTheExpertsLosses) {
  std::array<int, campaign_fights> losses{};
  for (std::uint32_t seed = 1; seed <= games::sized(6U, 1000U); ++seed) {
    // The brief sweep is at the top rank, where a few runs are enough to have losses.
    const std::string rank = std::to_string(games::sized(highest_twist, 0));
    const auto setup = *Rules::practice({"campaign", "normal", seed, {{"rank", rank}}});
    State state = start(setup);
    Bot bot = stand_in(setup, sim::Skill::expert);
    for (Events events; !outcome_of(state); events.clear()) step(state, think(bot, state), events);
    if (state.run.scene == Phase::lost) ++losses[state.run.won];
  }
  std::cout << "expert's losses by fight: " << testing::PrintToString(losses) << "\n";
  const int all = std::accumulate(losses.begin(), losses.end(), 0);
  EXPECT_LE(*std::max_element(losses.begin(), losses.end()) * 100, all * games::sized(75, 35));
}

}  // namespace
}  // namespace gladiator
