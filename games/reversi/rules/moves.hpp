// What may be played under each rule set, and what it does to the board.
#pragma once

#include <span>
#include <vector>

#include "games/reversi/rules/board.hpp"

namespace reversi {

/// The same under every rule set.
Bits legal_squares(Position position);
/// Empty where it is illegal. In a fight there is one for each flanked line, the longest first.
std::vector<Move> moves_at(Mode mode, Position position, Square square);
std::vector<Move> all_moves(Mode mode, Position position);

/// The board after a legal move. A side that cannot answer passes, so the turn may stay.
Board after(const Board& board, Move move);
/// The board after legal moves from the start.
Board board_after(std::span<const Move> moves);
/// Neither side can move.
bool is_over(const Board& board);

/// Counts the games `depth` plies on, where a pass is a ply and a finished game is a leaf.
std::uint64_t perft(Mode mode, Position position, int depth);

}  // namespace reversi
