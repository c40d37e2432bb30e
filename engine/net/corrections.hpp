// How far snapshots have moved a client's own character from where it had been predicted.
#pragma once

#include <algorithm>

#include "engine/sim/fields.hpp"

namespace net {

/// Each snapshot that finds the character in play, away from the others, counts once.
struct Corrections {
  int count = 0;
  int under_1_cm = 0;
  int under_10_cm = 0;
  float largest_metres = 0;

  void add(float metres) { add({1, metres < 0.01F, metres < 0.1F, metres}); }

  void add(const Corrections& more) {
    count += more.count;
    under_1_cm += more.under_1_cm;
    under_10_cm += more.under_10_cm;
    largest_metres = std::max(largest_metres, more.largest_metres);
  }
  PENTACADE_FIELDS(Corrections, count, under_1_cm, under_10_cm, largest_metres)
};

}  // namespace net
