// What `pentacade games`, `sim` and `sound` do. Each throws std::runtime_error on bad input.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/audio/sound.hpp"
#include "engine/sim/command.hpp"
#include "engine/sim/tool.hpp"
#include "engine/sim/trial.hpp"

namespace cli {

struct SimOptions {
  std::string game;
  std::string mode;
  std::string level;
  std::uint32_t seed = 1;
  int matches = 1;
  std::string player = "expert";
  /// Each is KEY=VALUE.
  std::vector<std::string> settings;
};

struct Game {
  sim::GameInfo info;
  sim::Result<sim::Tally> (*run_trial)(const sim::Request&, int, sim::Skill) = nullptr;
  std::span<const audio::Sound> sounds;
  std::span<const sim::Tool> tools;
  std::span<const sim::Command> commands;
};

std::vector<Game> all_games();
void list_games();
void simulate(const SimOptions& options);
void list_sounds(const std::string& game);
void write_sound(const std::string& game, const std::string& name, const std::string& path);

}  // namespace cli
