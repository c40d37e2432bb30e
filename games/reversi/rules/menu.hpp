// What the menu shows of a save.
#pragma once

#include <string>

#include "games/reversi/rules/ladder.hpp"
#include "games/reversi/rules/rating.hpp"

namespace reversi {

struct Rank {
  /// From 1.
  int number = 1;
  std::string title;
  /// The points at which it is reached.
  int points = 0;
  PENTACADE_FIELDS(Rank, number, title, points)
};

struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int best_points = 0;
  PENTACADE_FIELDS(Results, wins, draws, losses, best_points)
};

/// An opponent under one rule set, and the player's record against it.
struct OpponentCard {
  Rung rung = 1;
  std::string name;
  std::string habit;
  std::optional<Level> level;
  int rating = 0;
  Results record;
  PENTACADE_FIELDS(OpponentCard, rung, name, habit, level, rating, record)
};

struct PuzzleProgress {
  Rating rating;
  /// These four are 0 until the page has fetched the rule set's puzzles.
  int solved = 0;
  int count = 0;
  int lessons_done = 0;
  int lessons = 0;
  /// The player's own that are still to be solved.
  int blunders = 0;
  PENTACADE_FIELDS(PuzzleProgress, rating, solved, count, lessons_done, lessons, blunders)
};

/// How the player stands under one rule set.
struct Ladder {
  Mode mode{};
  Rating rating;
  /// The opponent whose rating is nearest.
  Rung fits = 1;
  std::vector<OpponentCard> opponents;
  PuzzleProgress puzzles;
  PENTACADE_FIELDS(Ladder, mode, rating, fits, opponents, puzzles)
};

/// A blunder to keep as a puzzle.
struct Blunder {
  Mode mode{};
  /// Those before it, and the names of those that would have been sound.
  std::string moves;
  std::vector<std::string> answers;
  PENTACADE_FIELDS(Blunder, mode, moves, answers)
};

/// A game that has ended against a friend, as the server tells it.
struct Friendly {
  std::uint32_t seed = 0;
  Mode mode{};
  /// The player's.
  Side side{};
  std::string moves;
  std::string yellow;
  std::string blue;
  /// A bot had the player's seat at the end.
  bool by_bot = false;
  PENTACADE_FIELDS(Friendly, seed, mode, side, moves, yellow, blue, by_bot)
};

/// Keeps one of the two in the save.
struct Action {
  std::optional<Blunder> blunder;
  std::optional<Friendly> friendly;
  PENTACADE_FIELDS(Action, blunder, friendly)
};

/// A game that can be continued.
struct Unfinished {
  Mode mode{};
  /// The name of the opponent.
  std::string opponent;
  bool two_players = false;
  int moves = 0;
  /// With those that can be redone.
  int moves_known = 0;
  int yellow = 0;
  int blue = 0;
  PENTACADE_FIELDS(Unfinished, mode, opponent, two_players, moves, moves_known, yellow, blue)
};

/// A game that can be reviewed again.
struct Finished {
  Mode mode{};
  std::string moves;
  /// The names of two friends, or else empty.
  std::string yellow;
  std::string blue;
  PENTACADE_FIELDS(Finished, mode, moves, yellow, blue)
};

struct ListedGame {
  /// From 1 for the oldest.
  int number = 0;
  Finished game;
  /// Yellow's marbles at the end, and blue's.
  int first = 0;
  int second = 0;
  PENTACADE_FIELDS(ListedGame, number, game, first, second)
};

struct Menu {
  int points = 0;
  /// The number of the player's rank, and every rank.
  int rank = 1;
  std::vector<Rank> ranks;
  /// One for each rule set.
  std::vector<Ladder> ladders;
  std::optional<Unfinished> unfinished;
  std::optional<Finished> last_finished;
  /// The latest, newest first.
  std::vector<ListedGame> with_friends;
  /// The ids of entries that later ones have replaced.
  std::vector<std::string> obsolete;
  PENTACADE_FIELDS(Menu, points, rank, ranks, ladders, unfinished, last_finished, with_friends,
                   obsolete)
};

}  // namespace reversi
