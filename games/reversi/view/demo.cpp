#include "games/reversi/view/demo.hpp"

#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

constexpr int moves_dealt = 22;
constexpr int moves_shown = 6;
constexpr int ticks_a_move = sim::ticks(1.5F);

}  // namespace

Move Demo::pick() {
  const std::vector<Move> moves = all_moves(Mode::classic, board_.position());
  return random_.pick(moves);
}

void Demo::begin(Table& table) {
  board_ = {};
  for (int move = 0; move < moves_dealt && !is_over(board_); ++move) board_ = after(board_, pick());
  table.deal(board_);
  moves_left_ = moves_shown;
  wait_ = ticks_a_move;
}

void Demo::tick(Table& table) {
  if (moves_left_ == 0 || --wait_ > 0 || is_over(board_)) return;
  --moves_left_;
  const Move move = pick();
  table.play(board_.turn, move, 0, true);
  board_ = after(board_, move);
  wait_ = ticks_a_move;
}

}  // namespace reversi
