// The nine opponents: who each is, how it chooses a move, and how strong that makes it.
#pragma once

#include "games/reversi/rules/question.hpp"

namespace reversi {

/// An opponent's place on the ladder, from 1.
using Rung = int;
inline constexpr Rung top_rung = 9;

inline constexpr sim::Table<Level, Rung> rung_of{
    {Level::beginner, 1}, {Level::intermediate, 5}, {Level::advanced, top_rung}};

/// Null for a rung between two levels.
std::optional<Level> level_at(Rung rung);

inline std::vector<Rung> rungs_between_levels() {
  std::vector<Rung> rungs;
  for (Rung rung = 1; rung <= top_rung; ++rung) {
    if (!level_at(rung)) rungs.push_back(rung);
  }
  return rungs;
}

struct Opponent {
  std::string_view name;
  /// What a player will notice of its play.
  std::string_view habit;
  Style style{};
  int points_a_win = 0;
};

const Opponent& opponent_at(Rung rung);
/// As `pentacade reversi ladder` measures it.
int rating_of(Mode mode, Rung rung);
/// The one whose rating is nearest.
Rung rung_for(Mode mode, int rating);
Strategy manner_of(Mode mode, Rung rung, Position position);

}  // namespace reversi
