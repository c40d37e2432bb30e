// How many seats this machine can keep on time, learnt from what the present ones cost it.
#pragma once

#include <algorithm>

namespace server {

struct Load {
  /// The people and bots that cost something in every tick.
  int seats = 0;
  /// Those of them that are bots at the start of a match, where they have yet to think.
  int fresh_bots = 0;

  Load operator+(Load other) const { return {seats + other.seats, fresh_bots + other.fresh_bots}; }
  Load operator-(Load other) const { return {seats - other.seats, fresh_bots - other.fresh_bots}; }
};

/// Both in ticks.
struct TickCost {
  /// From when the tick was due until its end, whatever held it up.
  double lateness = 0;
  /// The part of that which went on rooms and their snapshots.
  double rooms = 0;
};

class Capacity {
 public:
  /// Shares of the loop's time up to which newcomers are let in, and those within may start a
  /// match. The rest is for a busier moment of the same matches.
  static constexpr double for_newcomers = 0.6;
  static constexpr double for_matches = 0.7;

  /// Call it after each tick.
  void note(TickCost cost, Load load) {
    busy_ += (std::min(cost.lateness, 1.0) - busy_) * weight;
    rooms_ += (std::min(cost.rooms, 1.0) - rooms_) * weight;
    seats_ += (load.seats - seats_) * weight;
  }

  /// The means lag, so seats that have only just come are added at the cost of the earlier ones.
  bool fits(Load load, double share) const {
    const double each = rooms_ / std::max<double>(seats_, always_fit);
    return load.seats <= always_fit ||
           busy_ + each * (load.seats - seats_) + load.fresh_bots * thinking_bot <= share;
  }

  /// The share of its time that the loop is busy.
  double busy() const { return busy_; }

 private:
  /// So few cannot be what makes a machine late, and their cost tells little about more.
  static constexpr int always_fit = 256;
  /// The share of a slow core that is set aside for one.
  static constexpr double thinking_bot = 1.0 / 6000;
  /// Of the latest tick, in means that follow within about a second.
  static constexpr double weight = 1.0 / 60;

  double busy_ = 0;
  double rooms_ = 0;
  double seats_ = 0;
};

}  // namespace server
