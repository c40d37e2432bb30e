// A tower of six-sided tiles, each of which falls soon after it is trodden on. They are the
// terrain's slabs, and one that has been trodden on has the tick of its fall in `sprung`.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

namespace floors_round {
inline constexpr int storeys = 4;
inline constexpr float storey_metres = 7;
inline constexpr float doom_height = -storey_metres * storeys;
/// From the middle of a tile to its neighbour's.
inline constexpr float tile_spacing = 2.2F;
inline constexpr float tile_radius = 1.05F;
inline constexpr int most_rings = 6;
/// How long a tile lasts underfoot at first. That falls to `least_fuse` over `hurry_ticks`.
inline constexpr sim::Table<Level, int> first_fuse{{Level::easy, sim::ticks(1.5)},
                                                   {Level::normal, sim::ticks(1.05)},
                                                   {Level::hard, sim::ticks(0.85)}};
inline constexpr int least_fuse = sim::ticks(0.5);
inline constexpr int hurry_ticks = sim::ticks(100);
/// Jelly is soft: nobody falls fast enough to be floored by it.
inline constexpr float fastest_fall = 16;

/// 0 is the top. One who is falling counts as on the storey that he will meet next.
inline int storey_at(float height) {
  return static_cast<int>(
      std::clamp((storey_metres - 1.5F - height) / storey_metres, 0.0F, storeys - 1.0F));
}
}  // namespace floors_round

/// The holes that the storeys below the top begin with.
PENTACADE_ENUM(Mould, solid, doughnut, sieve, flower);

struct Floors : ArenaPart {
  /// Rings of tiles round the middle one.
  int rings = 0;
  Mould mould{};

  Terrain whole_tower() const;
  /// A client lays the hundreds of tiles itself, and is told only when each falls.
  template <class T>
  static void list_terrain(auto& codec, auto& self, T& terrain) {
    codec(self.rings, self.mould);
    if constexpr (!std::is_const_v<T>) terrain = self.whole_tower();
    codec(terrain.pen, terrain.twist);
    for (auto& tile : terrain.slabs) codec(tile.sprung);
  }
  PENTACADE_FIELDS(Floors, rings, mould)
};

}  // namespace dude
