// The props and profiles that the arenas share.
#pragma once

#include "games/tubbyverse/view/models/parts.hpp"
#include "games/tubbyverse/view/models/scenery.hpp"

namespace tubbyverse::models::parts {

inline constexpr std::uint32_t slate = 0x46608a;
inline constexpr float scenery_ink = 1.35F;
inline constexpr std::uint32_t needles = takes_tint | 0xffffff;

inline constexpr Vec2 level_disc[]{{1, 0}, {0, 0}};
inline constexpr Vec2 level_ring[]{{1, 0}, {0.95, 0}};
inline constexpr Vec2 edged_disc[]{{1, 0}, {0.95, 0}, {0, 0}};
inline constexpr Vec2 edged_stone[]{{1, 0}, {0.84, 0}, {0, 0}};
inline constexpr Vec2 eaves[]{{0, 0},      {1, -0.04},  {1.02, 0.04},
                              {0.62, 0.2}, {0.3, 0.44}, {0, 0.66}};
inline constexpr Vec2 lintel[]{{-2.5, 0}, {2.5, 0},     {2.85, 0.46}, {1.5, 0.32},
                               {0, 0.28}, {-1.5, 0.32}, {-2.85, 0.46}};
inline constexpr Vec2 pillar[]{{0.3, 0}, {0.28, 0.5}, {0.22, 0.52}, {0.19, 3.3}};
inline constexpr Vec2 post_shaft[]{{0.27, 0},    {0.25, 0.16}, {0.18, 0.18}, {0.17, 0.5},
                                   {0.21, 0.53}, {0.21, 0.68}, {0.17, 0.7},  {0.16, 1}};
inline constexpr Vec2 paper_globe[]{{0, -0.38},    {0.22, -0.38}, {0.22, -0.29}, {0.34, -0.15},
                                    {0.35, -0.12}, {0.36, 0.08},  {0.35, 0.11},  {0.24, 0.3}};
inline constexpr Vec2 lamp_foot[]{{0.42, 0},   {0.38, 0.18}, {0.17, 0.26}, {0.16, 0.75},
                                  {0.38, 0.9}, {0.36, 0.98}, {0, 0.98}};
inline constexpr Vec2 bough[]{{0, 0.12}, {1, 0}, {0.9, 0.2}, {0.42, 0.75}, {0, 1.45}};
inline constexpr Vec2 trunk[]{{0.3, 0}, {0.17, 0.3}, {0.15, 1}};
inline constexpr Vec2 bush[]{{0.85, 0}, {1, 0.3}, {0.88, 0.68}, {0.52, 0.97}, {0, 1.08}};
inline constexpr Vec2 boulder[]{{0.95, 0}, {1, 0.3}, {0.62, 0.9}, {0.62, 0.9}, {0, 1}};
inline constexpr Vec2 peak[]{{1, 0}, {0.62, 0.28}, {0.3, 0.64}, {0.09, 0.97}, {0, 0.98}};
inline constexpr Vec2 snow[]{{0.31, 0.64}, {0.19, 0.83}, {0.1, 0.98}, {0, 0.99}};
inline constexpr Vec2 crag[]{{1, 0}, {0.72, 0.4}, {0.48, 0.78}, {0.22, 0.96}, {0, 1}};
inline constexpr Vec2 streamer[]{{-0.05, 0.02}, {-0.07, -0.16}, {-0.02, -0.16}, {-0.04, -0.3},
                                 {0.02, -0.3},  {0, -0.45},     {0.14, -0.45},  {0.15, -0.23},
                                 {0.1, -0.23},  {0.11, -0.09},  {0.06, -0.09},  {0.06, 0.02}};

constexpr Part disc(Vec3 where, Vec2 radii, std::uint32_t color, int sides = 14) {
  return spun(level_disc, at(where, color, {radii.x, 1, radii.y}).sides(sides));
}
constexpr Part roof(const Piece& piece) {
  return spun(eaves, piece.sides(8)).pleated(0.42F, 0.13F);
}

inline constexpr Part post[]{spun(post_shaft, at({}, wood).sides(6)).banded(0b111000, straw)};
inline constexpr Part spirit_lantern[]{
    spun(paper_globe, at({}, takes_tint | 0xffffff).sides(8).glowing(0.85))
        .banded(0b101011, takes_tint | 0x9a7060),
    spun(eaves, at({0, 0.3, 0}, dark_wood, {0.29, 0.34, 0.29}).sides(8))};
inline constexpr Part torii[]{
    spun(pillar, at({1.75, 0, 0}, vermilion).sides(8).rolled(0.04).twin()).banded(0b11, 0x3d3348),
    box({4.7, 0.28, 0.24}, {0, 2.5, 0}, vermilion),
    plate(lintel, at({0, 3.15, 0}, vermilion, {0.93, 0.9, 0.4})),
    plate(lintel, at({0, 3.4, 0}, 0x3d3348, {1, 0.8, 0.58})),
    box({0.5, 0.66, 0.3}, {0, 2.92, 0.06}, gold)};
inline constexpr Part storey[]{
    box({2.7, 1.4, 2.7}, {0, 0.7, 0}, paper),
    rod({1.35, 0, 1.35}, {1.32, 1.3, 1.32}, 0.2, vermilion).sides(4).around(4),
    card({0.9, 1, 0}, {0, 0.55, 1.36}, 0x7c2f2a).around(4),
    card({2.6, 0.16, 0}, {0, 1.12, 1.365}, vermilion).around(4),
    roof(at({0, 1.35, 0}, slate, {2.25, 1.9, 2.25})).banded(0b11, vermilion)};
inline constexpr Part pagoda_ends[]{
    box({4, 0.5, 4}, {0, 0.2, 0}, stone), cone({0.3, 1.7, 0.3}, {0, 5, 0}, gold).sides(5),
    egg({0.5, 0.16, 0.5}, {0, 5.5, 0}, gold).sides(6).row(2, {0, 0.3, 0})};
inline constexpr Part stone_lamp[]{spun(lamp_foot, at({}, stone).sides(6)),
                                   box({0.42, 0.42, 0.42}, {0, 1.17, 0}, 0xffe9a8).glowing(0.8),
                                   roof(at({0, 1.36, 0}, 0x8f93a3, {0.42, 0.75, 0.42}))};
inline constexpr Part flag[]{
    rod({}, {0, 3.3, 0}, 0.05, dark_wood).sides(4),
    rod({0, 3.15, 0}, {0.8, 3.15, 0}, 0.04, dark_wood).sides(4),
    box({0.68, 2, 0.05}, {0.42, 2.1, 0}, 0x4a56b0).swaying(0.07),
    spun(level_disc, at({0.42, 2.6, 0.13}, gold, {0.23, 1, 0.23}).sides(10).upright()),
    card({0.6, 0.12, 0}, {0.42, 1.4, 0.08}, paper).row(2, {0, 0.22, 0})};
inline constexpr Part tree[]{
    spun(trunk, at({}, dark_wood).sides(5)),
    spun(bough, at({0, 0.7, 0}, takes_tint | 0xd0d8d8, {1.3, 1.2, 1.3}).sides(10).swaying(0.03))
        .pleated(-0.13, 0.12),
    spun(bough, at({0, 1.55, 0}, takes_tint | 0xe8ece4, {1.02, 1.1, 1.02})
                    .sides(10)
                    .turned(0, 0.3)
                    .swaying(0.05))
        .pleated(-0.13, 0.12),
    spun(bough, at({0, 2.4, 0}, needles, {0.7, 1, 0.7}).sides(8).swaying(0.09))
        .pleated(-0.13, 0.12)};
inline constexpr Part puffs[]{
    spun(bush, at({}, takes_tint | paper, {1, 0.85, 0.8}).sides(10).glowing(0.55)),
    spun(bush,
         at({1.15, 0, 0.1}, takes_tint | paper, {0.8, 0.5, 0.6}).sides(8).glowing(0.55).twin())};
inline constexpr Part rope[]{
    strand(rod({-rope_length / 2, 0, 0}, {rope_length / 2, 0, 0}, 0.04, straw).sides(5),
           {-1.2, -0.25, 0}, {1.2, -0.25, 0}, 0.065, 0.04)
        .banded(0b10101010, 0xcfa052),
    plate(streamer, at({0.75, -0.2, 0}, paper, {1, 1, 0})
                        .row(2, {1.35, 0.07, 0})
                        .twin()
                        .around(2)
                        .glowing(0.4))};

/// A prop on the land.
struct Site {
  Parts prop;
  Vec2 at;
  float heading = 0;
  float size = 1;
};

void put_all(Mesh& mesh, std::span<const Site> sites, float level);
Mesh pagoda();
/// A post and a lantern at each corner.
Mesh posts(Arena arena);
/// Spins a profile into the arena's polygon. Its radii are from the middle to a side.
Mesh polygon(Arena arena, Part profile);

Scenery grove_scenery();
Scenery crater_scenery();
Scenery lake_scenery();

}  // namespace tubbyverse::models::parts
