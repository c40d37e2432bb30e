// How many seats this machine can keep on time, learnt from what the present ones cost it.
#pragma once

#include <algorithm>

namespace server {

class Capacity {
 public:
  /// Shares of the loop's time up to which newcomers are let in, and those within may start a
  /// match. The rest is for a busier moment of the same matches.
  static constexpr double for_newcomers = 0.55;
  static constexpr double for_matches = 0.7;
  /// So few cannot be what makes a machine late, and their cost tells nothing about more.
  static constexpr int always_fit = 256;

  /// Call it after each tick. `lateness` is from when that was due to its end, in ticks.
  void note(double lateness, int seats) {
    busy_ += (std::clamp(lateness, 0.0, 1.0) - busy_) * weight;
    seats_ += (std::max(seats, always_fit) - seats_) * weight;
  }

  bool fits(int seats, double share) const {
    return seats <= always_fit || busy_ * seats <= share * seats_;
  }

  /// The share of its time that the loop is busy.
  double busy() const { return busy_; }

 private:
  /// Of the latest tick, in means that follow within about a second.
  static constexpr double weight = 1.0 / 60;

  double busy_ = 0;
  double seats_ = always_fit;
};

}  // namespace server
