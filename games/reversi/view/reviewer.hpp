// A finished game, weighed move by move from its end.
#pragma once

#include "games/reversi/rules/question.hpp"
#include "games/reversi/rules/state.hpp"
#include "games/reversi/view/messages.hpp"
#include "games/reversi/view/table/table.hpp"

namespace reversi {

/// Both scores are the mover's. Giving up discs matters less the further the game is from even.
Verdict verdict_of(Mode mode, const Answer& answer);

class Reviewer {
 public:
  explicit Reviewer(const State& state);

  std::optional<Question> question() const;
  void tell(const Answer& answer);

  /// Shows the board after that many moves.
  void go_to(int moves, Table& table);
  Markers markers() const;
  const Review& review() const { return review_; }

 private:
  int move_count() const { return static_cast<int>(moves_.size()); }

  void weigh(const Answer& answer);
  void keep_blunder(const Answer& answer);

  Game game_;
  Mode mode_;
  std::uint32_t nodes_;
  std::vector<Move> moves_;
  /// Before each move, and after the last.
  std::vector<Board> boards_;
  std::vector<Move> better_;
  /// Moves from this one on have been weighed.
  int weighed_from_;
  /// The plies of the player's blunders whose sound moves are still to be found.
  std::vector<int> unlisted_;
  std::vector<Blunder> blunders_;
  Review review_;
};

}  // namespace reversi
