#include "games/reversi/rules/game.hpp"

#include <limits>

#include "engine/sim/settings.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

struct Asked {
  Setup setup;
  bool continues = false;
};

sim::Result<Asked> asked_by(const sim::Request& request) {
  Asked asked;
  Game& game = asked.setup.game;
  game.seed = request.seed;
  game.mode = sim::named<Mode>(request.mode).value_or(Mode::fight);
  game.level = sim::named<Level>(request.level).value_or(Level::beginner);
  sim::Settings settings(request);
  game.side = settings.named<Side>("side").value_or(game.side);
  game.two_players = settings.one_of("players", "1, 2") == 1;
  auto moves = moves_from(game.mode, settings.text("moves").value_or(""));
  if (const auto nodes = settings.number("nodes", 1, std::numeric_limits<int>::max())) {
    asked.setup.most_nodes = *nodes;
  }
  asked.setup.pasted = settings.one_of("review", "off, on") == 1;
  asked.continues = settings.one_of("game", "new, continue") == 1;
  if (auto error = settings.error()) return *error;
  if (!moves) return moves.error();
  game.moves = std::move(*moves);
  game.played = static_cast<int>(game.moves.size());
  game.tried_again = game.played > 0;
  game.two_players = game.two_players || asked.setup.pasted;
  return asked;
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"reversi", "Reversi Fight", sim::names_of<Mode>(), sim::names_of<Level>(), "beginner"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  const auto asked = asked_by(request);
  if (!asked) return asked.error();
  return asked->setup;
}

std::vector<std::optional<Bot>> Rules::seats(const Setup& setup) {
  if (setup.game.two_players) return {std::nullopt};
  if (setup.game.friends) return {std::nullopt, std::nullopt};
  return {std::nullopt, Bot{}};
}

std::optional<sim::Outcome> Rules::outcome(const State& state, int seat) {
  if (!state.over) return std::nullopt;
  return outcome_for(seat == 0 ? state.game.side : rival_of(state.game.side), state.board);
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  const auto asked = asked_by(request);
  if (!asked) return asked.error();
  Setup setup = asked->setup;
  if (asked->continues) {
    const auto open = unfinished(profile);
    if (!open) return sim::Error{"That game has ended."};
    setup = {*open};
    // A step on, so that this copy stands over the stored one.
    ++setup.game.step;
  } else if (!setup.pasted) {
    const int last = profile.games.empty() ? 0 : profile.games.rbegin()->second.number;
    setup.game.number = std::clamp(last, 0, std::numeric_limits<int>::max() - 1) + 1;
  }
  setup.memory = memory_of(profile, setup.game.mode, asked->continues);
  setup.first_game = !has_finished(profile, setup.game.mode);
  return setup;
}

}  // namespace reversi
