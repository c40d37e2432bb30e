// `pentacade bedwars career`.
#pragma once

#include "engine/sim/command.hpp"

namespace bedwars {

std::span<const sim::Command> commands();

}  // namespace bedwars
