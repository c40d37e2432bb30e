// Elo ratings: of two who are 400 apart, the higher scores ten times as much.
#pragma once

#include <vector>

#include "engine/sim/rules.hpp"

namespace reversi {

/// The share of the points that a player takes who is rated `lead` above the other.
double expected_score(int lead);
/// The lead, within 1,200 either way, that takes this share.
int lead_for(double share);

struct Rating {
  int value = 500;
  int games = 0;
  /// The latest values, oldest first. It ends with `value`.
  std::vector<int> history{value};

  /// Counts a result. The first few move it furthest, so that it soon finds its place.
  void add(int rivals_rating, sim::Outcome outcome);
  PENTACADE_FIELDS(Rating, value, games, history)
};

}  // namespace reversi
