#include "games/tubbyverse/view/models/scenery.hpp"

#include "engine/sim/random.hpp"
#include "games/tubbyverse/view/models/parts.hpp"

namespace tubbyverse::models {
namespace parts {
namespace {

constexpr std::uint32_t slate = 0x46608a;
constexpr std::uint32_t sand = 0xe3cf9a;
constexpr std::uint32_t pond_blue = 0x58bde8;
constexpr float scenery_ink = 1.35F;
constexpr float lake_level = -12;
/// From an octagon's side to its corner.
constexpr float to_corner = 1.0824F;
constexpr Vec3 octagonal{to_corner, 1, to_corner};
constexpr float edge = arena_reach + 0.5F;
constexpr float edge_corner = edge * to_corner;

constexpr Vec2 level_disc[]{{1, 0}, {0, 0}};
constexpr Vec2 level_ring[]{{1, 0}, {0.95, 0}};
constexpr Vec2 mown[]{{edge, 0}, {6.7, 0}, {5.5, 0}, {4.3, 0}, {0, 0}};
constexpr Vec2 raked[]{{2.9, 0},  {2.62, 0}, {2.56, 0}, {2.34, 0}, {2.28, 0},
                       {2.06, 0}, {2, 0},    {1.84, 0}, {1.8, 0},  {0, 0}};
constexpr Vec2 kerbstone[]{{-0.3, 2.84}, {0.3, 2.84},  {0.35, 2.9},   {0.38, 3.14},
                           {0.32, 3.2},  {-0.32, 3.2}, {-0.38, 3.14}, {-0.35, 2.9}};
constexpr Vec2 rim[]{{edge + 0.42F, -0.2},
                     {edge + 0.46F, 0.02},
                     {edge + 0.36F, 0.08},
                     {edge + 0.12F, 0.08},
                     {edge - 0.04F, -0.01}};
constexpr Vec2 edged_disc[]{{1, 0}, {0.95, 0}, {0, 0}};
constexpr Vec2 edged_stone[]{{1, 0}, {0.84, 0}, {0, 0}};
constexpr Vec2 sail[]{{-0.9, 0}, {0.9, 0}, {1, 1.2}, {0.7, 2.3}, {-0.7, 2.3}, {-1, 1.2}};
constexpr Vec2 hull[]{{-1.3, -0.2}, {1.3, -0.2}, {2.1, 0.8}, {0, 0.45}, {-1.9, 0.7}};
constexpr Vec2 hilltop[]{{1.12, -13},   {1.04, -4}, {1.01, -0.9}, {1.01, -0.9},
                         {1.015, -0.3}, {1, 0},     {0.97, 0}};
constexpr Vec2 blossom_petal[]{{0, 0.45}, {0.55, 1},    {0.72, 1.5},  {0.6, 1.95},  {0.26, 2.3},
                               {0, 2.02}, {-0.26, 2.3}, {-0.6, 1.95}, {-0.72, 1.5}, {-0.55, 1}};
constexpr Vec2 blades[]{{-0.12, 0}, {0.12, 0},    {0.22, 0.22}, {0.06, 0.1},
                        {0, 0.32},  {-0.06, 0.1}, {-0.2, 0.24}};
constexpr Vec2 eaves[]{{0, 0}, {1, -0.04}, {1.02, 0.04}, {0.62, 0.2}, {0.3, 0.44}, {0, 0.66}};
constexpr Vec2 lintel[]{{-2.5, 0}, {2.5, 0},     {2.85, 0.46}, {1.5, 0.32},
                        {0, 0.28}, {-1.5, 0.32}, {-2.85, 0.46}};
constexpr Vec2 pillar[]{{0.3, 0}, {0.28, 0.5}, {0.22, 0.52}, {0.19, 3.3}};
constexpr Vec2 post_shaft[]{{0.27, 0},    {0.25, 0.16}, {0.18, 0.18}, {0.17, 0.5},
                            {0.21, 0.53}, {0.21, 0.68}, {0.17, 0.7},  {0.16, 1}};
constexpr Vec2 paper_globe[]{{0, -0.38},    {0.22, -0.38}, {0.22, -0.29}, {0.34, -0.15},
                             {0.35, -0.12}, {0.36, 0.08},  {0.35, 0.11},  {0.24, 0.3}};
constexpr Vec2 lamp_foot[]{{0.42, 0},   {0.38, 0.18}, {0.17, 0.26}, {0.16, 0.75},
                           {0.38, 0.9}, {0.36, 0.98}, {0, 0.98}};
constexpr Vec2 bough[]{{0, 0.12}, {1, 0}, {0.9, 0.2}, {0.42, 0.75}, {0, 1.45}};
constexpr Vec2 trunk[]{{0.3, 0}, {0.17, 0.3}, {0.15, 1}};
constexpr Vec2 cane[]{{0.09, 0},    {0.085, 1.1}, {0.1, 1.17},
                      {0.075, 2.3}, {0.09, 2.37}, {0.03, 3.9}};
constexpr Vec2 cane_leaf[]{{0, 0}, {0.35, -0.12}, {1, -0.1}, {0.4, 0.14}};
constexpr Vec2 bush[]{{0.85, 0}, {1, 0.3}, {0.88, 0.68}, {0.52, 0.97}, {0, 1.08}};
constexpr Vec2 boulder[]{{0.95, 0}, {1, 0.3}, {0.62, 0.9}, {0.62, 0.9}, {0, 1}};
constexpr Vec2 peak[]{{1, 0}, {0.62, 0.28}, {0.3, 0.64}, {0.09, 0.97}, {0, 0.98}};
constexpr Vec2 snow[]{{0.31, 0.64}, {0.19, 0.83}, {0.1, 0.98}, {0, 0.99}};
constexpr Vec2 crag[]{{1, 0}, {0.72, 0.4}, {0.48, 0.78}, {0.22, 0.96}, {0, 1}};
constexpr Vec2 streamer[]{{-0.05, 0.02}, {-0.07, -0.16}, {-0.02, -0.16}, {-0.04, -0.3},
                          {0.02, -0.3},  {0, -0.45},     {0.14, -0.45},  {0.15, -0.23},
                          {0.1, -0.23},  {0.11, -0.09},  {0.06, -0.09},  {0.06, 0.02}};

constexpr Part disc(Vec3 where, Vec2 radii, std::uint32_t color, int sides = 14) {
  return spun(level_disc, at(where, color, {radii.x, 1, radii.y}).sides(sides));
}
constexpr Part sandy(Vec3 where, Vec2 radii, int sides = 18) {
  return spun(edged_disc,
              at(where + Vec3{0, meadow_level, 0}, sand, {radii.x, 1, radii.y}).sides(sides))
      .banded(1, 0xc4ad7c);
}
constexpr Part roof(const Piece& piece) {
  return spun(eaves, piece.sides(8)).pleated(0.42F, 0.13F);
}
constexpr Piece hill(std::uint32_t color) {
  return at({0, meadow_level, 13}, color, {48, 1, 32}).sides(36);
}

constexpr Part lawn[]{
    spun(mown, at({}, 0x84c054, octagonal).sides(8).turned(0, pi / 8)).banded(0b1010, 0x9ad062),
    // A ring of raked sand in a kerb of stones, with a blossom laid in it.
    disc({0, 0.002, 0}, {3.3, 3.3}, 0x62924c, 32),
    spun(raked, at({0, 0.004, 0}, 0xecdcae).sides(28)).banded(0b10101010, 0xd8c28e),
    plate(kerbstone, at({0, 0.006, 0}, 0xb9b4bc, {1, 1, 0}).turned(-pi / 2).around(12)),
    plate(kerbstone, at({0, 0.006, 0}, 0xd0c8c4, {1, 1, 0}).turned(-pi / 2, pi / 12).around(12)),
    plate(blossom_petal, at({0, 0.006, 0}, 0xd98c8c, {0.74, 0.74, 0}).turned(-pi / 2).around(5)),
    plate(blossom_petal, at({0, 0.008, 0}, 0xf4bcb4, {0.64, 0.68, 0}).turned(-pi / 2).around(5)),
    disc({0, 0.008, 0}, {0.27, 0.27}, 0xe8b84a),
    // Stepping stones lead out to four of the sides.
    spun(edged_stone,
         at({0.18, 0.016, 4}, 0xc8c6b8, {0.52, 1, 0.4}).sides(7).row(2, {0, 0, 2}).around(4))
        .banded(1, 0x62924c),
    spun(edged_stone,
         at({-0.2, 0.016, 5}, 0xb9b8b4, {0.46, 1, 0.38}).sides(6).row(2, {0.05, 0, 2}).around(4))
        .banded(1, 0x62924c),
    spun(level_ring,
         at({0, 0.007, 0}, 0x6fae54, {edge_corner, 1, edge_corner}).sides(8).turned(0, pi / 8)),
    spun(level_disc, hill(0x5aa659)), sandy({0, 0.035, 0}, {10.2, 10.2}, 32),
    sandy({0, 0.02, -12}, {2.4, 6.2}), sandy({0, 0.02, 18}, {1.8, 14}),
    sandy({-8.6, 0.02, -12.6}, {3.6, 3.6}), sandy({13.6, 0.02, -1}, {3.6, 4.9}),
    disc({13.6, meadow_level + 0.04F, -1}, {3, 4.4}, 0x2f5f86, 22)};

constexpr Part wall[]{
    box({1.34, 0.66, 0.5}, {-2.76, -0.47, edge + 0.2F}, 0xa9a6ad).row(5, {1.38, 0, 0}).around(8)};
constexpr Part low_things[]{
    spun(rim, at({}, 0x201828, octagonal).sides(8).turned(0, pi / 8).glowing(0.8))
        .banded(0b100, 0x6e3a32),
    rod({-6, -0.25, -18.1}, {6, -0.25, -18.1}, 0.06, vermilion)
        .sides(4)
        .row(2, {0, 0.35, 0}),  // fence
    rod({-6, -0.8, -18.1}, {-6, 0.25, -18.1}, 0.1, vermilion).sides(4).row(7, {2, 0, 0}),
    spun(hilltop, hill(0x5aa659)).banded(0b111, 0x8d8498),
    box({2.8, 0.5, 0.6}, {0, -0.45, edge + 0.7F}, stone)
        .row(2, {0, -0.24, 0.5})
        .around(2),  // steps
    spun(boulder, at({0, meadow_level + 0.06F, -10.8}, 0xb4b2ba, {0.62, 0.1, 0.45})
                      .sides(7)
                      .row(5, {0, 0, -1.4})
                      .around(2)),
    disc({12.7, meadow_level + 0.07F, 1.2}, {0.4, 0.4}, leaf, 7),
    disc({14.4, meadow_level + 0.07F, 1.7}, {0.5, 0.5}, leaf, 7),
    disc({13.9, meadow_level + 0.07F, -3.6}, {0.45, 0.45}, leaf, 7),
    star({0.45, 0.45, 0.14}, {14.4, meadow_level + 0.16F, 1.7}, blush)
        .sides(5)
        .upright()
        .row(2, {-0.5, 0, -5.3})};

constexpr Part post[]{spun(post_shaft, at({}, wood).sides(6)).banded(0b111000, straw)};
constexpr Part spirit_lantern[]{
    spun(paper_globe, at({}, takes_tint | 0xffffff).sides(8).glowing(0.85))
        .banded(0b101011, takes_tint | 0x9a7060),
    spun(eaves, at({0, 0.3, 0}, dark_wood, {0.29, 0.34, 0.29}).sides(8))};

constexpr Part torii[]{
    spun(pillar, at({1.75, 0, 0}, vermilion).sides(8).rolled(0.04).twin()).banded(0b11, 0x3d3348),
    box({4.7, 0.28, 0.24}, {0, 2.5, 0}, vermilion),
    plate(lintel, at({0, 3.15, 0}, vermilion, {0.93, 0.9, 0.4})),
    plate(lintel, at({0, 3.4, 0}, 0x3d3348, {1, 0.8, 0.58})),
    box({0.5, 0.66, 0.3}, {0, 2.92, 0.06}, gold)};
constexpr Part storey[]{box({2.7, 1.4, 2.7}, {0, 0.7, 0}, paper),
                        rod({1.35, 0, 1.35}, {1.32, 1.3, 1.32}, 0.2, vermilion).sides(4).around(4),
                        card({0.9, 1, 0}, {0, 0.55, 1.36}, 0x7c2f2a).around(4),
                        card({2.6, 0.16, 0}, {0, 1.12, 1.365}, vermilion).around(4),
                        roof(at({0, 1.35, 0}, slate, {2.25, 1.9, 2.25})).banded(0b11, vermilion)};
constexpr Part pagoda_ends[]{box({4, 0.5, 4}, {0, 0.2, 0}, stone),
                             cone({0.3, 1.7, 0.3}, {0, 5, 0}, gold).sides(5),
                             egg({0.5, 0.16, 0.5}, {0, 5.5, 0}, gold).sides(6).row(2, {0, 0.3, 0})};
constexpr Part stone_lamp[]{spun(lamp_foot, at({}, stone).sides(6)),
                            box({0.42, 0.42, 0.42}, {0, 1.17, 0}, 0xffe9a8).glowing(0.8),
                            roof(at({0, 1.36, 0}, 0x8f93a3, {0.42, 0.75, 0.42}))};
constexpr Part bridge[]{
    strand(rod({-2.9, 0.55, 0.7}, {2.9, 0.55, 0.7}, 0.08, vermilion).sides(4).around(2),
           {-1, 1.5, 0.7}, {1, 1.5, 0.7}, 0.08, 0.08),
    box({2, 0.16, 1.5}, {0, 0.66, 0}, wood),
    box({2.1, 0.16, 1.5}, {1.95, 0.37, 0}, wood).rolled(-0.3).twin(),
    rod({0.95, 0, 0.7}, {0.95, 1.35, 0.7}, 0.09, vermilion).sides(4).twin().around(2),
    rod({2.8, 0, 0.7}, {2.8, 0.85, 0.7}, 0.1, vermilion).sides(4).twin().around(2)};
constexpr Part bamboo[]{
    spun(cane, at({0.45, 0, 0}, 0x8fcf55).sides(4).rolled(-0.1).swaying(0.1).around(3))
        .banded(0b1010, 0x4c8f3f),
    plate(cane_leaf, at({0.72, 2.6, 0}, leaf, {1, 1, 0})
                         .turned(-1.2, 0.5, 0.2)
                         .row(2, {0.1, 0.9, 0})
                         .swaying(0.12)
                         .around(3)),
    plate(cane_leaf, at({0.72, 3, 0}, 0x7cc653, {1, 1, 0})
                         .turned(-1.3, -1.4, 0.2)
                         .row(2, {0.1, 0.8, 0})
                         .swaying(0.12)
                         .around(3))};
constexpr Part flag[]{
    rod({}, {0, 3.3, 0}, 0.05, dark_wood).sides(4),
    rod({0, 3.15, 0}, {0.8, 3.15, 0}, 0.04, dark_wood).sides(4),
    box({0.68, 2, 0.05}, {0.42, 2.1, 0}, 0x4a56b0).swaying(0.07),
    spun(level_disc, at({0.42, 2.6, 0.13}, gold, {0.23, 1, 0.23}).sides(10).upright()),
    card({0.6, 0.12, 0}, {0.42, 1.4, 0.08}, paper).row(2, {0, 0.22, 0})};
constexpr Part shade = disc({0.4, 0.012, 0}, {1.25, 0.85}, 0x3f8353, 9);
constexpr Part rocks[]{
    shade,
    spun(boulder, at({}, stone, {0.8, 0.85, 0.65}).sides(6).rolled(0.12)).pleated(-0.12, 0.1),
    spun(boulder, at({0.9, 0, 0.4}, 0x9698a8, {0.42, 0.4, 0.4}).sides(5))};
constexpr Part shrubs[]{
    shade, spun(bush, at({}, 0x3f9455, {0.7, 0.85, 0.7}).sides(10)).pleated(-0.12),
    spun(bush, at({0.7, 0, 0.3}, 0x6fba52, {0.48, 0.52, 0.48}).sides(7).around(2))};
constexpr Part azaleas[]{shade,
                         spun(bush, at({}, 0xf78fb9, {0.62, 0.72, 0.62}).sides(10)).pleated(-0.12),
                         spun(bush, at({0.62, 0, 0.25}, 0xffbdd6, {0.42, 0.45, 0.42}).sides(7)),
                         spun(bush, at({-0.6, 0, 0.25}, 0x6fba52, {0.42, 0.42, 0.42}).sides(7))};
constexpr Part tuft[]{plate(blades, at({}, 0x3f8c4c, {1, 1, 0}).turned(-0.6).swaying(0.04))};
constexpr Part daisy[]{disc({0, 0.06, 0}, {0.09, 0.09}, takes_tint | 0xffffff, 5),
                       disc({0.24, 0.06, 0.12}, {0.065, 0.065}, takes_tint | 0xffffff, 4)};

constexpr Part pools[]{disc({13.6, meadow_level + 0.045F, -1}, {2.88, 4.28}, pond_blue, 22),
                       disc({0, lake_level, 0}, {230, 230}, pond_blue)};
constexpr Part range[]{
    spun(peak, at({16, lake_level, -125}, 0x5468bd, {46, 25, 30}).sides(14)).pleated(-0.06),
    spun(snow, at({16, lake_level + 0.3F, -124.6}, paper, {46, 25, 31}).sides(14))
        .pleated(-0.14, 0.32),
    spun(crag, at({-34, lake_level, -95}, 0x3f86a0, {14, 15, 10}).sides(7).row(4, {-24, -1, 14})),
    spun(crag, at({58, lake_level, -100}, 0x3f86a0, {15, 16, 10}).sides(7).row(3, {20, -1, 22})),
    spun(crag, at({-22, lake_level, -66}, 0x358f70, {7, 9, 6}).sides(7).row(3, {-19, 1, 9}).twin()),
    spun(bush, at({-14, lake_level, -50}, 0x58a864, {5, 2, 4}).sides(9).row(3, {-17, 0, 5}).twin())
        .banded(0b1, sand),
    plate(hull, at({-4, lake_level, -45}, wood, {1, 1, 1.1}).row(2, {9, 0, -17})),
    plate(
        sail,
        at({-4, lake_level + 0.9F, -45}, paper, {1, 1, 0.15}).turned(0, 0.4).row(2, {9, 0, -17}))};

constexpr std::uint32_t needles = takes_tint | 0xffffff;
constexpr Part tree[]{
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
constexpr Part puffs[]{
    spun(bush, at({}, takes_tint | paper, {1, 0.85, 0.8}).sides(10).glowing(0.55)),
    spun(bush,
         at({1.15, 0, 0.1}, takes_tint | paper, {0.8, 0.5, 0.6}).sides(8).glowing(0.55).twin())};
constexpr Part rope[]{
    strand(rod({-rope_length / 2, 0, 0}, {rope_length / 2, 0, 0}, 0.04, straw).sides(5),
           {-1.2, -0.25, 0}, {1.2, -0.25, 0}, 0.065, 0.04)
        .banded(0b10101010, 0xcfa052),
    plate(streamer, at({0.75, -0.2, 0}, paper, {1, 1, 0})
                        .row(2, {1.35, 0.07, 0})
                        .twin()
                        .around(2)
                        .glowing(0.4))};

/// A prop on the meadow.
struct Site {
  Parts prop;
  Vec2 at;
  float heading = 0;
  float size = 1;
};

// Nothing tall stands on the camera's side.
constexpr Site tall_sites[]{
    {torii, {0, -12.2}},
    {pagoda_ends, {-8.6, -12.6}, 0.35},
    {stone_lamp, {3.1, -14.4}},
    {stone_lamp, {2.6, 12}},
    {stone_lamp, {-2.6, 12}},
    {stone_lamp, {10.4, 4.4}},
    {stone_lamp, {-10.6, 3.4}},
    {bridge, {13.6, -1}, 0.1},
    {flag, {4.9, -10}},
    {flag, {-5.3, -10}},
    {bamboo, {-11.6, -3.6}},
    {bamboo, {-12.8, -1.8}, 1, 1.15},
    {bamboo, {-13.4, -4.6}, 2, 1.25},
    {bamboo, {-11.8, -0.2}, 3, 0.8},
};
constexpr Site low_sites[]{
    {rocks, {11, -4.4}, 1},         {rocks, {15.6, 3}, 2, 1.2},    {rocks, {-10.6, 6.4}, 0.3},
    {rocks, {4.4, 11}, 3, 0.9},     {rocks, {4.4, -16.4}, 0, 1.3}, {rocks, {-7, 12.6}, 5, 1.2},
    {shrubs, {-4.2, 10.9}},         {shrubs, {8.6, 8.2}, 2},       {shrubs, {-11.4, 1.6}, 4},
    {shrubs, {7.6, -9}, 1},         {shrubs, {9, 13}, 3, 1.3},     {shrubs, {-3.4, -15.6}, 0, 1.2},
    {azaleas, {-8.4, 8.2}, 1, 1.2}, {azaleas, {6.4, 10}, 3},       {azaleas, {-7.8, -8.4}, 0, 1.1},
    {azaleas, {3.4, 14.6}},         {shrubs, {-3.8, 19}, 1, 1.2},  {rocks, {3.6, 20}, 2},
    {azaleas, {11.4, 5.6}, 5},      {azaleas, {-3.2, 15}, 2},
};

void put_all(Mesh& mesh, std::span<const Site> sites) {
  for (const Site& site : sites) {
    put(mesh, model(site.prop), lift(site.at, meadow_level), site.heading, site.size);
  }
}

Mesh inked(Mesh mesh, float times = scenery_ink) {
  thicken_ink(mesh, times);
  return mesh;
}

/// Dabs of lighter and darker green, as a brush leaves them, and then tufts and flowers.
void dab(Mesh& mesh) {
  static constexpr Part blot[]{disc({}, {1, 0.7}, needles, 9)};
  const Mesh patch = model(blot);
  const Mesh grass = model(tuft);
  const Mesh flower = model(daisy);
  sim::Random random{7};
  for (int index = 0; index < 330; ++index) {
    const bool is_inside = index % 3 == 0;
    const float reach =
        is_inside ? random.between(3.7F, 7.2F) : random.between(11, 17 + index % 2 * 9);
    const Vec2 where = random.on_circle() * reach;
    const float size = random.between(0.6F, 1.2F);
    if (where.y < -15.5F || (std::abs(where.x) < 2.2F && !is_inside) ||
        sim::within(where, {13.6, -1}, 4.6F))
      continue;
    const Vec3 ground =
        lift(where, (is_inside ? 0 : meadow_level) + 0.002F + 0.00001F * static_cast<float>(index));
    if (index < 90) {
      const std::uint32_t lawn_dab = index % 2 == 0 ? 0x92c968 : 0x80bb5d;
      const std::uint32_t meadow_dab = index % 2 == 0 ? 0x66b05a : 0x4f9c58;
      put(mesh, dyed(patch, is_inside ? lawn_dab : meadow_dab), ground, 0,
          size * (is_inside ? 0.6F : 1.9F));
    } else if (index % 4 == 0) {
      put(mesh, dyed(flower, index % 8 == 0 ? 0xfff3c2 : 0xffc2d6), ground, reach,
          is_inside ? 0.6F : size);
    } else {
      Mesh blade = grass;
      if (is_inside) blade.paint(rgb(0x66ad4e), rgb(0x6fb552));
      put(mesh, blade, ground, 0, size * (is_inside ? 0.6F : 1.4F));
    }
  }
}

}  // namespace
}  // namespace parts

scene::Vec3 lantern_at(int side) {
  const Vec2 out =
      sim::from_heading(sim::tau * (static_cast<float>(side) + 0.5F) / arenas[Arena::grove].sides);
  return sim::lift(out * (rope_reach * parts::to_corner), out.y > 0.9F ? 1.15F : 1.7F);
}

std::uint32_t lantern_color(int side) { return side % 2 == 0 ? 0x4db8ff : 0xffb62e; }

scene::Mesh turf() {
  scene::Mesh mesh = parts::model(parts::lawn);
  parts::dab(mesh);
  return mesh;
}

scene::Mesh groundwork() {
  using namespace parts;
  Mesh mesh = model(wall);
  for (Vertex& vertex : mesh.vertices) vertex.color *= 1 + 0.25F * noise(vertex.position * 0.8F);
  attach(mesh, low_things);
  put_all(mesh, low_sites);
  return inked(std::move(mesh));
}

scene::Mesh buildings() {
  using namespace parts;
  Mesh mesh;
  put_all(mesh, tall_sites);
  const Site& pagoda = tall_sites[1];
  const Mesh floor = model(storey);
  float height = meadow_level + 0.45F;
  for (const float size : {1.0F, 0.85F, 0.7F}) {
    put(mesh, floor, lift(pagoda.at, height), pagoda.heading, size);
    height += 1.75F * size;
  }
  const Mesh shaft = model(post);
  const Mesh lamp = model(spirit_lantern);
  for (int side = 0; side < arenas[Arena::grove].sides; ++side) {
    const Vec3 top = lantern_at(side);
    Mesh standing = shaft;
    for (Vertex& vertex : standing.vertices) {
      if (vertex.position.y > 0.9F) vertex.position.y = top.y - 0.3F;
    }
    put(mesh, standing, lift(flat(top)));
    put(mesh, dyed(lamp, lantern_color(side)), top, sim::heading_of(flat(top)));
  }
  return inked(std::move(mesh));
}

scene::Mesh waters() {
  scene::Mesh mesh = parts::model(parts::pools);
  for (scene::Vertex& vertex : mesh.vertices) vertex.tinted = 1;
  return mesh;
}

scene::Mesh mountains() { return parts::inked(parts::model(parts::range), 5); }
scene::Mesh conical_tree() { return parts::inked(parts::model(parts::tree), 1.4F); }
scene::Mesh cloud() { return parts::model(parts::puffs); }
scene::Mesh sacred_rope() { return parts::inked(parts::model(parts::rope), 1.1F); }

}  // namespace tubbyverse::models
