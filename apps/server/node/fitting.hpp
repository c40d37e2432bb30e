// Fits the limits on clients to the descriptors that this machine allows.
#pragma once

#include "apps/server/http/limits.hpp"

namespace server {

struct FittedLimits {
  Limits limits;
  /// WebSockets that may be hanging up, or being told that the server is full, beside the players.
  int most_leaving = 0;
};

/// With this many descriptors for clients, no limit needs lowering.
long long descriptors_wanted(const Limits& limits);

/// HTTP connections get whatever players leave, and some are always left. Throws
/// std::runtime_error if there are too few to serve anyone.
FittedLimits fit(const Limits& limits, int descriptors);

}  // namespace server
