// What the menu shows of a save.
#pragma once

#include <string>

#include "games/reversi/rules/names.hpp"

namespace reversi {

struct Rank {
  /// From 1.
  int number = 1;
  std::string title;
  /// The points at which it is reached.
  int points = 0;
  PENTACADE_FIELDS(Rank, number, title, points)
};

struct LevelRecord {
  Mode mode{};
  Level level{};
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int best_points = 0;
  PENTACADE_FIELDS(LevelRecord, mode, level, wins, draws, losses, best_points)
};

/// A game that can be continued.
struct Unfinished {
  Mode mode{};
  Level level{};
  bool two_players = false;
  int moves = 0;
  /// With those that can be redone.
  int moves_known = 0;
  int yellow = 0;
  int blue = 0;
  PENTACADE_FIELDS(Unfinished, mode, level, two_players, moves, moves_known, yellow, blue)
};

/// A game that can be reviewed again.
struct Finished {
  Mode mode{};
  Level level{};
  Side side{};
  bool two_players = false;
  std::string moves;
  PENTACADE_FIELDS(Finished, mode, level, side, two_players, moves)
};

struct Menu {
  int points = 0;
  /// The number of the player's rank, and every rank.
  int rank = 1;
  std::vector<Rank> ranks;
  /// One for each level under each rule set.
  std::vector<LevelRecord> records;
  std::optional<Unfinished> unfinished;
  std::optional<Finished> last_finished;
  /// The ids of entries that later ones have replaced.
  std::vector<std::string> obsolete;
  PENTACADE_FIELDS(Menu, points, rank, ranks, records, unfinished, last_finished, obsolete)
};

}  // namespace reversi
