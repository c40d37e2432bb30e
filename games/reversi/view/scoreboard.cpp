#include "games/reversi/view/scoreboard.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"
#include "games/reversi/view/words.hpp"

namespace reversi {
namespace {

Summary summary_of(const State& state) {
  Summary summary{leader_of(state.board), told_ending(state)};
  if (!state.game.earns_points()) return summary;
  for (const Earning& earning : earnings_of(state.game)) {
    summary.lines.push_back({std::string(earning.label), earning.count, earning.points});
    summary.points += earning.points;
  }
  return summary;
}

}  // namespace

Bits open_squares(const State& state) {
  const bool may_play = !state.over && state.game.is_persons(state.board.turn);
  return may_play ? legal_squares(state.board.position()) : 0;
}

std::string squares_text(const State& state, std::string_view letters) {
  const std::array kinds{state.board.yellow, state.board.blue, open_squares(state)};
  std::string text(square_count, letters.back());
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (Bits left = kinds[kind]; left != 0;) text[pop(left)] = letters[kind];
  }
  return text;
}

Panel scoreboard_of(const State& state) {
  const Game& game = state.game;
  const auto side_standing = [&](Side side) {
    return Scoreboard{name_of(game, side), count(state.board.discs(side)),
                      count(legal_squares(state.board.seen_by(side)))};
  };
  const bool aided = !state.over && !game.friends;
  Panel panel{.checkpoint = game.step,
              .mode = game.mode,
              .level = game.level,
              .side = game.side,
              .two_players = game.two_players,
              .pasted = state.pasted,
              .yellow = side_standing(Side::yellow),
              .blue = side_standing(Side::blue),
              .turn = state.board.turn,
              .thinking = !state.over && !game.is_persons(state.board.turn),
              .moves_played = game.played,
              .moves_known = static_cast<int>(game.moves.size()),
              .can_undo = aided && undo_target(game),
              .can_redo = aided && redo_target(game),
              .can_hint = aided && open_squares(state) != 0,
              .squares = squares_text(state, "yb*-"),
              .transcript = transcript(game.mode, game.so_far()),
              .moves = moves_text(game.mode, game.so_far())};
  if (const auto& friends = game.friends) {
    panel.online = {friends->names[Side::yellow], friends->names[Side::blue], friends->onlooking};
  }
  if (game.earns_points()) panel.points = total_of(earnings_of(game));
  if (state.over) {
    panel.outcome = outcome_for(game.side, state.board);
    panel.result = summary_of(state);
  }
  return panel;
}

}  // namespace reversi
