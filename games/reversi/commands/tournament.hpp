// Measures the ladder by having its opponents play.
#pragma once

#include <functional>

#include "games/reversi/rules/bots.hpp"

namespace reversi {

struct RungResult {
  Rung opponent = 1;
  std::string name;
  /// Its share of the points against the rung below, with half for a draw.
  std::optional<double> score;
  int rating = 0;
  /// The share of games that `novice` wins against it.
  double novice_wins = 0;
  PENTACADE_FIELDS(RungResult, opponent, name, score, rating, novice_wins)
};

/// The move of an opponent who knows nothing of the other side's habits.
Move move_of(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed);

/// Each rung up to `highest` plays that many games with the one below, and as many with `novice`,
/// half from each side. The first keeps its rating, and each score sets the step to the next.
void play_ladder(Mode mode, int games, Rung highest,
                 const std::function<void(const RungResult&)>& report);

}  // namespace reversi
