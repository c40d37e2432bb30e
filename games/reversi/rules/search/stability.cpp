#include "games/reversi/rules/search/stability.hpp"

#include <algorithm>

#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/search/score.hpp"

namespace reversi {
namespace {

/// The squares whose line of that `step` has no empty square. `from` may take a step toward h8.
Bits on_full_lines(Bits empty, int step, Bits from) {
  Bits onward = empty;
  Bits backward = empty;
  for (int stride = step; stride < step * 8; stride *= 2) {
    onward |= (onward & from) << stride;
    backward |= (backward >> stride) & from;
    from &= from >> stride;
  }
  return ~(onward | backward);
}

Bits stable_in_othello(Position position) {
  const Bits empty = position.empty();
  const Bits across = on_full_lines(empty, 1, 0x7F7F7F7F7F7F7F7F) | ~inner_columns;
  const Bits down = on_full_lines(empty, 8, 0x00FFFFFFFFFFFFFF) | 0xFF000000000000FF;
  const Bits falling = on_full_lines(empty, 9, 0x007F7F7F7F7F7F7F) | rim;
  const Bits rising = on_full_lines(empty, 7, 0x00FEFEFEFEFEFEFE) | rim;
  // A disc is safe along a line that is full, or beside the edge or a stable disc of its own.
  // A shift that wraps lands on the rim, which is safe along that line anyway.
  Bits stable = 0;
  for (Bits before = ~stable; stable != before;) {
    before = stable;
    stable = position.other & (across | stable << 1 | stable >> 1) &
             (down | stable << 8 | stable >> 8) & (falling | stable << 9 | stable >> 9) &
             (rising | stable << 7 | stable >> 7);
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
