// Each adds its commands to the program. They throw std::runtime_error on bad input.
#pragma once

#include <CLI/CLI.hpp>

#include "apps/cli/game_commands.hpp"

namespace cli {

void add_serve_command(CLI::App& app);
void add_backup_commands(CLI::App& app);
/// `decimal` reads a whole number.
void add_load_command(CLI::App& app, const CLI::Validator& decimal);
/// `pentacade GAME …`: a game's own commands, and each of its tools that has a summary, if any.
void add_tool_commands(CLI::App& app, const Game& offered);

}  // namespace cli
