#include "games/reversi/commands/sparring.hpp"

#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

constexpr int sparring_plies = 4;
/// In moves of mobility.
constexpr int corner_worth = 5;
constexpr int final_disc_worth = 1000;
constexpr int beyond_all_worth = 100 * final_disc_worth;

int worth_of(Mode mode, Position position, int plies, int alpha, int beta) {
  const int own = count(legal_squares(position));
  const int theirs = count(legal_squares(position.passed()));
  if (own + theirs == 0) return final_disc_worth * lead_of(position);
  if (plies == 0) {
    return own - theirs +
           corner_worth * lead_of({position.mover & corners, position.other & corners});
  }
  if (own == 0) return -worth_of(mode, position.passed(), plies, -beta, -alpha);
  for (const Move move : all_moves(mode, position)) {
    alpha = std::max(alpha, -worth_of(mode, position.after(move), plies - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

}  // namespace

Move sparring_move(const Question& question) {
  std::vector<Move> moves = all_moves(question.mode, question.position);
  sim::Random{question.seed}.shuffle(moves);
  Move best;
  int most = -beyond_all_worth;
  for (const Move move : moves) {
    const int worth = -worth_of(question.mode, question.position.after(move), sparring_plies - 1,
                                -beyond_all_worth, -most);
    if (worth <= most) continue;
    most = worth;
    best = move;
  }
  return best;
}

}  // namespace reversi
