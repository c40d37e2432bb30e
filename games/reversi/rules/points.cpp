#include "games/reversi/rules/points.hpp"

#include "games/reversi/rules/moves.hpp"

namespace reversi {

sim::Table<Side, SideStats> deeds_in(std::span<const Move> moves) {
  sim::Table<Side, SideStats> deeds;
  Board board;
  for (const Move move : moves) {
    const Side side = board.turn;
    board = after(board, move);
    deeds[side].captured += count(move.flips);
    deeds[side].passes_forced += board.turn == side ? 1 : 0;
  }
  return deeds;
}

int points_for(const Game& game, Side mover, Move move) {
  const int gain = count(move.flips) * points_a_capture[game.mode];
  return mover == game.side ? gain : -gain / 2;
}

std::vector<Earning> earnings_of(const Game& game) {
  const auto deeds = deeds_in(game.so_far());
  const SideStats own = deeds[game.side];
  const int lost = deeds[rival_of(game.side)].captured;
  const int each = points_a_capture[game.mode];
  std::vector<Earning> lines{{"Captured", own.captured, own.captured * each},
                             {"Taken from you", lost, -lost * each / 2}};
  const auto add = [&](std::string_view label, int count, int points) {
    if (points != 0) lines.push_back({label, count, points});
  };
  add("Passes forced", own.passes_forced, own.passes_forced * points_a_forced_pass);
  const Board board = board_after(game.so_far());
  if (!is_over(board)) return lines;

  const Bits held = board.discs(game.side);
  add("Marbles held", count(held), count(held) * points_a_disc_held);
  add("Corners", count(held & corners), count(held & corners) * points_a_corner);
  const std::optional<Side> winner = leader_of(game, board);
  const int prize = opponent_at(game.opponent).points_a_win;
  if (winner == game.side) add("Win", 0, prize);
  if (!winner) add("Draw", 0, prize / 4);
  if (game.assisted) add("Halved for hint or undo", 0, -std::max(0, total_of(lines)) / 2);
  add("Never below zero", 0, std::max(0, -total_of(lines)));
  return lines;
}

int total_of(std::span<const Earning> earnings) {
  int total = 0;
  for (const Earning& earning : earnings) total += earning.points;
  return total;
}

}  // namespace reversi
