#include "games/bedwars/view/hud/result.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/rewards.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

std::string why_won(const State& state) {
  const Level& level = level_of(state.setup);
  if (is_dawn(state)) {
    return "You outlasted all " + std::to_string(tuning::endless.last_wave) +
           " waves of the night.";
  }
  if (level.quest == Quest::hold_out) return "You held out, and the reds have gone to bed.";
  if (level.quest == Quest::escort) return "Your bed has rolled safely to its new home.";
  if (level.boss) return std::string(tuning::troops[*level.boss].name) + " is tucked in for good.";
  return "Every red bed is yours.";
}

std::string why_bed_fell(const State& state) {
  const std::string wrecked = "Raiders wrecked your bed. ";
  if (level_of(state.setup).quest == Quest::escort) return wrecked + "Stay close as it rolls.";
  const auto is_home = [](const Plot& plot) { return plot.bed == 0; };
  if (sim::any(state.plots, [&](const Plot& plot) { return is_home(plot) && plot.tier == 0; }))
    return wrecked + "Stand on a plot beside it to build a defence.";
  if (sim::any(state.plots, is_home)) return wrecked + "Build higher, and run home at the alarm.";
  return wrecked + "Run home when the alarm rings.";
}

std::string why_ended(const State& state) {
  if (state.ending == Ending::victory) return why_won(state);
  if (state.ending == Ending::bed_fell) return why_bed_fell(state);
  if (state.hurt_by_fire) return "You were caught on a burning bridge. Cross it without stopping.";
  const std::string_view culprit =
      state.hurt_by ? tuning::troops[*state.hurt_by].name : "a lobbed pillow";
  const bool marked = !state.hurt_by || marks_ground(*state.hurt_by);
  return "You were knocked out by " + std::string(culprit) +
         (marked ? ". Step out of the red marks." : ".");
}

std::vector<Goal> star_goals(const State& state) {
  const Stars stars = stars_of(state);
  const Level& level = level_of(state.setup);
  const auto percent = std::to_string(std::lround(tuning::rewards.bed_star_share * 100));
  const bool holding = level.quest == Quest::hold_out;
  const std::string par = clock_text(level.par_seconds);
  return {{holding ? "Hold out for " + par : "Win the level", stars.won},
          {"End with your bed at " + percent + "% or more", stars.bed_kept},
          {holding ? "End with no bed left red" : "Win within " + par, stars.thorough}};
}

std::optional<Prize> prize_of(const State& state) {
  if (const auto hero = hero_won(state))
    return Prize{PrizeKind::hero, "New hero: " + std::string(tuning::heroes[*hero].name), hero};
  if (opens_nightmare(state)) return Prize{PrizeKind::nightmare, "Nightmare is open, under Levels"};
  if (is_dawn(state) && !state.setup.crowned)
    return Prize{PrizeKind::crown, "Your heroes now wear the crown"};
  return std::nullopt;
}

}  // namespace

std::string clock_text(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

ResultCard result_card(const State& state) {
  const bool won = state.ending == Ending::victory;
  ResultCard card{.won = won,
                  .dawn = is_dawn(state),
                  .reason = why_ended(state),
                  .gold_home = gold_carried_home(state),
                  .defeated = state.foes_defeated,
                  .seconds = state.clock / sim::ticks_per_second,
                  .score = score_of(state),
                  .prize = prize_of(state)};
  if (state.setup.mode == Mode::endless) {
    card.headline = won ? "Dawn!" : "Wave " + std::to_string(state.wave);
    card.best = card.score > state.setup.best;
    return card;
  }
  card.headline = won ? "Victory!" : "Defeat";
  card.stars = stars_of(state).count();
  card.goals = star_goals(state);
  if (won && state.setup.level < level_count)
    card.next_level = std::to_string(state.setup.level + 1);
  return card;
}

}  // namespace bedwars
