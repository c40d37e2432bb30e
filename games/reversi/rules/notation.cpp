#include "games/reversi/rules/notation.hpp"

#include "games/reversi/rules/moves.hpp"

namespace reversi {

std::string square_name(Square square) {
  return {static_cast<char>('a' + column_of(square)), static_cast<char>('1' + row_of(square))};
}

Square square_named(std::string_view name) {
  if (name.size() != 2) return no_square;
  const int column = name[0] - (name[0] < 'a' ? 'A' : 'a');
  const int row = name[1] - '1';
  return column >= 0 && column < 8 && row >= 0 && row < 8 ? square_at(column, row) : no_square;
}

std::string move_name(Mode mode, Move move) {
  const std::string square = square_name(move.square);
  return mode == Mode::fight ? square + "/" + square_name(first_of(move.flips)) : square;
}

std::optional<Move> move_named(Mode mode, Position position, std::string_view name) {
  for (const Move move : moves_at(mode, position, square_named(name.substr(0, 2)))) {
    if (name.size() == 2) return move;
    const bool names_flip = mode == Mode::fight && name[2] == '/';
    if (names_flip && square_named(name.substr(3)) == first_of(move.flips)) return move;
  }
  return std::nullopt;
}

std::string position_text(const Board& board) {
  std::string text;
  for (Square square = 0; square < square_count; ++square)
    text += has(board.yellow, square) ? 'X' : has(board.blue, square) ? 'O' : '-';
  return text + (board.turn == Side::yellow ? " X" : " O");
}

std::string moves_text(Mode mode, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    if (mode == Mode::fight && !text.empty()) text += ' ';
    text += move_name(mode, move);
  }
  return text;
}

sim::Result<std::vector<Move>> moves_from(Mode mode, std::string_view text) {
  std::vector<Move> moves;
  Board board;
  for (auto at = text.find_first_not_of(' '); at < text.size();
       at = text.find_first_not_of(' ', at)) {
    const bool has_flip = at + 2 < text.size() && text[at + 2] == '/';
    const std::string_view name = text.substr(at, has_flip ? 5 : 2);
    const auto move = move_named(mode, board.position(), name);
    if (!move) {
      return sim::Error{"Move " + std::to_string(moves.size() + 1) + ", \"" + std::string(name) +
                        "\", is not legal."};
    }
    moves.push_back(*move);
    board = after(board, *move);
    at += name.size();
  }
  return moves;
}

std::string transcript(Mode mode, std::span<const Move> moves) {
  const std::string text = moves_text(mode, moves);
  return mode == Mode::classic ? text : std::string(sim::name_of(mode)) + ": " + text;
}

}  // namespace reversi
