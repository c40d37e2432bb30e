// After a try at a puzzle, both sides play their best on the board, to show why it wins or fails.
#pragma once

#include "games/reversi/rules/question.hpp"
#include "games/reversi/rules/state.hpp"
#include "games/reversi/view/table/table.hpp"

namespace reversi {

class Playout {
 public:
  /// `tried` is the puzzle's move, and `before` the board that it was played on.
  Playout(const State& state, const Board& before, Move tried);

  std::optional<Question> question() const;
  void tell(const Answer& answer);
  void tick(Table& table);

  const Board& board() const { return board_; }
  Square last() const { return last_; }
  /// A sentence on the best reply and what comes of it. It is whole once that is known.
  const std::string& verdict() const { return verdict_; }

 private:
  Game game_;
  std::uint32_t nodes_;
  Board board_;
  Square last_;
  int moves_left_;
  std::optional<Move> next_;
  int waited_ = 0;
  bool judged_ = false;
  std::string verdict_;
};

}  // namespace reversi
