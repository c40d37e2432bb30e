#include "games/reversi/rules/moves.hpp"

#include <algorithm>

#include "games/reversi/rules/flanks.hpp"

namespace reversi {

Bits legal_squares(Position position) { return flanking_squares(position); }

std::vector<Move> moves_at(Mode mode, Position position, Square square) {
  if (!is_square(square) || !has(position.empty(), square)) return {};
  const Bits flanked = flanked_discs(position, square);
  if (flanked == 0) return {};
  if (mode == Mode::classic) return {{square, flanked}};
  if (mode == Mode::brawl) return {{square, flanked & neighbours[square]}};

  std::vector<Bits> lines;
  for (const auto& half : {rays[square].onward, rays[square].backward}) {
    for (const Bits ray : half) {
      if ((ray & flanked) != 0) lines.push_back(ray & flanked);
    }
  }
  std::stable_sort(lines.begin(), lines.end(), [](Bits a, Bits b) { return count(a) > count(b); });
  std::vector<Move> moves;
  moves.reserve(lines.size());
  for (const Bits line : lines) moves.push_back({square, line & neighbours[square]});
  return moves;
}

std::vector<Move> all_moves(Mode mode, Position position) {
  std::vector<Move> moves;
  for (Bits squares = legal_squares(position); squares != 0;) {
    for (const Move move : moves_at(mode, position, pop(squares))) moves.push_back(move);
  }
  return moves;
}

Board after(const Board& board, Move move) {
  assert(has(board.position().empty(), move.square));
  const Position next = board.position().after(move);
  const bool passes = legal_squares(next) == 0 && legal_squares(next.passed()) != 0;
  const Side turn = passes ? board.turn : rival_of(board.turn);
  if (board.turn == Side::yellow) return {next.other, next.mover, turn};
  return {next.mover, next.other, turn};
}

Board board_after(std::span<const Move> moves) {
  Board board;
  for (const Move move : moves) board = after(board, move);
  return board;
}

bool is_over(const Board& board) {
  return legal_squares(board.position()) == 0 && legal_squares(board.position().passed()) == 0;
}

std::uint64_t perft(Mode mode, Position position, int depth) {
  if (depth == 0) return 1;
  Bits squares = flanking_squares(position);
  if (squares == 0) {
    const bool over = flanking_squares(position.passed()) == 0;
    return over ? 1 : perft(mode, position.passed(), depth - 1);
  }
  if (depth == 1 && mode != Mode::fight) return count(squares);
  const Flipping flipping(mode);
  std::uint64_t leaves = 0;
  while (squares != 0) {
    const Square square = pop(squares);
    for (Bits left = flipping.candidates(position, square); left != 0;) {
      leaves += perft(mode, position.after({square, flipping.take(left)}), depth - 1);
    }
  }
  return leaves;
}

}  // namespace reversi
