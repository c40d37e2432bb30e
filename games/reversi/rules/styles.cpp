#include "games/reversi/rules/styles.hpp"

#include <limits>

#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

constexpr Bits middle_squares = 0x00003C3C3C3C0000;
constexpr Bits long_diagonals = 0x8142241818244281;

/// The legal squares for which `cost` is least.
Bits cheapest(Position position, auto cost) {
  Bits found = 0;
  int least = std::numeric_limits<int>::max();
  for (Bits left = legal_squares(position); left != 0;) {
    const Square square = pop(left);
    const int own = cost(square);
    if (own < least) found = 0;
    least = std::min(least, own);
    if (own == least) found |= bit(square);
  }
  return found;
}

Bits nearest_to(Position position, Square aim) {
  return cheapest(position, [&](Square square) {
    const int across = column_of(square) - column_of(aim);
    const int down = row_of(square) - row_of(aim);
    return across * across + down * down;
  });
}

}  // namespace

Bits liked_squares(Style style, Position position, Square last) {
  const Bits legal = legal_squares(position);
  // Whole lines are what the eye sees, under any rules.
  const auto move_at = [&](Square square) { return moves_at(Mode::classic, position, square)[0]; };
  switch (style) {
    case Style::none: return 0;
    case Style::follows: return is_square(last) ? nearest_to(position, last) : 0;
    case Style::mirrors: return is_square(last) ? nearest_to(position, square_count - 1 - last) : 0;
    case Style::grabs:
      return cheapest(position, [&](Square square) { return -count(move_at(square).flips); });
    case Style::edges: return legal & rim;
    case Style::huddles: return legal & middle_squares;
    case Style::diagonals: return legal & long_diagonals;
    case Style::squeezes:
      return cheapest(position, [&](Square square) {
        return count(around(position.mover | bit(square)) & position.empty() & ~bit(square));
      });
    case Style::tucks:
      return cheapest(position, [&](Square square) { return count(move_at(square).flips); });
  }
  return 0;
}

}  // namespace reversi
