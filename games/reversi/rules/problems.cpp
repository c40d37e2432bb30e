#include "games/reversi/rules/problems.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/search/analysis.hpp"

namespace reversi {
namespace {

bool is_one_of(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

std::optional<Side> side_written(char letter) {
  if (is_one_of(letter, "Xx*Bb")) return Side::yellow;
  if (is_one_of(letter, "Oo0Ww")) return Side::blue;
  return std::nullopt;
}

sim::Result<Position> problem_in(std::string_view line) {
  std::string marks;
  for (const char letter : line) {
    if (!is_one_of(letter, " \t/,\"")) marks += letter;
  }
  Board board{0, 0};
  for (Square square = 0; square < std::min<int>(square_count, marks.size()); ++square) {
    if (const auto side = side_written(marks[square])) {
      (side == Side::yellow ? board.yellow : board.blue) |= bit(square);
    } else if (!is_one_of(marks[square], "-._")) {
      return sim::Error{"square " + square_name(square) + " must be X, O or -"};
    }
  }
  std::string turn = marks.substr(std::min<std::size_t>(square_count, marks.size()));
  for (char& letter : turn) letter = static_cast<char>(letter >= 'A' ? letter | ' ' : letter);
  if (turn.size() != 1 && turn != "black" && turn != "white") {
    return sim::Error{"it has " + std::to_string(marks.size()) +
                      " marks, where 64 squares and the side to move make 65"};
  }
  const auto side = side_written(turn.front());
  if (!side) return sim::Error{"the side to move must be X or O"};
  const Position position = board.seen_by(*side);
  if (count(position.empty()) > most_solvable_empties && !is_over(board)) {
    return sim::Error{"it has " + std::to_string(count(position.empty())) +
                      " empty squares, and the limit is " + std::to_string(most_solvable_empties)};
  }
  return position;
}

}  // namespace

sim::Result<std::vector<Position>> read_problems(std::string_view text) {
  std::vector<Position> problems;
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : rest.empty() ? 0 : 1);
    line = line.substr(0, line.find_first_of(";%#"));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    const auto problem = problem_in(line);
    if (!problem) {
      return sim::Error{"Line " + std::to_string(number) + ": " + problem.error().message + "."};
    }
    problems.push_back(*problem);
  }
  if (problems.empty()) return sim::Error{"The file holds no position."};
  return problems;
}

Solution solve(Mode mode, Position position) {
  const Analysis analysis = analyse(Evaluation::fitted(mode), {position});
  Solution solution{.score = marbles_of(mode, analysis.score) / disc, .nodes = analysis.nodes};
  if (!analysis.moves.empty()) {
    solution.move = move_name(mode, analysis.moves.front().move);
  } else if (legal_squares(position.passed()) != 0) {
    solution.move = "pass";
  }
  return solution;
}

}  // namespace reversi
