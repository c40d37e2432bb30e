// One fact in a save.
#pragma once

#include "games/reversi/rules/state.hpp"

namespace reversi {

/// A `game` entry is a game after one of its steps, and a `match` entry is how a game ended. A
/// `puzzle` entry is a try at one, and a `blunder` is a puzzle from the player's own game. A
/// `friendly` is a game that ended against a friend in a room.
PENTACADE_ENUM(EntryKind, game, match, puzzle, blunder, friendly);

struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  /// Games are numbered, and so are tries at puzzles.
  int number = 0;
  std::uint32_t seed = 0;
  int step = 0;
  Mode mode{};
  /// It names the opponent of an entry that has no `opponent`.
  Level level{};
  std::optional<int> opponent;
  Side side{};
  bool two_players = false;
  bool tried_again = false;
  /// Of a friendly: a bot finished it for the player.
  bool assisted = false;
  bool control_decides = false;
  /// As `moves_text` writes them. Those past `played` can be redone. Of a puzzle, those before it.
  std::string moves;
  int played = 0;
  Baits baits;
  /// Of a game that is tried again: the one that was reviewed, and the moves kept of it.
  std::optional<std::string> retry_of;
  std::optional<int> retry_from;
  /// Of a blunder: the moves that would have been sound.
  std::optional<std::vector<std::string>> answers;
  /// Of a friendly: the players' names.
  std::optional<std::string> yellow;
  std::optional<std::string> blue;
  /// Of what counts. They are stored, so that new tuning changes nobody's rank or rating.
  std::optional<sim::Outcome> outcome;
  std::optional<int> points;
  std::optional<int> rivals_rating;

  Rung rung() const { return std::clamp(opponent.value_or(rung_of[level]), 1, top_rung); }
  PENTACADE_FIELDS(Entry, id, kind, number, seed, step, mode, level, opponent, side, two_players,
                   tried_again, assisted, control_decides, moves, played, baits, retry_of,
                   retry_from, answers, yellow, blue, outcome, points, rivals_rating)
};

}  // namespace reversi
