#include "apps/cli/game_commands.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "engine/audio/wav.hpp"
#include "engine/sim/json.hpp"
#include "games/all.hpp"

namespace cli {
namespace {

Game find_game(const std::string& id) {
  std::string known;
  for (const Game& game : all_games()) {
    if (game.info.id == id) return game;
    known += (known.empty() ? "" : ", ") + game.info.id;
  }
  throw std::runtime_error("There is no game \"" + id + "\". The games are: " + known + ".");
}

sim::Setting split_setting(const std::string& text) {
  const auto equals = text.find('=');
  if (equals == std::string::npos) {
    throw std::runtime_error("--set takes KEY=VALUE, not \"" + text + "\".");
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

void print(const sim::Json& json) { std::cout << sim::to_text(json) << '\n'; }

}  // namespace

std::vector<Game> all_games() {
  std::vector<Game> all;
  games::each_game([&]<class Listing>(Listing) {
    using Rules = typename Listing::Rules;
    all.push_back({Rules::info(), &sim::run_trial<Rules>, Listing::sounds(), Listing::tools(),
                   Listing::commands()});
  });
  return all;
}

void list_games() {
  sim::Json list = sim::Json::array();
  for (const Game& game : all_games()) {
    list.push_back(sim::to_json(game.info));
    list.back().erase("default_level");
  }
  print(list);
}

void simulate(const SimOptions& options) {
  const Game game = find_game(options.game);
  const auto skill = sim::named<sim::Skill>(options.player);
  if (!skill) {
    throw std::runtime_error("There is no player \"" + options.player + "\". The players are: " +
                             std::string(value_names(sim::Skill{})) + ".");
  }
  sim::Request request{.mode = options.mode, .level = options.level, .seed = options.seed};
  for (const std::string& text : options.settings) request.settings.push_back(split_setting(text));
  const auto tally = game.run_trial(request, options.matches, *skill);
  if (!tally) throw std::runtime_error(tally.error().message);
  print(sim::to_json(*tally));
}

void list_sounds(const std::string& game) {
  sim::Json list = sim::Json::array();
  for (const audio::Sound& sound : find_game(game).sounds) {
    list.push_back(
        {{"name", sound.name}, {"kind", sound.kind == audio::Kind::music ? "music" : "effect"}});
  }
  print(list);
}

void write_sound(const std::string& game, const std::string& name, const std::string& path) {
  const auto sounds = find_game(game).sounds;
  const auto* sound =
      sim::find_if(sounds, [&](const audio::Sound& one) { return one.name == name; });
  if (sound == nullptr) {
    throw std::runtime_error("There is no sound \"" + name + "\". `pentacade sound " + game +
                             "` lists them.");
  }
  const std::string bytes = audio::wav_bytes(sound->render());
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) {
    throw std::runtime_error("Cannot write " + path + ": " + std::strerror(errno) + ".");
  }
}

}  // namespace cli
