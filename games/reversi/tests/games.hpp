// Games and positions for the tests, and a slow, obvious reading of the rules to hold ours against.
#pragma once

#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {

inline Bits squares(std::string_view names) {
  Bits bits = 0;
  for (std::size_t at = 0; at < names.size(); at += 3)
    bits |= bit(square_named(names.substr(at, 2)));
  return bits;
}

/// Random moves until no more than `empties` squares are left, or the game ends.
inline std::vector<Move> random_game(Mode mode, std::uint32_t seed, int empties = 0) {
  sim::Random random{seed};
  std::vector<Move> game;
  for (Board board; !is_over(board) && count(board.position().empty()) > empties;) {
    const std::vector<Move> moves = all_moves(mode, board.position());
    game.push_back(moves[random.below(static_cast<int>(moves.size()))]);
    board = after(board, game.back());
  }
  return game;
}

inline Position random_position(Mode mode, std::uint32_t seed, int empties) {
  return board_after(random_game(mode, seed, empties)).position();
}

/// A random game up to and with the first move that makes `passer` pass.
inline std::vector<Move> game_to_a_pass(Mode mode, Side passer) {
  for (std::uint32_t seed = 0;; ++seed) {
    std::vector<Move> moves;
    Board board;
    for (const Move move : random_game(mode, seed)) {
      const Side mover = board.turn;
      moves.push_back(move);
      board = after(board, move);
      if (board.turn == mover && mover != passer) return moves;
    }
  }
}

/// A whole fight that ends 32–32, with one side holding more corners.
inline std::vector<Move> fight_won_on_control() {
  for (std::uint32_t seed = 0;; ++seed) {
    std::vector<Move> moves = random_game(Mode::fight, seed);
    const Board end = board_after(moves);
    if (count(end.yellow) == 32 && count(end.blue) == 32 && count(end.yellow & corners) == 3)
      return moves;
  }
}

/// Walks out from the square, one step at a time.
inline std::vector<Move> walked_moves(Mode mode, Position position, Square square) {
  std::vector<Move> moves;
  for (int way = 0; way < 9 && has(position.empty(), square); ++way) {
    Bits line = 0;
    Bits first = 0;
    for (int far = 1; way != 4; ++far) {
      const int column = column_of(square) + (way % 3 - 1) * far;
      const int row = row_of(square) + (way / 3 - 1) * far;
      if (column < 0 || column > 7 || row < 0 || row > 7) break;
      const Square next = square_at(column, row);
      if (has(position.mover, next) && line != 0) {
        if (mode == Mode::fight || moves.empty()) moves.push_back({square});
        moves.back().flips |= mode == Mode::classic ? line : first;
      }
      if (!has(position.other, next)) break;
      line |= bit(next);
      if (far == 1) first = line;
    }
  }
  return moves;
}

}  // namespace reversi
