// `pentacade backup` and `pentacade restore`.
#pragma once

#include <CLI/App.hpp>

namespace cli {

void add_backup_commands(CLI::App& app);

}  // namespace cli
