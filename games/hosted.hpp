// The games that play online: those of games/list.txt with an `online` folder.
#pragma once

#include "engine/net/simulation.hpp"

namespace games {

std::vector<net::HostedGame> hosted();

}  // namespace games
