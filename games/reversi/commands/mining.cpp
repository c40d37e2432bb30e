#include "games/reversi/commands/mining.hpp"

#include <set>

#include "engine/sim/random.hpp"
#include "games/reversi/commands/tournament.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/rating.hpp"
#include "games/reversi/rules/search/analysis.hpp"

namespace reversi {
namespace {

constexpr int fewest_empties = 3;
constexpr sim::Table<Mode, int> most_empties{
    {Mode::fight, 11}, {Mode::brawl, 14}, {Mode::classic, 14}};
/// The rungs that play the games, and that then try each puzzle to rate it.
constexpr Rung highest_player = 7;
constexpr int tries_a_rung = 8;

std::optional<Move> only_win(Mode mode, Position position) {
  if (count(legal_squares(position)) < 3) return std::nullopt;
  const Evaluation& evaluation = Evaluation::fitted(mode);
  const Score best = analyse(evaluation, {position}).score;
  if (marbles_of(mode, best) <= 0) return std::nullopt;
  // The margin takes in every move that scores above 0.
  const Analysis wins = analyse(evaluation, {position, unlimited, best});
  return wins.moves.size() == 1 ? std::optional(wins.moves.front().move) : std::nullopt;
}

int moves_to_a_pass(Mode mode, Board board) {
  const Side winner = board.turn;
  for (int own = 0; !is_over(board);) {
    const Side mover = board.turn;
    own += mover == winner ? 1 : 0;
    board = after(board, analyse(Evaluation::fitted(mode), {board.position()}).moves.front().move);
    if (board.turn == mover && !is_over(board)) return mover == winner ? own : 0;
  }
  return 0;
}

/// The rating of a player who would beat the ladder's opponents as often as the puzzle does.
int rating_by_tries(Mode mode, std::span<const Move> so_far, Move answer) {
  // As if one more try were half right, so that a puzzle that all miss has a finite rating.
  double missed = 0.5;
  for (Rung rung = 1; rung <= highest_player; ++rung) {
    for (int seed = 0; seed < tries_a_rung; ++seed)
      missed += move_of(mode, rung, so_far, seed) != answer ? 1 : 0;
  }
  for (int rating = 100;; rating += 10) {
    double expected = expected_score(rating - rating_of(mode, (1 + highest_player) / 2));
    for (Rung rung = 1; rung <= highest_player; ++rung)
      expected += tries_a_rung * expected_score(rating - rating_of(mode, rung));
    if (expected >= missed) return rating;
  }
}

}  // namespace

std::vector<std::string> mine_puzzles(Mode mode, int wanted) {
  std::set<std::pair<int, std::string>> found;
  sim::Random random{1};
  // Each size takes its turn, or the long ones, which are the commonest, would crowd out the rest.
  const int sizes = most_empties[mode] - fewest_empties + 1;
  while (static_cast<int>(found.size()) < wanted) {
    const int empties = fewest_empties + static_cast<int>(found.size()) % sizes;
    const Rung rung = 3 + random.below(4);
    const std::uint32_t seed = random.next();
    std::vector<Move> moves;
    Board board;
    while (!is_over(board) && count(board.position().empty()) > empties) {
      moves.push_back(move_of(mode, rung, moves, seed));
      board = after(board, moves.back());
    }
    const std::optional<Move> answer = only_win(mode, board.position());
    if (!answer) continue;
    const int rating = rating_by_tries(mode, moves, *answer);
    found.emplace(rating, line_of({moves_text(mode, moves), move_name(mode, *answer), rating,
                                   moves_to_a_pass(mode, board)}));
  }
  std::vector<std::string> lines;
  lines.reserve(found.size());
  for (const auto& [rating, line] : found) lines.push_back(line);
  return lines;
}

}  // namespace reversi
