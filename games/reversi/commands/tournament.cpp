#include "games/reversi/commands/tournament.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/rating.hpp"

namespace reversi {
namespace {

/// Past this rung `novice` wins nothing, and the games are slow.
constexpr Rung highest_for_novice = 7;

State state_after(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed) {
  return start({.game = {.seed = seed,
                         .mode = mode,
                         .opponent = rung,
                         .moves = {so_far.begin(), so_far.end()},
                         .played = static_cast<int>(so_far.size())}});
}

/// For `rung`. Without a `rival` rung, the other side is `novice`.
sim::Outcome game_between(Mode mode, Rung rung, std::optional<Rung> rival, std::uint32_t seed) {
  const Side own = seed % 2 == 0 ? Side::yellow : Side::blue;
  Game game{.mode = mode};
  Board board;
  for (; !is_over(board); board = after(board, game.moves.back())) {
    const std::optional<Rung> mover = board.turn == own ? rung : rival;
    game.moves.push_back(mover ? move_of(mode, *mover, game.moves, seed)
                               : novices_move(state_after(mode, rung, game.moves, seed)));
  }
  return outcome_for(game, board, own);
}

}  // namespace

Move move_of(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed) {
  return ponder(opponents_question(state_after(mode, rung, so_far, seed))).move;
}

void play_ladder(Mode mode, int games, Rung highest,
                 const std::function<void(const RungResult&)>& report) {
  int rating = rating_of(mode, 1);
  for (Rung rung = 1; rung <= highest; ++rung) {
    const auto tally = [&](std::optional<Rung> rival) {
      sim::Table<sim::Outcome, double> outcomes{};
      for (int game = 0; game < games; ++game) ++outcomes[game_between(mode, rung, rival, game)];
      return outcomes;
    };
    RungResult result{.opponent = rung, .name = std::string(opponent_at(rung).name)};
    if (rung > 1) {
      const auto outcomes = tally(rung - 1);
      const double points = outcomes[sim::Outcome::win] + outcomes[sim::Outcome::draw] / 2;
      result.score = points / games;
      // As if one more game were drawn, so that a clean sweep has a finite worth.
      rating += lead_for((points + 0.5) / (games + 1));
    }
    result.rating = rating;
    if (rung <= highest_for_novice) result.novice_wins = tally({})[sim::Outcome::loss] / games;
    report(result);
  }
}

}  // namespace reversi
