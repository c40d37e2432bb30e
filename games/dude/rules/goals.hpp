// Goals, and the prize that each pays. The first three that a player has not met are set.
#pragma once

#include "games/dude/rules/kinds.hpp"

namespace dude {

inline constexpr int goals_at_a_time = 3;

/// Where in `Looks` a prize goes.
PENTACADE_ENUM(Slot, extra, emote, dance);

inline constexpr sim::Table<Slot, std::optional<Prize> Looks::*> look_in{
    {Slot::extra, &Looks::extra}, {Slot::emote, &Looks::emote}, {Slot::dance, &Looks::dance}};

struct GoalRow {
  std::string_view prize;
  Slot slot{};
  std::string_view text;
  /// Asked only of a match that was played to its end.
  bool (*is_met)(const MatchResult&) = nullptr;
};

const GoalRow& goal_for(Prize prize);

/// Those of `goals` that the match met.
std::vector<Prize> goals_met(const std::vector<Prize>& goals, const MatchResult& result);

}  // namespace dude
