// `pentacade load`.
#pragma once

#include <CLI/CLI.hpp>

namespace cli {

/// `decimal` reads a whole number.
void add_load_command(CLI::App& app, const CLI::Validator& decimal);

}  // namespace cli
