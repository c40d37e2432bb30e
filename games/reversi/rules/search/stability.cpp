#include "games/reversi/rules/search/stability.hpp"

#include <algorithm>

#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/search/score.hpp"

namespace reversi {
namespace {

/// The whole lines through each square: its row and column, then its diagonals.
const auto lines_through = [] {
  std::array<std::array<TwoBoards, 2>, square_count> all{};
  for (Square square = 0; square < square_count; ++square) {
    const auto line = [&](int way) {
      return rays[square].onward[way] | rays[square].backward[way];
    };
    all[square] = {TwoBoards{line(0), line(1)}, TwoBoards{line(2), line(3)}};
  }
  return all;
}();

Bits stable_in_othello(Position position) {
  TwoBoards open_straight{};
  TwoBoards open_slanting{};
  for (Bits empty = position.empty(); empty != 0;) {
    const auto& lines = lines_through[pop(empty)];
    open_straight |= lines[0];
    open_slanting |= lines[1];
  }
  const Bits across = ~(open_straight[0] & inner_columns);
  const Bits down = ~open_straight[1] | 0xFF000000000000FF;
  const Bits falling = ~open_slanting[0] | rim;
  const Bits rising = ~open_slanting[1] | rim;
  // A disc is safe along a line that is full, or beside the edge or a stable disc of its own.
  // A shift that wraps lands on the rim, which is safe along that line anyway.
  const auto grown = [&](Bits stable) {
    return position.other & (across | stable << 1 | stable >> 1) &
           (down | stable << 8 | stable >> 8) & (falling | stable << 9 | stable >> 9) &
           (rising | stable << 7 | stable >> 7);
  };
  // The first steps are nearly always needed, and cost less than asking.
  Bits before = grown(grown(grown(0)));
  Bits stable = grown(before);
  while (stable != before) {
    before = grown(stable);
    stable = grown(before);
  }
  return stable;
}

}  // namespace

Bits stable_discs(Mode mode, Position position) {
  if (mode == Mode::classic) return stable_in_othello(position);
  // Only a new disc's neighbours flip.
  return position.other & (corners | ~around(position.empty()));
}

int worth_ceiling(Mode mode, Position position) {
  const int ceiling = square_count - 2 * count(stable_discs(mode, position));
  if (mode != Mode::fight) return ceiling;
  const int lead = std::min(ceiling, lead_of(position) + 3 * count(position.empty()));
  return lead + (lead < 0 ? -winners_bonus : winners_bonus);
}

}  // namespace reversi
