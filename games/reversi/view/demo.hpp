// The game that plays itself behind the menu, for a few moves, and then lets the screen rest.
#pragma once

#include "games/reversi/view/table/table.hpp"

namespace reversi {

class Demo {
 public:
  /// Deals a game that is well under way.
  void begin(Table& table);
  void tick(Table& table);

 private:
  Move pick();

  Board board_;
  sim::Random random_{5};
  int moves_left_ = 0;
  int wait_ = 0;
};

}  // namespace reversi
