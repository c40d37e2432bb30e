// Plays written moves into a list of games, and words the first thing that is wrong with them.
#pragma once

#include <optional>
#include <span>

#include "games/reversi/tools/omissions.hpp"
#include "games/reversi/tools/transcripts.hpp"

namespace reversi::reader {

/// A move as it is written.
struct Step {
  /// "f5", "f5/e5", or whatever stands where a move should.
  std::string_view text;
  bool is_pass = false;
  /// Whose it is said to be.
  std::optional<Side> side;
};

/// How many of these steps can be played in turn from that board. Passes always count.
std::size_t playable(Mode mode, Board board, std::span<const Step> steps);

class GameBuilder {
 public:
  /// What follows belongs to another game. One that has no moves is dropped, unless it is kept.
  void next_game();
  /// The present game counts even without moves, as a record's does.
  void keep() { is_kept_ = true; }

  /// What follows may begin another game under these rules, though it is played as part of this
  /// one. If that reading is still legal when the game stops, unfinished, it is taken where the
  /// text sets it apart, and otherwise the game fails as ambiguous.
  void fork(Mode mode, bool is_set_apart);

  void set_mode(Mode mode) { game_.mode = mode; }
  void name(Side side, std::string_view name);
  void play(const Step& step);

  /// Each of these leaves the game out unless it describes the usual board or start.
  void check_size(int side_length);
  void check_start(const Board& start);
  /// 64 cells or more of `X` or `*`, `O`, and `-` or `.`; then perhaps the side to move.
  void check_start(std::string_view cells);
  /// The rest of this game is passed over, and the others are still read.
  void leave_out(const std::string& reason);
  /// Only the first problem is reported. It reads on from "Game 2: ".
  void fail(const std::string& problem);

  Mode mode() const { return game_.mode; }
  const Board& board() const { return board_; }
  /// Some move has been written, legal or not.
  bool has_moves() const { return has_moves_; }
  bool has_begun() const { return has_moves_ || has_failed_; }
  bool has_ended() const { return has_ended_ && !has_failed_; }
  bool has_failed() const { return has_failed_; }
  bool is_left_out() const { return is_left_out_; }
  bool has_fork() const { return !forks_.empty(); }
  int move_count() const { return game_.move_count; }
  /// Of those before the present one, left out or not.
  std::size_t game_count() const { return game_count_; }
  /// Nothing further in the text can change the answer.
  bool is_settled() const { return !problem_.empty() && game_count_ > 0 && has_begun(); }

  sim::Result<PastedGames> finish() &&;

 private:
  /// The present game's moves, read as two games.
  struct Fork {
    PastedGame before;
    PastedGame since;
    Board board;
    bool is_set_apart = false;
  };

  std::string why_not(const Step& step) const;
  void settle_forks();
  void add_game(PastedGame game);

  std::vector<PastedGame> games_;
  std::size_t game_count_ = 0;
  Omissions omissions_;
  PastedGame game_;
  Board board_;
  std::vector<Fork> forks_;
  bool is_kept_ = false;
  bool has_moves_ = false;
  bool has_ended_ = false;
  /// Its further moves are not played. This holds too for a game that is left out.
  bool has_failed_ = false;
  bool is_left_out_ = false;
  /// A side has just had to pass, and the text has not said so.
  bool owes_pass_ = false;
  /// Writers that leave passes out often go on alternating the colours regardless.
  bool trusts_colors_ = true;
  std::string problem_;
  std::size_t failed_game_ = 0;
};

}  // namespace reversi::reader
