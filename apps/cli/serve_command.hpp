// `pentacade serve`: hosts the arcade.
#pragma once

#include <CLI/App.hpp>

namespace cli {

void add_serve_command(CLI::App& app);

}  // namespace cli
