#include "games/tubbyverse/view/models/pickups.hpp"

#include "games/tubbyverse/view/models/parts.hpp"

namespace tubbyverse::models {
namespace parts {
namespace {

constexpr std::uint32_t violet = 0xa45cf5;
constexpr std::uint32_t azure = 0x3fa9ff;
constexpr std::uint32_t granite = 0xb9b4ac;

constexpr Vec2 pouch[]{{-0.26, -0.42}, {0.26, -0.42}, {0.28, 0.08},
                       {0.13, 0.27},   {-0.13, 0.27}, {-0.28, 0.08}};
constexpr Vec2 moon_blade[]{{-0.08, -0.14}, {0.1, -0.14}, {0.14, 0.15},
                            {0.08, 0.4},    {-0.14, 0.6}, {-0.07, 0.2}};
constexpr Vec2 anklet_wing[]{{0, -0.08},   {0.2, -0.04}, {0.17, 0.04}, {0.29, 0.12},
                             {0.23, 0.18}, {0.31, 0.36}, {0.06, 0.2}};
constexpr Vec2 breastplate[]{{0, -0.14},  {0.25, -0.14}, {0.27, -0.05}, {0.31, 0.06}, {0.315, 0.09},
                             {0.32, 0.2}, {0.27, 0.34},  {0.17, 0.38},  {0.16, 0.44}, {0, 0.3}};
constexpr Vec2 tassets[]{{0.2, 0},      {0.34, -0.3}, {0.39, -0.29}, {0.35, -0.19},
                         {0.36, -0.16}, {0.3, -0.07}, {0.26, 0.01}};

constexpr Part charm[]{plate(pouch, at({}, violet, {1, 1, 0.2})),
                       box({0.2, 0.38, 0.22}, {0, -0.15, 0}, paper),
                       star({0.17, 0.17, 0.25}, {0, -0.15, 0}, violet).sides(4),
                       ring({0.22, 0.055, 0.22}, {0, 0.37, 0}, gold).upright(),
                       egg({0.24, 0.14, 0.32}, {0.1, 0.17, 0}, gold).sides(6).rolled(0.3).twin()};
constexpr Part golden_blade[]{plate(moon_blade, at({}, gold, {1.35, 1, 0.12}).rounded(0.05)),
                              drum({0.46, 0.08, 0.3}, {0, -0.16, 0}, 0xf09a1e),
                              rod({0, -0.42, 0}, {0, -0.18, 0}, 0.055, 0x4a9d48),
                              egg({0.15, 0.12, 0.15}, {0, -0.45, 0}, gold)};
constexpr Part anklet[]{ring({0.66, 0.15, 0.66}, {0, 0.04, 0}, azure).sides(12).upright(),
                        plate(anklet_wing, at({0.26, 0.08, 0}, 0xdff4ff, {1, 1, 0.07}).twin()),
                        egg({0.22, 0.25, 0.22}, {0, -0.32, 0}, 0x9be8ff)};
constexpr Part stone_armor[]{
    spun(breastplate, at({}, granite, {1, 1, 0.75})).banded(0b110001010, 0x5f5c72),
    spun(tassets, at({0, -0.13, 0}, granite, {1, 1, 0.85}).sides(4).around(4))
        .spanning(1.25)
        .banded(0b1000, 0x5f5c72),
    dome({0.36, 0.22, 0.38}, {0.33, 0.23, 0}, 0x8d8a99).rolled(-0.6).twin(),
    cone({0.13, 0.2, 0.13}, {0.43, 0.38, 0}, paper).sides(5).rolled(-0.6).twin(),
    drum({0.16, 0.52, 0.16}, {0, 0.2, 0}, gold).upright()};

constexpr sim::Table<ItemType, Parts> treasures{{ItemType::item, charm},
                                                {ItemType::weapon, golden_blade},
                                                {ItemType::accessory, anklet},
                                                {ItemType::armor, stone_armor}};
constexpr sim::Table<ItemType, std::uint32_t> treasure_glows{{ItemType::item, violet},
                                                             {ItemType::weapon, gold},
                                                             {ItemType::accessory, azure},
                                                             {ItemType::armor, granite}};

}  // namespace
}  // namespace parts

scene::Mesh treasure(ItemType type) {
  scene::Mesh mesh = parts::model(parts::treasures[type]);
  parts::thicken_ink(mesh.glow(0.45F), 1.3F);
  return mesh;
}

std::uint32_t treasure_color(ItemType type) { return parts::treasure_glows[type]; }

}  // namespace tubbyverse::models
