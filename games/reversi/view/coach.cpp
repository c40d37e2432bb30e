#include "games/reversi/view/coach.hpp"

#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

constexpr sim::Table<Mode, Tip> rule_tips{{Mode::fight, Tip::one_flip},
                                          {Mode::brawl, Tip::every_line},
                                          {Mode::classic, Tip::whole_lines}};
constexpr int few_moves = 3;

std::optional<Tip> fight_tip(const State& state, int round) {
  const Position position = state.board.position();
  const Bits own = legal_squares(position);
  const auto before = state.game.so_far().first(state.game.played - 1);
  if (board_after(before).turn == state.board.turn) return Tip::pass;
  // When a side first can take an edge, and again before the end.
  const bool first_edge = ((position.mover | position.other) & rim) == 0 && (own & rim) != 0;
  if (round == 2 || first_edge || round == 22) return Tip::control;
  if (round <= 3 || round == 9 || round == 18) return Tip::mobility;
  if (round <= 5 && static_cast<int>(all_moves(Mode::fight, position).size()) > count(own)) {
    return Tip::choose_flip;
  }
  // In the last moves everyone is short of them.
  if (count(position.empty()) <= 2 * few_moves) return std::nullopt;
  if (count(legal_squares(position.passed())) <= few_moves) return Tip::squeeze;
  if (count(own) < few_moves) return Tip::cramped;
  return std::nullopt;
}

}  // namespace

std::optional<Tip> tip_for(const State& state) {
  if (!state.first_game || state.over || !state.game.earns_points()) return std::nullopt;
  const int round = state.game.played / 2;
  if (round == 0) return Tip::place;
  if (round == 1) return rule_tips[state.game.mode];
  if (state.game.mode == Mode::fight) {
    if (const auto tip = fight_tip(state, round)) return tip;
  }
  const Position position = state.board.position();
  const bool first_corner = (position.mover & corners) == 0;
  if (first_corner && (legal_squares(position) & corners) != 0) return Tip::corners;
  return std::nullopt;
}

}  // namespace reversi
