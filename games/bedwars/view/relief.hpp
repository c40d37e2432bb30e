// How high the ground is, for all that stands, flies or is marked on it.
#pragma once

#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

class Relief {
 public:
  void begin(const Terrain& terrain) {
    hills_ = terrain.islands;
    std::erase_if(hills_, [](const Island& island) { return island.ground != Ground::hill; });
  }

  bool is_flat() const { return hills_.empty(); }

  float height(Vec2 point) const {
    for (const Island& island : hills_) {
      if (sim::within(point, island.centre, hill.foot_radius)) return height_at(island, point);
    }
    return 0;
  }

  Vec3 over(Vec2 point, float metres = 0) const { return lift(point, height(point) + metres); }

  bool slopes_within(Vec2 centre, float radius) const {
    return std::any_of(hills_.begin(), hills_.end(), [&](const Island& island) {
      const float gap = sim::distance(centre, island.centre);
      return gap - radius < hill.foot_radius && gap + radius > hill.top_radius;
    });
  }

 private:
  std::vector<Island> hills_;
};

}  // namespace bedwars
