// `pentacade GAME …`: a game's own commands, and each of its tools that has a summary.
#pragma once

#include <CLI/CLI.hpp>

#include "apps/cli/game_commands.hpp"

namespace cli {

/// A game with neither gets no command. The commands throw std::runtime_error on bad input.
void add_tool_commands(CLI::App& app, const GameTools& offered);

}  // namespace cli
