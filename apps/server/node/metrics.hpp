// The page at /metrics, in Prometheus's text format.
#pragma once

#include "apps/server/rooms/hall.hpp"
#include "apps/server/store/store.hpp"

namespace server {

/// How long after they were due ticks have ended.
struct Lateness {
  static constexpr std::array bounds{0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.1, 0.5};

  /// The last is for those past every bound.
  std::array<std::int64_t, bounds.size() + 1> counts{};
  double sum = 0;

  void add(double seconds) {
    ++counts[std::lower_bound(bounds.begin(), bounds.end(), seconds) - bounds.begin()];
    sum += seconds;
  }
};

struct Readings {
  int players = 0;
  sim::Table<net::RoomPhase, int> rooms;
  Tallies tallies;
  TroubleCounts troubles;
  std::map<Status, std::int64_t> replies;
  StoreFigures store;
  Lateness lateness;
  double busy = 0;
  bool draining = false;
};

/// Adds the process's own processor time and memory.
std::string metrics_text(const Readings& readings);

}  // namespace server
