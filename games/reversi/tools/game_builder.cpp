#include "games/reversi/tools/game_builder.hpp"

#include <algorithm>

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

constexpr std::size_t most_name_letters = 60;
constexpr std::size_t most_quoted_letters = 20;

std::string color_name(Side side) { return side == Side::yellow ? "Black" : "White"; }

void count_discs(PastedGame& game, const Board& board) {
  game.first = count(board.yellow);
  game.second = count(board.blue);
}

void add_move(PastedGame& game, Board& board, Move move) {
  if (game.mode == Mode::fight && game.move_count > 0) game.moves += ' ';
  game.moves += move_name(game.mode, move);
  ++game.move_count;
  board = after(board, move);
}

}  // namespace

std::size_t playable(Mode mode, Board board, std::span<const Step> steps) {
  std::size_t played = 0;
  for (const Step& step : steps) {
    if (!step.is_pass) {
      const auto move = move_named(mode, board.position(), step.text);
      if (!move) break;
      board = after(board, *move);
    }
    ++played;
  }
  return played;
}

void GameBuilder::add_game(PastedGame game) {
  static_assert(most_pasted_games == 150'000);
  if (game_count_ == most_pasted_games) fail("There are too many games: the limit is 150,000.");
  game.number = static_cast<int>(++game_count_);
  if (!is_left_out_) games_.push_back(std::move(game));
}

void GameBuilder::fork(Mode mode, bool is_set_apart) {
  // A record's tags say where it ends.
  if (is_kept_ || has_failed_) return;
  forks_.push_back({.before = game_, .since = {.mode = mode}, .is_set_apart = is_set_apart});
  count_discs(forks_.back().before, board_);
}

void GameBuilder::settle_forks() {
  if (forks_.empty() || has_ended_ || has_failed_) return;
  const Fork& fork = forks_.front();
  if (forks_.size() == 1 && fork.is_set_apart) {
    add_game(fork.before);
    game_ = fork.since;
    board_ = fork.board;
    return;
  }
  fail("This may be one game or two: \"" + shortened(fork.since.moves, most_quoted_letters) +
       "\" is legal both after \"" + shortened(fork.before.moves, most_quoted_letters) +
       "\" and from the start. Put a blank line between two games, or write one game on one "
       "line, without commas.");
}

void GameBuilder::next_game() {
  settle_forks();
  forks_.clear();
  if (has_begun() || is_kept_) {
    count_discs(game_, board_);
    add_game(std::move(game_));
  }
  game_ = {};
  board_ = {};
  is_kept_ = has_moves_ = has_ended_ = has_failed_ = is_left_out_ = owes_pass_ = false;
  trusts_colors_ = true;
}

void GameBuilder::name(Side side, std::string_view name) {
  if (trimmed(name) == "?") return;
  (side == Side::yellow ? game_.first_name : game_.second_name) =
      shortened(name, most_name_letters);
}

void GameBuilder::play(const Step& step) {
  has_moves_ = true;
  if (has_failed_) return;
  if (step.is_pass && (owes_pass_ || has_ended_)) {
    owes_pass_ = false;
    return;
  }
  if (owes_pass_) trusts_colors_ = false;
  const auto move = move_named(game_.mode, board_.position(), step.text);
  if (!move || (trusts_colors_ && step.side && step.side != board_.turn)) {
    const std::string written = step.is_pass ? "a pass" : shortened(step.text, most_quoted_letters);
    const char* quote = step.is_pass ? "" : "\"";
    fail("Move " + std::to_string(game_.move_count + 1) + ", " + quote + written + quote + ", " +
         why_not(step));
    return;
  }
  for (auto fork = forks_.begin(); fork != forks_.end();) {
    const auto anew = move_named(fork->since.mode, fork->board.position(), step.text);
    if (anew) add_move(fork->since, fork->board, *anew);
    fork = anew ? fork + 1 : forks_.erase(fork);
  }
  const Side mover = board_.turn;
  add_move(game_, board_, *move);
  owes_pass_ = board_.turn == mover;
  has_ended_ = is_over(board_);
}

std::string GameBuilder::why_not(const Step& step) const {
  const Bits legal = legal_squares(board_.position());
  if (step.is_pass) {
    return "is not legal: " + square_name(first_of(legal)) + " could be played.";
  }
  const std::string_view name = step.text.substr(0, step.text.find('/'));
  const Square square = square_named(name);
  if (square == no_square) {
    const bool is_coordinate =
        name.size() > 1 && is_latin(name[0]) && end_of(name, 1, is_digit) == name.size();
    return is_coordinate ? "is off the board, which runs from a1 to h8."
                         : "is not a square. Squares run from a1 to h8; comments go in {braces}.";
  }
  if (has_ended_) return "comes after the end of the game.";
  if (trusts_colors_ && step.side && step.side != board_.turn) {
    return "is not legal: it is written as " + color_name(*step.side) + "'s, but " +
           color_name(board_.turn) + " is to move.";
  }
  if (!has(board_.position().empty(), square)) return "is not legal: that square is taken.";
  if (has(legal, square)) return "is not legal: it cannot flip that one.";
  return game_.move_count == 0 ? "is not legal: a game opens with d3, c4, f5 or e6."
                               : "is not legal: it flips nothing.";
}

void GameBuilder::check_size(int side_length) {
  if (side_length == 8) return;
  leave_out("The board's size is " + std::to_string(side_length) + "; only 8 by 8 can be read.");
}

void GameBuilder::check_start(const Board& start) {
  if (start == Board{} && game_.move_count == 0) return;
  leave_out(
      "Play begins from a position that was set up; only the usual start position can be read.");
}

void GameBuilder::check_start(std::string_view cells) {
  Board start{.yellow = 0, .blue = 0};
  Square square = 0;
  for (const char cell : cells) {
    if (is_blank(cell)) continue;
    const bool is_black = lowered(cell) == 'x' || lowered(cell) == 'b' || cell == '*';
    const bool is_white = lowered(cell) == 'o' || lowered(cell) == 'w';
    if (square == square_count) {
      if (is_white) start.turn = Side::blue;
      break;
    }
    if (is_black) start.yellow |= bit(square);
    if (is_white) start.blue |= bit(square);
    ++square;
  }
  check_start(start);
}

void GameBuilder::leave_out(const std::string& reason) {
  if (has_failed_) return;
  has_failed_ = is_left_out_ = true;
  omissions_.add(game_count_ + 1, reason);
}

void GameBuilder::fail(const std::string& problem) {
  has_failed_ = true;
  if (!problem_.empty()) return;
  problem_ = problem;
  failed_game_ = game_count_ + 1;
}

sim::Result<PastedGames> GameBuilder::finish() && {
  next_game();
  if (!problem_.empty()) {
    if (game_count_ == 1) return sim::Error{problem_};
    return sim::Error{"Game " + std::to_string(failed_game_) + ": " + problem_};
  }
  if (std::all_of(games_.begin(), games_.end(),
                  [](const PastedGame& game) { return game.move_count == 0; })) {
    if (!omissions_.empty()) return sim::Error{omissions_.first_reason()};
    return sim::Error{"No moves were found. Paste moves such as f5d6c3, or PGN, GGF, SGF or JSON."};
  }
  return PastedGames{std::move(games_), omissions_.notes()};
}

}  // namespace reversi::reader
