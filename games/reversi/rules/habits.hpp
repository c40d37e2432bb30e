// What the computer notices in a player's moves, and the replies that it then expects.
#pragma once

#include <span>
#include <vector>

#include "games/reversi/rules/names.hpp"

namespace reversi {

/// How often a kind of move was taken where there was a choice.
struct Tendency {
  int chances = 0;
  int taken = 0;
  /// How many a player who chose at random would have taken, in hundredths.
  int by_chance = 0;

  bool is_habit() const;
  PENTACADE_FIELDS(Tendency, chances, taken, by_chance)
};

/// An early move that the player has made in earlier games.
struct OpeningHabit {
  Position position;
  Move move;
  int games = 0;
  PENTACADE_FIELDS(OpeningHabit, position, move, games)
};

struct Memory {
  Tendency edges;
  Tendency greed;
  std::vector<OpeningHabit> customs;
  PENTACADE_FIELDS(Memory, edges, greed, customs)
};

/// Takes in an earlier game.
void remember(Memory& memory, Mode mode, Side player, std::span<const Move> moves);

struct Noticed {
  Tendency edges;
  Tendency greed;
  /// The player's first moves, for as long as they were those of earlier games.
  std::vector<Move> opening;
  /// In how many earlier games the last of them was played.
  int opening_games = 0;

  bool has(Habit habit) const;
};

/// Of earlier games and this one so far.
Noticed notice(const Memory& memory, Mode mode, Side player, std::span<const Move> moves);

struct Expectation {
  bool edges = false;
  bool greed = false;
  std::vector<OpeningHabit> customs;

  bool any() const { return edges || greed || !customs.empty(); }
  PENTACADE_FIELDS(Expectation, edges, greed, customs)
};

/// Of the player's next move, with the computer to move after `moves`.
Expectation expect(const Memory& memory, Mode mode, Side player, std::span<const Move> moves);

struct Foreseen {
  std::optional<Habit> habit;
  std::vector<Move> replies;
};

/// With the player to move. There is no habit where none of them decides the move.
Foreseen foresee(Mode mode, const Expectation& expectation, Position position);

}  // namespace reversi
