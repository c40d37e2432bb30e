#include "games/reversi/view/scoreboard.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"
#include "games/reversi/view/words.hpp"

namespace reversi {
namespace {

Summary summary_of(const State& state) {
  Summary summary{leader_of(state.game, state.board), told_ending(state)};
  if (!state.game.earns_points() || state.pasted) return summary;
  for (const Earning& earning : earnings_of(state.game)) {
    summary.lines.push_back({std::string(earning.label), earning.count, earning.points});
    summary.points += earning.points;
  }
  return summary;
}

Control control_on(const Board& board) {
  const Position position = board.position();
  return {controller_of(board), count(position.mover & corners) != count(position.other & corners),
          std::abs(control_of(position))};
}

PuzzleCard card_of(const Game& game) {
  const Puzzle& puzzle = *game.puzzle;
  return {.moves = moves_text(game.mode, game.so_far().first(puzzle.from)),
          .title = puzzle_title(puzzle),
          .task = told_task(game),
          .rated = puzzle.rated};
}

OnlineCard card_of(const Friends& friends, const State& state) {
  if (!friends.in_match) return {.onlooking = friends.onlooking};
  return {.onlooking = friends.onlooking,
          .match_game = friends.first_game ? 2 : 1,
          .match_standing = state.over ? told_match(state) : ""};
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
  const bool aided = !state.over && !game.friends && !game.puzzle;
  Panel panel{.checkpoint = game.step,
              .mode = game.mode,
              .opponent = game.opponent,
              .level = level_at(game.opponent),
              .side = game.side,
              .two_players = game.two_players,
              .pasted = state.pasted,
              .tried_again = game.tried_again,
              .retry = game.retry,
              .yellow = side_standing(Side::yellow),
              .blue = side_standing(Side::blue),
              .turn = state.board.turn,
              .thinking = !state.over && !game.is_persons(state.board.turn),
              .moves_played = game.played,
              .moves_known = static_cast<int>(game.moves.size()),
              .rated = game.is_rated(),
              .can_undo = aided && undo_target(game),
              .can_redo = aided && redo_target(game),
              .can_hint = aided && open_squares(state) != 0,
              .squares = squares_text(state, "yb*-"),
              .transcript = transcript(game.mode, game.so_far()),
              .moves = moves_text(game.mode, game.so_far())};
  if (const auto& friends = game.friends) {
    panel.online = card_of(*friends, state);
    if (friends->clocks) {
      panel.yellow.seconds = whole_seconds(friends->clocks->ticks_left[Side::yellow]);
      panel.blue.seconds = whole_seconds(friends->clocks->ticks_left[Side::blue]);
    }
  }
  if (game.mode == Mode::fight) panel.control = control_on(state.board);
  if (game.puzzle) panel.puzzle = card_of(game);
  if (game.earns_points()) panel.points = total_of(earnings_of(game));
  if (state.over) {
    panel.outcome = outcome_for(game, state.board, game.side);
    panel.result = summary_of(state);
  }
  return panel;
}

}  // namespace reversi
