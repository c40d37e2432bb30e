#include "games/reversi/rules/game.hpp"

#include <limits>

#include "engine/sim/settings.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

struct Asked {
  Setup setup;
  bool continues = false;
  PuzzleSource puzzle{};
};

sim::Result<Asked> asked_by(const sim::Request& request) {
  Asked asked;
  Game& game = asked.setup.game;
  game.seed = request.seed;
  game.mode = sim::named<Mode>(request.mode).value_or(Mode::fight);
  sim::Settings settings(request);
  const Level level = sim::named<Level>(request.level).value_or(Level::beginner);
  game.opponent = settings.number("opponent", 1, top_rung).value_or(rung_of[level]);
  game.side = settings.named<Side>("side").value_or(game.side);
  game.two_players = settings.one_of("players", "1, 2") == 1;
  auto moves = moves_from(game.mode, settings.text("moves").value_or(""));
  if (const auto nodes = settings.number("nodes", 1, std::numeric_limits<int>::max())) {
    asked.setup.most_nodes = *nodes;
  }
  asked.setup.pasted = settings.one_of("review", "off, on") == 1;
  asked.continues = settings.one_of("game", "new, continue") == 1;
  asked.puzzle = settings.named<PuzzleSource>("puzzle").value_or(PuzzleSource::off);
  const std::string retry_of = settings.text("retry_of").value_or("");
  if (auto error = settings.error()) return *error;
  if (!moves) return moves.error();
  game.moves = std::move(*moves);
  game.played = static_cast<int>(game.moves.size());
  if (!retry_of.empty()) {
    const auto reviewed = moves_from(game.mode, retry_of);
    if (!reviewed) return reviewed.error();
    const auto parting =
        std::mismatch(game.moves.begin(), game.moves.end(), reviewed->begin(), reviewed->end());
    game.retry = {retry_of, static_cast<int>(parting.first - game.moves.begin())};
  }
  game.tried_again = game.played > 0 || game.retry;
  game.two_players = game.two_players || asked.setup.pasted;
  return asked;
}

sim::Result<Setup> puzzle_for(const Solving& solving, const Asked& asked) {
  auto game = solving.serve(asked.puzzle, asked.setup.game);
  if (!game) return game.error();
  return Setup{.game = std::move(*game), .most_nodes = asked.setup.most_nodes};
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"reversi", "Reversi Fight", sim::names_of<Mode>(), sim::names_of<Level>(), "beginner"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  const auto asked = asked_by(request);
  if (!asked) return asked.error();
  if (asked->puzzle != PuzzleSource::off) return puzzle_for({}, *asked);
  return asked->setup;
}

std::vector<std::optional<Bot>> Rules::seats(const Setup& setup) {
  if (setup.game.two_players || setup.game.puzzle) return {std::nullopt};
  if (setup.game.friends) return {std::nullopt, std::nullopt};
  return {std::nullopt, Bot{}};
}

std::optional<sim::Outcome> Rules::outcome(const State& state, int seat) {
  if (!state.over) return std::nullopt;
  return outcome_for(state.game, state.board,
                     seat == 0 ? state.game.side : rival_of(state.game.side));
}

sim::Result<Entry> Rules::act(const Profile& profile, const Action& action) {
  if (action.friendly) return entry_of_friendly(profile, *action.friendly);
  if (action.blunder) return entry_of_blunder(*action.blunder);
  return sim::Error{"There is nothing to keep."};
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  const auto asked = asked_by(request);
  if (!asked) return asked.error();
  if (asked->puzzle != PuzzleSource::off) return puzzle_for(profile.solving, *asked);
  Setup setup = asked->setup;
  if (asked->continues) {
    const auto open = unfinished(profile);
    if (!open) return sim::Error{"That game has ended."};
    setup = {*open};
    // A step on, so that this copy stands over the stored one.
    ++setup.game.step;
  } else if (setup.pasted) {
    setup.game = as_played(profile, setup.game);
  } else {
    const int last = profile.games.empty() ? 0 : profile.games.rbegin()->second.number;
    setup.game.number = std::clamp(last, 0, std::numeric_limits<int>::max() - 1) + 1;
  }
  setup.memory = memory_of(profile, setup.game.mode, asked->continues);
  setup.first_game = !has_finished(profile, setup.game.mode);
  return setup;
}

}  // namespace reversi
