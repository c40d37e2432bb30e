#include "games/dude/rules/goals.hpp"

namespace dude {
namespace {

bool is_first_of(const MatchResult& match, int players) {
  return match.won && match.place == 1 && match.players >= players;
}

constexpr sim::Table<Prize, GoalRow> goal_rows{
    {Prize::bow_tie,
     {"Bow Tie", Slot::extra, "Win a match", [](const MatchResult& match) { return match.won; }}},
    {Prize::bow,
     {"Take a Bow", Slot::emote, "Shove 3 times in a match",
      [](const MatchResult& match) { return match.feats.shoves >= 3; }}},
    {Prize::star_jumps,
     {"Star Jumps", Slot::dance, "Pick up 10 coins in a match",
      [](const MatchResult& match) { return match.coins >= 10; }}},
    {Prize::floatie,
     {"Duck Floatie", Slot::extra, "Win without jumping",
      [](const MatchResult& match) { return match.won && match.feats.jumps == 0; }}},
    {Prize::flex,
     {"Flex", Slot::emote, "Come first of 6 or more",
      [](const MatchResult& match) { return is_first_of(match, 6); }}},
    {Prize::balloon,
     {"Balloon", Slot::extra, "Get through a round of The Show",
      [](const MatchResult& match) { return match.rounds_passed >= 1; }}},
    {Prize::robot,
     {"The Robot", Slot::dance, "Win and never be floored",
      [](const MatchResult& match) { return match.won && match.feats.floorings == 0; }}},
    {Prize::gloves,
     {"Boxing Gloves", Slot::extra, "Shove 10 times and win",
      [](const MatchResult& match) { return match.won && match.feats.shoves >= 10; }}},
    {Prize::belly_laugh,
     {"Belly Laugh", Slot::emote, "Be floored 3 times and win",
      [](const MatchResult& match) { return match.won && match.feats.floorings >= 3; }}},
    {Prize::tutu,
     {"Tutu", Slot::extra, "Dive 8 times and win",
      [](const MatchResult& match) { return match.won && match.feats.dives >= 8; }}},
    {Prize::floss,
     {"Floss", Slot::dance, "Come first of 12 or more",
      [](const MatchResult& match) { return is_first_of(match, 12); }}},
    {Prize::tantrum,
     {"Tantrum", Slot::emote, "Come second",
      [](const MatchResult& match) { return match.place == 2 && match.players > 2; }}},
    {Prize::wings,
     {"Wings", Slot::extra, "Win The Show",
      [](const MatchResult& match) { return match.won && match.mode == Mode::show; }}},
    {Prize::kicks,
     {"High Kicks", Slot::dance, "Win at Hard, no booster or lifeline",
      [](const MatchResult& match) {
        return match.won && match.level == Level::hard &&
               match.feats.boosts + match.lifelines_used == 0;
      }}},
};

}  // namespace

const GoalRow& goal_for(Prize prize) { return goal_rows[prize]; }

std::vector<Prize> goals_met(const std::vector<Prize>& goals, const MatchResult& result) {
  std::vector<Prize> met;
  for (const Prize prize : goals) {
    if (!result.given_up && goal_for(prize).is_met(result)) met.push_back(prize);
  }
  return met;
}

}  // namespace dude
