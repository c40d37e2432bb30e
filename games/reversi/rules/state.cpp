#include "games/reversi/rules/state.hpp"

#include "engine/sim/lists.hpp"
#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

Clocks* clocks_of(Game& game) {
  return game.friends && game.friends->clocks ? &*game.friends->clocks : nullptr;
}

/// A clock runs for one who is away, but not while nobody is there, as when the network is down.
void run_clock(State& state, Events& events) {
  Clocks* clocks = clocks_of(state.game);
  if (clocks == nullptr || state.game.played == 0) return;
  const auto& away = state.game.friends->away;
  if ((away[Side::yellow] && away[Side::blue]) || --clocks->ticks_left[state.board.turn] > 0)
    return;
  state.over = true;
  events.push_back({EventKind::ended});
}

void play(State& state, const Input& input, Events& events) {
  Game& game = state.game;
  const Side side = state.board.turn;
  for (const Move move : moves_at(game.mode, state.board.position(), input.square)) {
    const bool chooses = game.mode == Mode::fight && input.flip != no_square;
    if (chooses && first_of(move.flips) != input.flip) continue;
    game.moves.resize(game.played++);
    game.moves.push_back(move);
    if (Clocks* clocks = clocks_of(game)) clocks->ticks_left[side] += clocks->ticks_a_move;
    if (input.aimed_at && !game.is_persons(side)) ++Baits::of(game.baits, *input.aimed_at);
    state.board = after(state.board, move);
    state.over = is_over(state.board) || game.puzzle;
    events.push_back({EventKind::moved, side, move});
    if (state.board.turn == side) events.push_back({EventKind::passed, rival_of(side)});
    if (state.over) events.push_back({EventKind::ended});
    return;
  }
}

void go_to(State& state, std::optional<int> target, EventKind kind, Events& events) {
  if (!target) return;
  state.game.played = *target;
  state.game.assisted = true;
  state.board = board_after(state.game.so_far());
  events.push_back({kind});
}

void obey(State& state, const Input& input, bool from_person, Events& events) {
  const bool has_turn = state.game.is_persons(state.board.turn) == from_person;
  if (input.wish == Wish::play && has_turn) play(state, input, events);
  if (!from_person || state.game.puzzle) return;
  if (input.wish == Wish::undo) go_to(state, undo_target(state.game), EventKind::undone, events);
  if (input.wish == Wish::redo) go_to(state, redo_target(state.game), EventKind::redone, events);
  if (input.wish == Wish::hint && has_turn) {
    state.game.assisted = true;
    events.push_back({EventKind::hinted});
  }
}

}  // namespace

State start(const Setup& setup) {
  const Board board = board_after(setup.game.so_far());
  return {setup, board, setup.pasted || is_over(board)};
}

void step(State& state, std::span<const Input> inputs, Events& events) {
  assert((state.board.yellow & state.board.blue) == 0);
  if (state.over) return;
  state.rested = std::min(state.rested + 1, 1 << 20);
  for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
    if (inputs[seat].step != state.game.step) continue;
    const std::size_t before = events.size();
    obey(state, inputs[seat], seat == 0, events);
    if (events.size() == before) continue;
    ++state.game.step;
    state.rested = 0;
    return;
  }
  run_clock(state, events);
}

std::optional<int> undo_target(const Game& game) {
  std::optional<int> target;
  Board board;
  for (int ply = 0; ply < game.played; board = after(board, game.moves[ply++])) {
    if (game.is_persons(board.turn)) target = ply;
  }
  return target;
}

std::optional<int> redo_target(const Game& game) {
  const int last = static_cast<int>(game.moves.size());
  if (game.played == last) return std::nullopt;
  Board board = board_after(game.so_far());
  int ply = game.played;
  do {
    board = after(board, game.moves[ply++]);
  } while (ply < last && !game.is_persons(board.turn));
  return ply;
}

std::optional<Side> controller_of(const Board& board) {
  const int control = control_of(board.seen_by(Side::yellow));
  if (control == 0) return std::nullopt;
  return control > 0 ? Side::yellow : Side::blue;
}

std::optional<Side> leader_of(const Game& game, const Board& board) {
  if (const auto late = game.out_of_time()) return rival_of(*late);
  const int lead = count(board.yellow) - count(board.blue);
  if (lead != 0) return lead > 0 ? Side::yellow : Side::blue;
  return game.mode == Mode::fight && game.control_decides ? controller_of(board) : std::nullopt;
}

sim::Outcome outcome_for(const Game& game, const Board& board, Side side) {
  if (game.puzzle) {
    const bool solved = sim::contains(game.puzzle->answers, game.moves.back());
    return solved ? sim::Outcome::win : sim::Outcome::loss;
  }
  const std::optional<Side> leader = leader_of(game, board);
  if (!leader) return sim::Outcome::draw;
  return *leader == side ? sim::Outcome::win : sim::Outcome::loss;
}

}  // namespace reversi
