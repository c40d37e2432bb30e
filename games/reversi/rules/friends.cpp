#include "games/reversi/rules/friends.hpp"

namespace reversi {

MatchScore match_score(const Friends& friends, const Board& board, std::optional<Side> winner) {
  MatchScore score = friends.first_game.value_or(MatchScore{});
  for (const Side side : sim::all_of<Side>) {
    score.half_points[side] += !winner ? 1 : winner == side ? 2 : 0;
    // Or the first game's winner could keep the second close by letting the clock run out.
    const int on_time = winner == side ? square_count : 0;
    score.marbles[side] += friends.out_of_time() ? on_time : count(board.discs(side));
  }
  return score;
}

std::optional<Side> match_leader(const MatchScore& score) {
  const auto of = [&](Side side) {
    return std::pair(score.half_points[side], score.marbles[side]);
  };
  if (of(Side::yellow) == of(Side::blue)) return std::nullopt;
  return of(Side::yellow) > of(Side::blue) ? Side::yellow : Side::blue;
}

}  // namespace reversi
