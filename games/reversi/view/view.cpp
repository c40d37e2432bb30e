#include "games/reversi/view/view.hpp"

#include "engine/sim/archive.hpp"
#include "games/reversi/rules/levels.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"
#include "games/reversi/sound/sounds.hpp"
#include "games/reversi/view/coach.hpp"
#include "games/reversi/view/scoreboard.hpp"
#include "games/reversi/view/words.hpp"

namespace reversi {
namespace {

constexpr int move_buzz_ms = 20;
constexpr std::size_t news_kept = 4;
/// From the last move: its marbles settle, the winner's celebrate, and the result appears.
constexpr int fanfare_tick = sim::ticks(0.8F);
constexpr int result_tick = sim::ticks(2.4F);
constexpr int puzzles_result_tick = sim::ticks(0.9F);

int result_tick_of(const Game& game) { return game.puzzle ? puzzles_result_tick : result_tick; }

Board puzzles_board(const Game& game) {
  return board_after(game.so_far().first(game.puzzle->from));
}

}  // namespace

void View::begin(const State& state) {
  session_ = Session{};
  take_in(state);
  table_.deal(state.board);
  effects_.speaker.play(Sound::deal);
  if (state.over) session_->finale.start(result_tick);
}

void View::backdrop(const std::string& /*level*/) {
  session_.reset();
  demo_.begin(table_);
}

void View::take_in(const State& state) {
  Session& now = *session_;
  now.state = state;
  now.standing = scoreboard_of(state);
  now.hinting = false;
  now.hint = {};
  const bool persons_turn = open_squares(state) != 0;
  now.hand.face(state.game.mode,
                persons_turn ? std::optional(state.board.position()) : std::nullopt);
  // A lesson stays up through the computer's turn, to be read at leisure.
  if (persons_turn || state.over) now.tip = tip_for(state);
}

void View::announce(NewsKind kind, Side side, const std::string& sentence,
                    const std::string& more) {
  std::vector<News>& news = session_->news;
  news.push_back({news.empty() ? 1 : news.back().serial + 1, kind, side,
                  sentence.substr(0, sentence.size() - 1),
                  more.empty() ? sentence : sentence + " " + more});
  if (news.size() > news_kept) news.erase(news.begin());
}

void View::wish(Wish wish) {
  const bool repeats_hint = wish == Wish::hint && !panel(session_->state, 0).can_hint;
  if (session_->wish.wish != Wish::none || repeats_hint) return;
  session_->wish = {wish, session_->state.game.step};
}

void View::carry_out(const std::optional<Tap>& tap) {
  if (!tap || session_->wish.wish != Wish::none) return;
  const State& state = session_->state;
  if (tap->move) {
    session_->wish = {Wish::play, state.game.step, tap->square, first_of(tap->move->flips)};
  } else {
    table_.refuse(tap->square);
    announce(NewsKind::refusal, state.board.turn, told_refusal(state.board, tap->square));
  }
}

void View::review(const Command& command) {
  Session& now = *session_;
  if (!now.state.over || now.state.game.puzzle) return;
  now.finale.reset();
  now.finale.start(result_tick);
  now.reviewing = command.kind == CommandKind::review;
  if (!now.reviewer && now.reviewing) now.reviewer.emplace(now.state);
  if (now.reviewer) now.reviewer->go_to(now.reviewing ? command.index : square_count, table_);
}

void View::play_out(Move tried) {
  session_->playout.emplace(session_->state, puzzles_board(session_->state.game), tried);
}

void View::show_answer() {
  if (!session_->playout) return;
  const Game& game = session_->state.game;
  const Move answer = game.puzzle->answers.front();
  table_.rearrange(puzzles_board(game));
  table_.play(game.side, answer, 0, false);
  play_out(answer);
  session_->shows_answer = true;
}

void View::command(int /*seat*/, const Command& command) {
  if (command.kind == CommandKind::window) table_.fit(command.window.value_or(scene::Window{}));
  if (!session_) return;
  Hand& hand = session_->hand;
  const auto at = table_.tile_under({command.x, command.y});
  switch (command.kind) {
    case CommandKind::point: return hand.point(at);
    case CommandKind::press: return hand.press(at);
    case CommandKind::release: return carry_out(hand.release(at));
    case CommandKind::leave: return hand.leave();
    case CommandKind::cursor: return hand.put_cursor(command.index);
    case CommandKind::place: return carry_out(hand.tap(command.index));
    case CommandKind::other_flip: return hand.next_flip();
    case CommandKind::undo: return wish(Wish::undo);
    case CommandKind::redo: return wish(Wish::redo);
    case CommandKind::hint: return wish(Wish::hint);
    case CommandKind::review:
    case CommandKind::close_review: return review(command);
    case CommandKind::answer: return show_answer();
    case CommandKind::none:
    case CommandKind::window: return;
  }
}

Input View::controls(int /*seat*/, const cabinet::Devices& devices, const State& /*state*/) {
  const auto pressed = [&](Button button) { return devices.was_pressed(static_cast<int>(button)); };
  Hand& hand = session_->hand;
  hand.steer(devices.move);
  if (pressed(Button::other_flip)) hand.next_flip();
  if (pressed(Button::place)) carry_out(hand.tap_cursor());
  if (pressed(Button::undo)) wish(Wish::undo);
  if (pressed(Button::redo)) wish(Wish::redo);
  if (pressed(Button::hint)) wish(Wish::hint);
  return session_->wish;
}

void View::react(const Event& event) {
  const State& state = session_->state;
  const Game& game = state.game;
  switch (event.kind) {
    case EventKind::moved: {
      const int points = game.earns_points() ? points_for(game, event.side, event.move) : 0;
      table_.play(event.side, event.move, points, false);
      if (game.is_persons(event.side)) effects_.speaker.buzz(move_buzz_ms);
      return announce(NewsKind::move, event.side, told_move(state, event.side, event.move),
                      told_standing(state));
    }
    case EventKind::passed:
      table_.pass(event.side, game.two_players || event.side != game.side);
      return announce(NewsKind::pass, event.side, told_pass(state, event.side));
    case EventKind::undone:
    case EventKind::redone: {
      const bool back = event.kind == EventKind::undone;
      table_.rearrange(state.board);
      effects_.speaker.play(Sound::undo, {.pitch = back ? 1 : 1.25F});
      return announce(back ? NewsKind::undo : NewsKind::redo, state.board.turn,
                      back ? "Undone." : "Redone.", told_standing(state));
    }
    case EventKind::hinted: session_->hinting = true; return;
    case EventKind::ended:
      if (game.puzzle) return play_out(game.moves.back());
      return announce(NewsKind::end, state.board.turn, "Game over.", told_ending(state));
  }
}

void View::follow(const State& state, std::span<const Event> events, cabinet::Pace& /*pace*/) {
  session_->wish = {};
  if (!events.empty()) take_in(state);
  // A clock runs, and a seat passes to a bot and back, with no event.
  const auto& friends = state.game.friends;
  if (friends && sim::archive(friends) != sim::archive(session_->state.game.friends)) {
    session_->state = state;
    session_->standing = scoreboard_of(state);
  }
  for (const Event& event : events) react(event);
}

void View::finale() {
  const State& state = session_->state;
  if (state.game.puzzle) {
    const bool solved = outcome_for(state.game, state.board, state.game.side) == sim::Outcome::win;
    return effects_.speaker.play(solved ? Sound::win : Sound::loss, {.variety = 0});
  }
  const std::optional<Side> winner = leader_of(state.game, state.board);
  table_.celebrate(winner);
  const bool lost =
      winner && !state.game.is_persons(*winner) && state.game.is_persons(rival_of(*winner));
  const Sound decided = lost ? Sound::loss : Sound::win;
  effects_.speaker.play(winner ? decided : Sound::draw, {.variety = 0});
}

Markers View::markers() const {
  if (!session_) return {};
  const Session& now = *session_;
  if (now.reviewing) return now.reviewer->markers();
  if (now.playout) return {.last = now.playout->last()};
  const Game& game = now.state.game;
  Markers markers{.side = now.state.board.turn,
                  .legal = open_squares(now.state),
                  .preview = now.hand.preview().value_or(Move{}),
                  .cursor = now.state.over ? no_square : now.hand.cursor(),
                  .last = game.played > 0 ? game.so_far().back().square : no_square,
                  .advice = now.hint};
  if (markers.preview.square == no_square) return markers;
  for (const Move move : now.hand.choices()) markers.other_flips |= move.flips;
  markers.other_flips ^= markers.preview.flips;
  return markers;
}

void View::animate() {
  if (!session_) {
    demo_.tick(table_);
  } else {
    if (session_->state.over) {
      session_->finale.start();
      session_->finale.tick();
      if (session_->finale.ticks() == fanfare_tick) finale();
      if (session_->playout) session_->playout->tick(table_);
    }
  }
  table_.mark(markers());
  table_.animate();
}

void View::draw(const State* /*state*/, float blend) {
  effects_.frame.music = static_cast<int>(Sound::lofi);
  table_.draw(blend);
  effects_.frame.moved = stillness_.moved(effects_.frame);
}

std::optional<Question> View::question() const {
  if (!session_) return std::nullopt;
  if (session_->hinting) return plain_question(session_->state, hint_nodes);
  if (session_->playout) return session_->playout->question();
  return session_->reviewer ? session_->reviewer->question() : std::nullopt;
}

void View::tell(const Answer& answer) {
  if (session_->playout) return session_->playout->tell(answer);
  if (!std::exchange(session_->hinting, false)) return session_->reviewer->tell(answer);
  session_->hint = answer.move;
  session_->hand.favour(answer.move);
  effects_.speaker.play(Sound::hint);
  announce(NewsKind::hint, session_->state.board.turn, told_hint(answer.move));
}

Panel View::panel(const State& state, int /*seat*/) const {
  const Session& now = *session_;
  Panel panel = now.standing;
  if (now.finale.ticks() < result_tick_of(state.game)) panel.result.reset();
  panel.can_hint = panel.can_hint && !now.hinting && now.hint.square == no_square;
  panel.hinting = now.hinting;
  panel.cursor = now.hand.cursor();
  panel.preview = told_preview(state, now.hand);
  panel.news = now.news;
  panel.tip = now.tip;
  if (now.playout) {
    panel.puzzle->verdict = now.playout->verdict();
    panel.puzzle->shows_answer = now.shows_answer;
    panel.yellow.discs = count(now.playout->board().yellow);
    panel.blue.discs = count(now.playout->board().blue);
  }
  if (now.reviewing) panel.review = now.reviewer->review();
  return panel;
}

scene::Vec3 View::player(const State& /*state*/) const {
  const Square cursor = session_->hand.cursor();
  return cursor != no_square ? Table::place_of(cursor) : scene::Vec3{};
}

Probe View::probe(const State& state) const {
  const Game& game = state.game;
  Probe probe{.board = squares_text(state, "XO--"),
              .turn = state.board.turn,
              .transcript = transcript(game.mode, game.so_far())};
  for (const Move move : all_moves(game.mode, state.board.position())) {
    if (has(open_squares(state), move.square)) probe.legal.push_back(move_name(game.mode, move));
  }
  for (Square square = 0; square < square_count; ++square) {
    const scene::Vec2 pixel = table_.pixel_of(square);
    probe.tiles.push_back({pixel.x, pixel.y});
  }
  return probe;
}

}  // namespace reversi
