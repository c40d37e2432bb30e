// Fits an evaluation from nothing by self-play. The same plan always gives the same file.
#pragma once

#include <functional>

#include "games/reversi/rules/board.hpp"

namespace reversi {

struct TrainingPlan {
  Mode mode{};
  int games = 0;
};

/// One round of playing with the latest weights and fitting them again.
struct Generation {
  int games = 0;
  int positions = 0;
  /// The root mean square miss on this round's positions, before they were learnt, in discs.
  float error = 0;
  float drawn_share = 0;
  PENTACADE_FIELDS(Generation, games, positions, error, drawn_share)
};

/// Returns a file of weights.
std::vector<std::uint8_t> train(const TrainingPlan& plan,
                                const std::function<void(const Generation&)>& report);

}  // namespace reversi
