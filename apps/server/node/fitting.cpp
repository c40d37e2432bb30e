#include "apps/server/node/fitting.hpp"

#include <algorithm>
#include <stdexcept>

namespace server {
namespace {

constexpr int most_leaving = 256;
constexpr int fewest_descriptors = 16;

}  // namespace

long long descriptors_wanted(const Limits& limits) {
  return 0LL + limits.connections + limits.players + most_leaving;
}

FittedLimits fit(const Limits& limits, int descriptors) {
  if (descriptors >= descriptors_wanted(limits)) return {limits, most_leaving};
  if (descriptors < fewest_descriptors) {
    throw std::runtime_error(
        "the limit on open files leaves none for clients: raise it with ulimit -n");
  }
  FittedLimits fitting{limits, std::min(most_leaving, descriptors / 16)};
  const int room = descriptors - descriptors / 4;
  if (limits.players > room) {
    fitting.limits.players = room;
    fitting.limits.players_per_address = std::min(limits.players_per_address, room - room / 3);
  }
  return fitting;
}

}  // namespace server
