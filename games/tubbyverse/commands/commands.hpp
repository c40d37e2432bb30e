// `pentacade tubbyverse train` and `corpus`.
#pragma once

#include "engine/sim/command.hpp"

namespace tubbyverse {

std::span<const sim::Command> commands();

}  // namespace tubbyverse
