// Finds the bodies near a point without looking at all of them.
#pragma once

#include <span>
#include <vector>

#include "engine/sim/math.hpp"

namespace sim {

/// Points sorted into square cells. Built in linear time, so it is made afresh each tick.
class Grid {
 public:
  struct Item {
    Vec2 position;
    /// Its place in the list that the grid was built from.
    int index = 0;
  };

  Grid(std::span<const Vec2> points, float cell_size);

  /// Calls `visit(item)` for each point within `radius`, in a fixed order, until it returns false.
  template <class Visit>
  void each_near(Vec2 centre, float radius, Visit&& visit) const {
    const int left = column(centre.x - radius);
    const int right = column(centre.x + radius);
    const int last_row = row(centre.y + radius);
    for (int y = row(centre.y - radius); y <= last_row; ++y) {
      const int end = starts_[y * columns_ + right + 1];
      for (int at = starts_[y * columns_ + left]; at < end; ++at) {
        if (within(items_[at].position, centre, radius) && !visit(items_[at])) return;
      }
    }
  }

 private:
  int column(float x) const { return cell(x - corner_.x, columns_); }
  int row(float y) const { return cell(y - corner_.y, rows_); }
  int cell(float offset, int count) const {
    return std::clamp(static_cast<int>(offset * cells_per_metre_), 0, count - 1);
  }

  Vec2 corner_;
  float cells_per_metre_ = 1;
  int columns_ = 1;
  int rows_ = 1;
  std::vector<int> starts_;
  std::vector<Item> items_;
};

}  // namespace sim
