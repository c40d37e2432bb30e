// The Frozen Lake: twelve sides of swept ice, with carp asleep under it and snow all round.
#include "engine/sim/random.hpp"
#include "games/tubbyverse/view/models/landmarks.hpp"

namespace tubbyverse::models {
namespace parts::lake {
namespace {

/// Low enough for the rim to show, and high enough for a boulder to roll over it.
constexpr float snow_level = -0.3F;
constexpr float edge = arena_reach + 0.5F;
constexpr std::uint32_t fresh_snow = 0xeef4ff;
constexpr std::uint32_t blue_snow = 0xc6d8f5;
constexpr std::uint32_t ice = 0x86c8e8;
constexpr std::uint32_t spruce = 0x2f7f78;
constexpr std::uint32_t cedar = 0x3f6f96;
constexpr std::uint32_t plum = 0xff8fb4;

constexpr Vec2 rink[]{{edge, 0}, {6.9, 0}, {5.2, 0}, {3.4, 0}, {0, 0}};
constexpr Vec2 bank[]{{edge + 0.6F, snow_level},
                      {edge + 0.5F, 0},
                      {edge + 0.36F, 0.1},
                      {edge + 0.1F, 0.09},
                      {edge - 0.04F, -0.01}};
constexpr Vec2 frost_arm[]{{-0.06, 0.3}, {0.06, 0.3},   {0.06, 1.1},  {0.55, 1.5},   {0.48, 1.6},
                           {0.06, 1.3},  {0.06, 1.8},   {0.36, 2.05}, {0.3, 2.14},   {0.06, 1.98},
                           {0, 2.6},     {-0.06, 1.98}, {-0.3, 2.14}, {-0.36, 2.05}, {-0.06, 1.8},
                           {-0.06, 1.3}, {-0.48, 1.6},  {-0.55, 1.5}, {-0.06, 1.1}};
constexpr Vec2 carp_outline[]{{0.12, -0.5},  {0.42, -0.8},  {0.2, -0.36},  {0.2, 0.05},
                              {0.38, 0.06},  {0.2, 0.3},    {0.06, 0.6},   {-0.1, 0.58},
                              {-0.2, 0.28},  {-0.36, 0.02}, {-0.16, 0.04}, {0.02, -0.38},
                              {-0.06, -0.86}};
constexpr Vec2 fracture[]{{0, 0},       {0.2, 0.5},  {0.06, 0.95},  {0.5, 1.3},
                          {0.03, 1.02}, {-0.1, 1.7}, {-0.02, 0.95}, {0.12, 0.5}};
constexpr Vec2 icicle[]{{0.26, 0}, {0.34, 0.9}, {0, 1.5}};
constexpr Vec2 hut_door[]{{-0.5, 0}, {0.5, 0},     {0.5, 0.5}, {0.3, 0.88},
                          {0, 1},    {-0.3, 0.88}, {-0.5, 0.5}};

constexpr Part bare_ice(Vec2 where, Vec2 radii) {
  return spun(edged_disc,
              at({where.x, snow_level + 0.02F, where.y}, 0xa4d8f0, {radii.x, 1, radii.y}).sides(18))
      .banded(0b1, blue_snow);
}

constexpr Part painted[]{
    plate(frost_arm, at({0, 0.012, 0}, 0xc4e8f8, {1, 1, 0}).turned(-pi / 2).around(6)),
    spun(level_ring, at({0, 0.012, 0}, 0xc4e8f8, {3.05, 1, 3.05}).sides(24)),
    spun(edged_stone, at({0, 0.013, 0}, 0x5fa6d8, {0.5, 1, 0.5}).sides(6)).banded(0b1, 0xc4e8f8),
    disc({0, snow_level, 0}, {230, 230}, 0xdde8fb),
    bare_ice({0, 0}, {10.6, 10.6}),
    bare_ice({13.8, -1}, {4.2, 5.6}),
    bare_ice({-4, 14}, {6, 3}),
    bare_ice({6, -36}, {26, 14}),
    disc({14, snow_level + 0.035F, -1}, {2.8, 4}, 0x2f5f96, 11)};
constexpr Part carp[]{plate(carp_outline, at({}, 0xd8a08c, {1, 1, 0}).turned(-pi / 2)),
                      disc({0, 0.001, -0.2}, {0.13, 0.18}, 0xcfe0ee, 6)};
constexpr Part crack[]{plate(fracture, at({}, 0xcdeefc, {1, 1, 0}).turned(-pi / 2))};
constexpr Part dapple[]{disc({}, {1, 0.6}, needles, 9)};
constexpr Part open_water[]{disc({14, snow_level + 0.05F, -1}, {2.65, 3.85}, 0x3f9ad8, 11)};
constexpr Part floes[]{
    spun(boulder, at({13.4, snow_level + 0.05F, -2.6}, fresh_snow, {0.8, 0.14, 0.6})
                      .sides(5)
                      .row(2, {1.2, 0, 3})),
    spun(boulder, at({15, snow_level + 0.05F, -1.6}, fresh_snow, {0.45, 0.12, 0.4})
                      .sides(5)
                      .row(2, {-2, 0, 2.6}))};

constexpr Part drift[]{spun(bush, at({}, fresh_snow, {1.3, 0.5, 0.85}).sides(8)),
                       spun(bush, at({1.2, 0, 0.4}, fresh_snow, {0.7, 0.3, 0.55}).sides(6))};
constexpr Part ice_spires[]{spun(icicle, at({}, 0x8fe0ff, {1.2, 1.2, 1.2}).sides(5).glowing(0.4)),
                            spun(icicle, at({0.36, 0, 0.1}, 0x6fb8f5, {0.75, 0.65, 0.75})
                                             .sides(4)
                                             .rolled(-0.45)
                                             .around(3)
                                             .glowing(0.4))};
constexpr Part berries[]{
    spun(bush, at({}, spruce, {0.7, 0.8, 0.7}).sides(8)).pleated(-0.12).banded(0b1000, fresh_snow),
    egg({0.2, 0.2, 0.2}, {0, 0.46, 0.62}, vermilion).sides(4).around(5)};
constexpr Part snowman[]{egg({1.3, 1.15, 1.3}, {0, 0.5, 0}, fresh_snow).sides(8),
                         egg({0.9, 0.82, 0.9}, {0, 1.35, 0}, fresh_snow).sides(8),
                         ring({0.9, 0.18, 0.9}, {0, 1.02, 0}, vermilion).sides(6),
                         cone({1.3, 0.42, 1.3}, {0, 1.66, -0.08}, straw).sides(8).turned(-0.3),
                         cone({0.14, 0.34, 0.14}, {0, 1.34, 0.42}, 0xff8a2b).sides(4).upright(),
                         egg({0.11, 0.13, 0.08}, {0.17, 1.48, 0.39}, ink).sides(4).twin()};
constexpr Part snow_hut[]{spun(bush, at({}, fresh_snow, {1.7, 1.9, 1.7}).sides(10)),
                          plate(hut_door, at({0, 0, 1.45}, blue_snow, {1.35, 1.35, 0.9})),
                          plate(hut_door, at({0, 0, 1.92}, 0xffc44d, {0.95, 1.05, 0}).glowing())};
constexpr Part peaks[]{
    spun(peak, at({-14, snow_level, -120}, 0x7f8fd0, {44, 17, 28}).sides(14)).pleated(-0.06),
    spun(snow, at({-14, snow_level + 0.3F, -119.6}, paper, {44, 17, 29}).sides(14))
        .pleated(-0.14, 0.32),
    spun(peak, at({26, snow_level, -84}, 0x8fa6d8, {16, 10, 10}).sides(7).row(4, {19, -0.5, 12}))
        .banded(0b1100, paper),
    spun(peak, at({-46, snow_level, -76}, 0x8fa6d8, {16, 11, 10}).sides(7).row(3, {-18, -0.5, 14}))
        .banded(0b1100, paper),
    spun(bush,
         at({24, snow_level, -46}, fresh_snow, {9, 2.6, 5}).sides(9).row(3, {12, 0, 9}).twin())};

// Nothing tall stands on the camera's side, or where a boulder is heaped up.
constexpr Site tall_sites[]{{torii, {0, -13.6}},
                            {stone_lamp, {3.3, -13.4}},
                            {stone_lamp, {-3.3, -13.4}},
                            {snow_hut, {-13.6, -4.6}, 0.8},
                            {snow_hut, {-14.8, 0.6}, 1.1, 0.75},
                            {snowman, {-11, -8.2}, 0.5},
                            {snowman, {11.8, 6}, -0.5, 0.85},
                            {stone_lamp, {-12.2, 4.6}},
                            {flag, {5.4, -12.6}}};
constexpr Site low_sites[]{{drift, {-9.6, 7}, 0.8},         {drift, {5.4, 10.4}, -0.4},
                           {drift, {8, -8.6}, 0.7},         {drift, {-7, -9.4}, -0.6, 0.9},
                           {drift, {-11.4, -1.4}, 1.6},     {drift, {4, 17}, 0, 1.4},
                           {ice_spires, {11, -6.4}},        {ice_spires, {-7.6, 10.4}, 1, 0.7},
                           {ice_spires, {16.4, 4}, 2, 1.2}, {ice_spires, {2, 13}, 3, 0.7},
                           {ice_spires, {-5.6, -12.4}, 2},  {berries, {9, 9}},
                           {berries, {-3, 11.6}, 1, 0.9},   {berries, {-12, 7}, 2, 1.2},
                           {berries, {-3, 18.5}, 3, 1.2}};
constexpr Tree trees[]{
    {{-7.6, -13.4}, 1.1, plum},   {{-10.6, -12}, 1.3, spruce}, {{-13.8, -10}, 1.15, cedar},
    {{-10, -17}, 1.4, cedar},     {{-17, -7.6}, 1.4, spruce},  {{-16, -14}, 1.5, spruce},
    {{-18.4, -2}, 1.2, cedar},    {{-21.4, -6}, 1.4, plum},    {{-17.4, 4.4}, 1.15, spruce},
    {{-14, 9}, 0.85, plum},       {{-22, 2}, 1.35, spruce},    {{-13, 15}, 0.9, cedar},
    {{13, -10}, 1.2, spruce},     {{15.6, -8}, 1, plum},       {{14, -15}, 1.45, cedar},
    {{18.6, -10.6}, 1.4, spruce}, {{19.6, -4}, 1.25, cedar},   {{20, 2}, 1.15, spruce},
    {{23.5, -7}, 1.4, spruce},    {{14.6, 9}, 0.9, spruce},    {{18.4, 7.6}, 1.1, plum},
    {{9, 15}, 0.75, cedar},       {{-19, -26}, 1.6, spruce},   {{-24, -30}, 1.8, cedar},
    {{26, -22}, 1.7, spruce},     {{-8, 21}, 0.9, spruce}};

/// Snow settles on whatever faces the sky above this height.
Mesh snowed_on(Mesh mesh, float above) {
  for (Vertex& vertex : mesh.vertices) {
    if (vertex.position.y < above || vertex.normal.y < 0.62F) continue;
    vertex.color = rgb(fresh_snow);
    vertex.tinted = 0;
  }
  return mesh;
}

/// A tree whose boughs are white at the top and show their needles at the hem.
Mesh laden_tree() {
  static constexpr Vec2 laden_bough[]{{0, 0.12}, {1, 0}, {0.88, 0.22}, {0.7, 0.5}, {0, 1.45}};
  std::array laden = std::to_array(tree);
  for (Part& tier : std::span(laden).subspan(1)) {
    tier = tier.banded(0b1000, fresh_snow);
    tier.points = laden_bough;
  }
  return model(laden);
}

/// Dapples, cracks and carp in the ice, and blue hollows in the snow.
void weather(Mesh& mesh) {
  const Mesh blot = model(dapple);
  sim::Random random{9};
  for (int index = 0; index < 84; ++index) {
    const Vec2 way = sim::from_heading(static_cast<float>(index) * 2.4F);
    const float inside = random.between(3.9F, 6.6F);
    const float size = random.between(0.7F, 1.3F);
    const float height = 0.002F + 0.0001F * static_cast<float>(index);
    if (index < 18) {
      put(mesh, dyed(blot, index % 2 == 0 ? 0x9ad4ee : 0x78bce4), lift(way * inside, height), 0.5F,
          size);
    } else if (index < 23) {
      put(mesh, model(carp), lift(way * inside, height), sim::heading_of(way) + 1.4F, size);
    } else if (index < 34) {
      put(mesh, model(crack), lift(way * (edge - 0.3F), height), sim::heading_of(way) + size * 3,
          size);
    } else {
      put(mesh, dyed(blot, index % 2 == 0 ? blue_snow : fresh_snow),
          lift(way * (inside * 4.4F - 4), snow_level + height), 0, size * 2);
    }
  }
}

}  // namespace
}  // namespace parts::lake

Scenery parts::lake_scenery() {
  using namespace lake;
  Scenery scenery{
      .ground = polygon(Arena::lake, spun(rink, at({}, ice)).banded(0b1001, 0x6fb4e0)),
      .groundwork = polygon(Arena::lake, spun(bank, at({}, fresh_snow)).banded(0b1001, 0x3f5f9a)),
      .waters = model(open_water),
      .distance = model(peaks),
      .tree = laden_tree(),
      .trees = trees,
      .level = snow_level};
  attach(scenery.ground, painted);
  weather(scenery.ground);
  attach(scenery.groundwork, floes);
  put_all(scenery.groundwork, low_sites, snow_level);
  put_all(scenery.buildings, tall_sites, snow_level);
  put(scenery.buildings, snowed_on(pagoda(), 1), {9, snow_level, -14}, -0.4F);
  scenery.buildings.add(snowed_on(posts(Arena::lake), 1.3F));
  return scenery;
}

}  // namespace tubbyverse::models
