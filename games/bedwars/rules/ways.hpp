// The way from one place to another, over bridges and round what stands in it.
#pragma once

#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {

/// Fills in each island's `first_bridge`, once every bridge is there.
void chart_ways(Terrain& terrain);
/// The direction in which a body of `radius` walks from `from` to reach `to`. Zero while it must
/// wait for a ferry, or on one.
Vec2 way_to(const Terrain& terrain, const Footing& from, const Footing& to, float radius = 0.45F);
/// Roughly how far that walk is.
float walk_length(const Terrain& terrain, const Footing& from, const Footing& to);
/// Its corners: the start, both ends of each bridge, and the end.
std::vector<Vec2> route(const Terrain& terrain, const Footing& from, const Footing& to);

}  // namespace bedwars
