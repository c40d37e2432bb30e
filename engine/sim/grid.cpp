#include "engine/sim/grid.hpp"

#include <cassert>

namespace sim {

Grid::Grid(std::span<const Vec2> points, float cell_size) : items_(points.size()) {
  assert(cell_size > 0);
  const int count = static_cast<int>(points.size());
  Vec2 far_corner = corner_ = points.empty() ? Vec2{} : points.front();
  for (const Vec2& point : points) {
    corner_ = {std::min(corner_.x, point.x), std::min(corner_.y, point.y)};
    far_corner = {std::max(far_corner.x, point.x), std::max(far_corner.y, point.y)};
  }
  // A few points far apart get larger cells, so that empty cells never cost more than the points.
  const Vec2 size = far_corner - corner_;
  const float most_cells_a_side = 2 * std::sqrt(static_cast<float>(count)) + 1;
  cells_per_metre_ = 1 / std::max(cell_size, std::max(size.x, size.y) / most_cells_a_side);
  columns_ = static_cast<int>(size.x * cells_per_metre_) + 1;
  rows_ = static_cast<int>(size.y * cells_per_metre_) + 1;

  const auto cell_of = [&](Vec2 point) { return row(point.y) * columns_ + column(point.x); };
  const int cells = columns_ * rows_;
  starts_.assign(cells + 1, 0);
  for (const Vec2& point : points) ++starts_[cell_of(point)];
  for (int at = 1; at <= cells; ++at) starts_[at] += starts_[at - 1];
  for (int index = count - 1; index >= 0; --index) {
    items_[--starts_[cell_of(points[index])]] = {points[index], index};
  }
}

}  // namespace sim
