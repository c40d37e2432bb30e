// A game in progress, what may be asked of it, and what each tick reports.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/reversi/rules/friends.hpp"
#include "games/reversi/rules/ladder.hpp"
#include "games/reversi/rules/puzzles.hpp"

namespace reversi {

/// How often the computer chose a move because of each habit.
struct Baits {
  int edges = 0;
  int greed = 0;
  int opening = 0;

  template <class Self>
  static auto& of(Self& baits, Habit habit) {
    return habit == Habit::edges   ? baits.edges
           : habit == Habit::greed ? baits.greed
                                   : baits.opening;
  }
  PENTACADE_FIELDS(Baits, edges, greed, opening)
};

/// The review that a game was begun from.
struct Retry {
  /// The whole game, as `moves_text` writes it, and how many of its moves were kept.
  std::string of;
  int from = 0;
  PENTACADE_FIELDS(Retry, of, from)
};

struct Game {
  /// A save's games are numbered from 1, and one that is pasted or practice is 0. With the seed,
  /// this is a game's key.
  int number = 0;
  std::uint32_t seed = 1;
  Mode mode{};
  Rung opponent = 1;
  /// The player's. Between two players, the side whose result is the first seat's.
  Side side{};
  bool two_players = false;
  /// It began from given moves, or from a review, and so earns nothing.
  bool tried_again = false;
  /// A move has been taken back or a hint given.
  bool assisted = false;
  /// False only for a fight that a release without this rule has stored as ended.
  bool control_decides = true;
  /// Those past `played` have been undone, and can be redone.
  std::vector<Move> moves;
  int played = 0;
  /// Counts every change. An input names it, so that a second tap does nothing.
  int step = 0;
  Baits baits;
  /// Online, where the second seat is a friend's in place of the computer's.
  std::optional<Friends> friends;
  std::optional<Retry> retry;
  /// It ends with the player's next move.
  std::optional<Puzzle> puzzle;

  std::span<const Move> so_far() const { return std::span(moves).first(played); }
  bool earns_points() const { return !two_players && !tried_again && !friends && !puzzle; }
  std::optional<Side> out_of_time() const {
    return friends ? friends->out_of_time() : std::nullopt;
  }
  bool is_rated() const { return earns_points() && !assisted; }
  bool is_persons(Side turn) const {
    return two_players || (turn == side && !(friends && friends->onlooking));
  }
  PENTACADE_FIELDS(Game, number, seed, mode, opponent, side, two_players, tried_again, assisted,
                   control_decides, moves, played, step, baits, friends, retry, puzzle)
};

struct Setup {
  Game game;
  Memory memory;
  /// A pasted game is over as it stands.
  bool pasted = false;
  /// The player has never finished a game under these rules.
  bool first_game = true;
  /// No search takes more.
  std::uint32_t most_nodes = ~std::uint32_t{0};
  PENTACADE_FIELDS(Setup, game, memory, pasted, first_game, most_nodes)
};

struct State : Setup {
  Board board;
  bool over = false;
  /// Ticks since the board last changed.
  int rested = 0;
  PENTACADE_FIELDS(State, game, memory, pasted, first_game, most_nodes, board, over, rested)
};

PENTACADE_ENUM(Wish, none, play, undo, redo, hint);

struct Input {
  Wish wish = Wish::none;
  int step = 0;
  Square square = no_square;
  /// In a fight, the disc to flip. Without one, it is the neighbour on the longest line.
  Square flip = no_square;
  std::optional<Habit> aimed_at;
  PENTACADE_FIELDS(Input, wish, step, square, flip, aimed_at)
};

PENTACADE_ENUM(EventKind, moved, passed, undone, redone, hinted, ended);

struct Event {
  EventKind kind{};
  /// Who moved, or who passed.
  Side side{};
  Move move;
};

using Events = std::vector<Event>;

State start(const Setup& setup);
/// The first input is the player's, or both players'. The second is the computer's, or a friend's.
void step(State& state, std::span<const Input> inputs, Events& events);

/// Undo and redo go from one turn of a person to another. These give the moves played by then.
std::optional<int> undo_target(const Game& game);
std::optional<int> redo_target(const Game& game);

/// The side with more corners, or else more marbles on the edge.
std::optional<Side> controller_of(const Board& board);
/// The side with more marbles. In a fight where they are level, the one in control. A side whose
/// time is up never leads.
std::optional<Side> leader_of(const Game& game, const Board& board);
/// A puzzle is won by its answer, and lost by any other move.
sim::Outcome outcome_for(const Game& game, const Board& board, Side side);

}  // namespace reversi
