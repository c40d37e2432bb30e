// The Lantern Grove: a hilltop shrine over a lake, with the octagon in its middle.
#include "engine/sim/random.hpp"
#include "games/tubbyverse/view/models/landmarks.hpp"

namespace tubbyverse::models {
namespace parts::grove {
namespace {

constexpr std::uint32_t sand = 0xe3cf9a;
constexpr std::uint32_t pond_blue = 0x58bde8;
constexpr float meadow_level = -0.75F;
constexpr float lake_level = -12;
/// From an octagon's side to its corner.
constexpr float to_corner = 1.0824F;
constexpr Vec3 octagonal{to_corner, 1, to_corner};
constexpr float edge = arena_reach + 0.5F;
constexpr float edge_corner = edge * to_corner;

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
constexpr Vec2 sail[]{{-0.9, 0}, {0.9, 0}, {1, 1.2}, {0.7, 2.3}, {-0.7, 2.3}, {-1, 1.2}};
constexpr Vec2 hull[]{{-1.3, -0.2}, {1.3, -0.2}, {2.1, 0.8}, {0, 0.45}, {-1.9, 0.7}};
constexpr Vec2 hilltop[]{{1.12, -13},   {1.04, -4}, {1.01, -0.9}, {1.01, -0.9},
                         {1.015, -0.3}, {1, 0},     {0.97, 0}};
constexpr Vec2 blossom_petal[]{{0, 0.45}, {0.55, 1},    {0.72, 1.5},  {0.6, 1.95},  {0.26, 2.3},
                               {0, 2.02}, {-0.26, 2.3}, {-0.6, 1.95}, {-0.72, 1.5}, {-0.55, 1}};
constexpr Vec2 blades[]{{-0.12, 0}, {0.12, 0},    {0.22, 0.22}, {0.06, 0.1},
                        {0, 0.32},  {-0.06, 0.1}, {-0.2, 0.24}};
constexpr Vec2 cane[]{{0.09, 0},    {0.085, 1.1}, {0.1, 1.17},
                      {0.075, 2.3}, {0.09, 2.37}, {0.03, 3.9}};
constexpr Vec2 cane_leaf[]{{0, 0}, {0.35, -0.12}, {1, -0.1}, {0.4, 0.14}};

constexpr Part sandy(Vec3 where, Vec2 radii, int sides = 18) {
  return spun(edged_disc,
              at(where + Vec3{0, meadow_level, 0}, sand, {radii.x, 1, radii.y}).sides(sides))
      .banded(1, 0xc4ad7c);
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

// Nothing tall stands on the camera's side.
constexpr Site tall_sites[]{
    {torii, {0, -12.2}},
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

constexpr std::uint32_t pine = 0x3f9f5c;
constexpr std::uint32_t fir = 0x74bf4e;
constexpr std::uint32_t cherry = 0xffa3c6;

// On the camera's side they are small and far out, so that none hides a fighter.
constexpr Tree trees[]{{{6.6, -12}, 1.1, cherry},
                       {{9.2, -10.4}, 1, pine},
                       {{9.4, -14.6}, 1.3, fir},
                       {{12.2, -12}, 1.35, pine},
                       {{11.6, -7.6}, 0.85, fir},
                       {{14.8, -8.6}, 1.15, cherry},
                       {{17.6, -11}, 1.3, pine},
                       {{18.4, -5}, 1.2, fir},
                       {{18.8, 0}, 1.05, pine},
                       {{22.5, -8.5}, 1.4, pine},
                       {{23, -2}, 1.3, cherry},
                       {{17.5, 5}, 1.1, fir},
                       {{13.6, 6.6}, 0.9, pine},
                       {{11.6, 9.6}, 0.75, cherry},
                       {{15.5, 11}, 1, pine},
                       {{21.5, 7}, 1.3, pine},
                       {{27, -7}, 1.4, fir},
                       {{7, 15.5}, 0.7, fir},
                       {{-4.8, -13.8}, 0.8, cherry},
                       {{-13.4, -12.6}, 1.4, pine},
                       {{-11.6, -8.4}, 1, cherry},
                       {{-15.4, -8}, 1.2, fir},
                       {{-18.4, -11.4}, 1.4, pine},
                       {{-17, -2.6}, 1.2, pine},
                       {{-20.6, -6}, 1.3, cherry},
                       {{-14.4, 2.4}, 1, fir},
                       {{-13, 6}, 0.9, cherry},
                       {{-18.4, 4}, 1.25, pine},
                       {{-11.4, 10}, 0.75, pine},
                       {{-16, 10}, 1.05, fir},
                       {{-24.5, -9}, 1.4, fir},
                       {{-23, 0}, 1.35, pine},
                       {{-6.4, 16}, 0.7, pine},
                       {{6, 22}, 0.9, cherry},
                       {{-12, 17}, 1, cherry},
                       // These are on the lake's islands.
                       {{-15, -50}, 1.3, pine, -10.2},
                       {{14.6, -50}, 1.3, cherry, -10.2},
                       {{31, -45}, 1.4, pine, -10.2},
                       {{-31, -45}, 1.4, fir, -10.2}};

}  // namespace
}  // namespace parts::grove

Scenery parts::grove_scenery() {
  using namespace grove;
  Scenery scenery{.ground = model(lawn),
                  .groundwork = model(wall),
                  .buildings = posts(Arena::grove),
                  .waters = model(pools),
                  .distance = model(range),
                  .tree = model(tree),
                  .trees = trees,
                  .level = meadow_level};
  dab(scenery.ground);
  for (Vertex& vertex : scenery.groundwork.vertices)
    vertex.color *= 1 + 0.25F * noise(vertex.position * 0.8F);
  attach(scenery.groundwork, low_things);
  put_all(scenery.groundwork, low_sites, meadow_level);
  put_all(scenery.buildings, tall_sites, meadow_level);
  put(scenery.buildings, pagoda(), {-8.6F, meadow_level, -12.6F}, 0.35F);
  return scenery;
}

}  // namespace tubbyverse::models
