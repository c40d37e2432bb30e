// The size of a sweep, which is full under `./arcade bench soak`.
#pragma once

#include <cstdlib>

namespace games {

inline int sized(int brief, int full) {
  return std::getenv("PENTACADE_SOAK") != nullptr ? full : brief;
}

}  // namespace games
