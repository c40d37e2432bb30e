#include "games/reversi/rules/game.hpp"

#include <limits>

#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

/// Whether a setting with two values has the second.
sim::Result<bool> is_second(const sim::Setting& setting, const std::string& first,
                            const std::string& second) {
  if (setting.value == first || setting.value == second) return setting.value == second;
  return sim::Error{setting.key + " must be " + first + " or " + second + ", not \"" +
                    setting.value + "\"."};
}

struct Asked {
  Setup setup;
  bool continues = false;
};

std::optional<sim::Error> apply(const sim::Setting& setting, Asked& asked) {
  Game& game = asked.setup.game;
  const auto choose = [&](const char* first, const char* second, bool& chosen) {
    const auto answer = is_second(setting, first, second);
    if (answer) chosen = *answer;
    return answer ? std::nullopt : std::optional(answer.error());
  };
  if (setting.key == "players") return choose("1", "2", game.two_players);
  if (setting.key == "review") return choose("off", "on", asked.setup.pasted);
  if (setting.key == "game") return choose("new", "continue", asked.continues);
  if (setting.key == "side") {
    const auto blue = is_second(setting, "yellow", "blue");
    if (!blue) return blue.error();
    game.side = *blue ? Side::blue : Side::yellow;
  } else if (setting.key == "moves") {
    auto moves = moves_from(game.mode, setting.value);
    if (!moves) return moves.error();
    game.moves = std::move(*moves);
  } else if (setting.key == "nodes") {
    const auto nodes = sim::whole_number(setting, 1, std::numeric_limits<int>::max());
    if (!nodes) return nodes.error();
    asked.setup.most_nodes = *nodes;
  } else {
    return sim::Error{"reversi has no setting \"" + setting.key +
                      "\". It has side, players, moves, nodes, review and game."};
  }
  return std::nullopt;
}

sim::Result<Asked> asked_by(const sim::Request& request) {
  Asked asked;
  Game& game = asked.setup.game;
  game.seed = request.seed;
  game.mode = sim::named<Mode>(request.mode).value_or(Mode::fight);
  game.level = sim::named<Level>(request.level).value_or(Level::beginner);
  for (const sim::Setting& setting : request.settings) {
    if (auto error = apply(setting, asked)) return *error;
  }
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

sim::Result<Entry> Rules::act(const Profile& /*profile*/, const Action& action) {
  return sim::Error{"The menu has no action \"" + action.kind + "\"."};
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
