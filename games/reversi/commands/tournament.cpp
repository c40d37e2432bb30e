#include "games/reversi/commands/tournament.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/rating.hpp"

namespace reversi {
namespace {

State state_after(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed) {
  return start({.game = {.seed = seed,
                         .mode = mode,
                         .opponent = rung,
                         .moves = {so_far.begin(), so_far.end()},
                         .played = static_cast<int>(so_far.size())}});
}

/// For `rung`, which plays `own`. Without a `rival` rung, the other side is `novice`.
sim::Outcome game_between(Mode mode, Rung rung, Side own, std::optional<Rung> rival,
                          std::uint32_t seed) {
  Game game{.mode = mode};
  Board board;
  for (; !is_over(board); board = after(board, game.moves.back())) {
    if (rival) {
      game.moves.push_back(move_of(mode, board.turn == own ? rung : *rival, game.moves, seed));
      continue;
    }
    // As in the game, it plays against the habits that it sees in `novice`.
    State state = state_after(mode, rung, game.moves, seed);
    state.game.side = rival_of(own);
    const std::optional<Question> question = question_of(Bot{}, state);
    game.moves.push_back(question ? ponder(*question).move : novices_move(state));
  }
  return outcome_for(game, board, own);
}

}  // namespace

Move move_of(Mode mode, Rung rung, std::span<const Move> so_far, std::uint32_t seed) {
  return ponder(opponents_question(state_after(mode, rung, so_far, seed))).move;
}

void play_ladder(Mode mode, int games, Rung lowest, Rung highest,
                 const std::function<void(const RungResult&)>& report) {
  int rating = rating_of(mode, std::max(1, lowest - 1));
  for (Rung rung = lowest; rung <= highest; ++rung) {
    const auto tally = [&](std::optional<Rung> rival) {
      sim::Table<sim::Outcome, double> outcomes{};
      for (int game = 0; game < games; ++game) {
        const Side own = game % 2 == 0 || rival == rung ? Side::yellow : Side::blue;
        ++outcomes[game_between(mode, rung, own, rival, game)];
      }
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
    if (rung < top_rung) {
      result.novice_wins = tally({})[sim::Outcome::loss] / games;
      const auto yellows = tally(rung);
      result.yellow_wins = yellows[sim::Outcome::win] / games;
      result.blue_wins = yellows[sim::Outcome::loss] / games;
    }
    report(result);
  }
}

}  // namespace reversi
