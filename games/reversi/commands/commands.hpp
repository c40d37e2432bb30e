// `pentacade reversi …`: perft, solve, import, gtp and train.
#pragma once

#include "engine/sim/command.hpp"

namespace reversi {

std::span<const sim::Command> commands();

}  // namespace reversi
