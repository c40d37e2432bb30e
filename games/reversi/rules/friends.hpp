// What a game between two friends in a room has beyond its board: names, clocks and a match.
#pragma once

#include <string>

#include "engine/sim/math.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

/// A Fischer clock for each side. They start with the game's first move.
struct Clocks {
  sim::Table<Side, int> ticks_left;
  int ticks_a_move = 0;
  PENTACADE_FIELDS(Clocks, ticks_left, ticks_a_move)
};

/// As a clock shows them, so that 0 means that the time is up.
constexpr int whole_seconds(int ticks) {
  return ticks / sim::ticks_per_second + (ticks % sim::ticks_per_second > 0 ? 1 : 0);
}

/// What one game, or both of a match, gave each player.
struct MatchScore {
  /// Two for a win and one for a draw.
  sim::Table<Side, int> half_points;
  sim::Table<Side, int> marbles;
  PENTACADE_FIELDS(MatchScore, half_points, marbles)
};

struct Friends {
  sim::Table<Side, std::string> names;
  sim::Table<Side, bool> played_by_bot;
  sim::Table<Side, bool> away;
  /// On a client that only watches them.
  bool onlooking = false;
  std::optional<Clocks> clocks;
  /// It is one of a match of two games.
  bool in_match = false;
  /// In the second: the first's score, by the sides that the players have now.
  std::optional<MatchScore> first_game;

  std::optional<Side> out_of_time() const {
    for (const Side side : sim::all_of<Side>) {
      if (clocks && clocks->ticks_left[side] <= 0) return side;
    }
    return std::nullopt;
  }
  PENTACADE_FIELDS(Friends, names, played_by_bot, away, onlooking, clocks, in_match, first_game)
};

/// Of a game that has ended, added to the match's first game if this is its second.
MatchScore match_score(const Friends& friends, const Board& board, std::optional<Side> winner);
/// By points, and then by marbles.
std::optional<Side> match_leader(const MatchScore& score);

}  // namespace reversi
