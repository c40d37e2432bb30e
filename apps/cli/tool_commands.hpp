// `pentacade GAME TOOL FILE`, for each tool of a game that has a summary.
#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>

#include "engine/sim/tool.hpp"

namespace cli {

/// A game with no such tool gets no command. The commands throw std::runtime_error on bad input.
void add_tool_commands(CLI::App& app, const std::string& game, const std::string& title,
                       std::span<const sim::Tool> tools);

}  // namespace cli
