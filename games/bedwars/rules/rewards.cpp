#include "games/bedwars/rules/rewards.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

bool is_first_win(const State& state) {
  return state.ending == Ending::victory && state.setup.mode == Mode::campaign && state.setup.unwon;
}

}  // namespace

Stars stars_of(const State& state) {
  if (state.ending != Ending::victory) return {};
  if (state.setup.mode == Mode::endless) return {.won = true};
  const Level& level = level_of(state.setup);
  const Bed& home = state.home();
  return {.won = true,
          .bed_kept = home.health >= home.max_health * tuning::rewards.bed_star_share,
          .thorough = level.quest == Quest::hold_out
                          ? red_beds(state) == 0
                          : state.clock / sim::ticks_per_second <= level.par_seconds};
}

int score_of(const State& state) {
  const auto& rewards = tuning::rewards;
  const int fought = (state.foes_defeated - state.nippers_defeated) * rewards.score_per_foe +
                     state.nippers_defeated * rewards.score_per_nipper +
                     state.beds_captured * rewards.score_per_bed +
                     state.bosses_defeated * rewards.score_per_boss;
  if (state.setup.mode != Mode::endless) return fought;
  return fought + state.wave * rewards.score_per_wave +
         (state.ending == Ending::victory ? tuning::endless.dawn_score : 0);
}

int gold_carried_home(const State& state) {
  const auto& rewards = tuning::rewards;
  const auto collected = static_cast<float>(state.gold_collected);
  if (state.ending != Ending::victory) return static_cast<int>(collected * rewards.lost_share);
  if (state.setup.mode == Mode::endless) {
    return static_cast<int>(collected * rewards.lost_share) + tuning::endless.dawn_gold;
  }
  const int bounty = rewards.bounty + state.setup.level * rewards.bounty_per_level;
  return static_cast<int>(collected * rewards.won_share) +
         bounty * (state.setup.mode == Mode::nightmare ? tuning::nightmare.bounties : 1);
}

std::optional<HeroKind> hero_won(const State& state) {
  for (const HeroKind hero : sim::all_of<HeroKind>) {
    if (is_first_win(state) && tuning::heroes[hero].won_at == state.setup.level) return hero;
  }
  return std::nullopt;
}

bool opens_nightmare(const State& state) {
  return is_first_win(state) && state.setup.level == level_count;
}

}  // namespace bedwars
