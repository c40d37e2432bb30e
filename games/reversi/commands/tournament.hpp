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
  std::optional<double> novice_wins;
  /// The shares that each colour wins when it plays itself.
  std::optional<double> yellow_wins;
  std::optional<double> blue_wins;
  PENTACADE_FIELDS(RungResult, opponent, name, score, rating, novice_wins, yellow_wins, blue_wins)
};

/// The move of an opponent who knows nothing of the other side's habits.
Move move_of(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed);

/// Each rung from `lowest` to `highest` plays that many games with the one below, half from each
/// side. Each score sets the step from that one's rating. All but the slow top rung also play
/// `novice` and themselves.
void play_ladder(Mode mode, int games, Rung lowest, Rung highest,
                 const std::function<void(const RungResult&)>& report);

}  // namespace reversi
