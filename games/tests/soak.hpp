// The size of a sweep, which is full under `./arcade bench soak`.
#pragma once

#include <cstdlib>

namespace games {

template <class T>
T sized(const T& brief, const T& full) {
  return std::getenv("PENTACADE_SOAK") != nullptr ? full : brief;
}

}  // namespace games
