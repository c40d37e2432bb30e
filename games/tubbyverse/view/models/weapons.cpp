// The weapons, oversized so that they read from above.
#include "games/tubbyverse/view/models/wardrobe.hpp"

namespace tubbyverse::models::parts {
namespace {

constexpr Vec2 hilt[]{{0, -0.23},    {0.06, -0.21}, {0.06, -0.16}, {0.042, -0.15},
                      {0.042, 0.15}, {0.15, 0.16},  {0.15, 0.2},   {0, 0.22}};
constexpr Vec2 sabre[]{{-0.06, 0.2},  {0.08, 0.2},   {0.08, 0.6},   {0.04, 0.95},
                       {-0.02, 1.15}, {-0.17, 1.33}, {-0.12, 0.95}, {-0.075, 0.6}};
constexpr Vec2 kanabo[]{{0, 0.2},    {0.1, 0.21}, {0.115, 0.32}, {0.185, 1.02},
                        {0.2, 1.04}, {0.2, 1.12}, {0.13, 1.2},   {0, 1.22}};
constexpr Vec2 spearhead[]{{-0.04, 0}, {0.04, 0}, {0.15, 0.17}, {0, 0.58}, {-0.15, 0.17}};
constexpr Vec2 axe_head[]{{-0.2, -0.06}, {0.12, -0.1}, {0.3, -0.32}, {0.45, -0.17}, {0.5, 0.02},
                          {0.45, 0.2},   {0.3, 0.34},  {0.12, 0.11}, {-0.2, 0.07}};
constexpr Vec2 mallet[]{{0, -0.33},    {0.2, -0.33}, {0.24, -0.29}, {0.255, -0.19}, {0.27, 0},
                        {0.255, 0.19}, {0.24, 0.29}, {0.2, 0.33},   {0, 0.33}};
constexpr Vec2 sickle[]{{-0.08, -0.1}, {0.3, -0.08}, {0.58, -0.2}, {0.8, -0.42},
                        {0.7, -0.1},   {0.4, 0.12},  {-0.08, 0.12}};
constexpr Vec2 fan_leaf[]{{0, -0.02},  {0.25, -0.02}, {0.6, -0.02}, {0.75, 0},
                          {0.6, 0.02}, {0.25, 0.02},  {0, 0.02}};
constexpr Vec2 chochin[]{{0, -0.29},     {0.14, -0.29}, {0.15, -0.22}, {0.24, -0.14},
                         {0.255, -0.11}, {0.275, 0},    {0.255, 0.11}, {0.24, 0.14},
                         {0.15, 0.22},   {0.14, 0.29},  {0, 0.29}};
constexpr Vec2 temple_bell[]{{0, -0.03},  {0.12, 0},    {0.19, 0.1},  {0.2, 0.24},
                             {0.21, 0.3}, {0.29, 0.42}, {0.25, 0.45}, {0, 0.3}};

constexpr Part grip = spun(hilt, at({}, gold).sides(8)).banded(0b1100, dark_cloth);
constexpr Part short_shaft = rod({0, 0.2, 0}, {0, 1, 0}, 0.042, wood);
constexpr Part long_shaft = rod({0, -0.7, 0}, {0, 1.45, 0}, 0.046, wood);
constexpr Part ferrule = egg({0.13, 0.2, 0.13}, {0, -0.72, 0}, gold).sides(5);
constexpr Part binding = rod({0, -0.17, 0}, {0, 0.2, 0}, 0.055, trim);

constexpr Part katana[]{grip, plate(sabre, at({}, steel, {1, 1, 0.06}).rounded(0.04))};
constexpr Part club[]{grip, spun(kanabo, at({}, iron).sides(8)).banded(0b11010, trim),
                      cone({0.1, 0.11, 0.1}, {0, 0.5, 0.11}, steel)
                          .sides(4)
                          .upright()
                          .row(3, {0, 0.2, 0.02})
                          .around(5)};
constexpr Part staff[]{long_shaft,
                       binding,
                       ferrule,
                       ring({0.52, 0.08, 0.52}, {0, 1.68, 0}, gold).upright(),
                       egg({0.24, 0.24, 0.24}, {0, 1.68, 0}, trim).glowing(0.8),
                       cone({0.13, 0.2, 0.13}, {0, 1.9, 0}, gold).sides(5),
                       egg({0.14, 0.16, 0.14}, {0, 1.4, 0}, gold).sides(6)};
constexpr Part spear[]{long_shaft,
                       binding,
                       ferrule,
                       plate(spearhead, at({0, 1.42, 0}, steel, {1.15, 1.1, 0.09}).rounded(0.04)),
                       cone({0.28, 0.28, 0.28}, {0, 1.16, 0}, vermilion).sides(6),
                       drum({0.24, 0.06, 0.15}, {0, 1.42, 0}, gold).sides(6)};
constexpr Part axe[]{grip, short_shaft,
                     plate(axe_head, at({0, 0.82, 0}, steel, {1, 1, 0.1}).rounded(0.05)),
                     box({0.17, 0.28, 0.15}, {0, 0.82, 0}, trim)};
constexpr Part hammer[]{
    grip, short_shaft,
    spun(mallet, at({0, 0.86, 0}, wood).sides(10).rolled(pi / 2)).banded(0b1100110, trim)};
constexpr Part scythe[]{long_shaft, binding, ferrule,
                        plate(sickle, at({0, 1.44, 0}, steel, {1.15, 1.15, 0.07}).rounded(0.04)),
                        egg({0.2, 0.28, 0.16}, {0, 1.45, 0}, trim).sides(6)};
constexpr Part fan[]{binding,
                     spun(fan_leaf, at({0, 0.12, 0}, paper).sides(11).turned(-pi / 2))
                         .spanning(1.9)
                         .pleated(0, 0.06)
                         .banded(0b101101, cloth),
                     rod({0, 0.12, 0}, {0.62, 0.56, 0}, 0.03, gold).sides(4).twin(),
                     drum({0.22, 0.14, 0.22}, {0, 0.55, -0.012}, vermilion).upright()};
constexpr Part lantern[]{grip, rod({0, 0.2, 0}, {0, 0.6, 0}, 0.042, wood),
                         spun(chochin, at({0, 0.82, 0}, 0xffd457).sides(10).glowing(0.75))
                             .banded(0b1101001011, 0xc4532b),
                         ring({0.24, 0.05, 0.24}, {0, 1.16, 0}, dark_wood).sides(6).upright()};
constexpr Part bell_staff[]{
    rod({0, -0.7, 0}, {0, 1.45, 0}, 0.044, vermilion),
    binding,
    ferrule,
    spun(temple_bell, at({0, 1.42, 0}, gold, {1.1, 1.1, 1.1}).sides(10))
        .banded(0b1001000, 0xc9792b),
    egg({0.18, 0.18, 0.18}, {0, 1.9, 0}, paper).sides(6).glowing(0.6),
    egg({0.26, 0.14, 0.08}, {0.13, 1.32, 0}, trim).sides(6).rolled(-0.4).twin()};

/// `end` is 1 for the upper limb and -1 for the lower.
constexpr Part bow_limb(float end) {
  return strand(rod({0, 0.1F * end, 0}, {bow_tip.x, bow_tip.y * end, 0}, 0.06, wood).sides(6),
                {0.16F, 0.55F * end, 0}, {-0.3F, 0.68F * end, 0}, 0.065, 0.035)
      .banded(0b10100, trim);
}
constexpr Part bow[]{bow_limb(1), bow_limb(-1), rod({0, -0.16, 0}, {0, 0.16, 0}, 0.072, dark_cloth),
                     egg({0.12, 0.17, 0.12}, {bow_tip.x, -bow_tip.y, 0}, gold)
                         .sides(5)
                         .row(2, {0, 2 * bow_tip.y, 0})};

constexpr sim::Table<Weapon, Parts> weapons{
    {Weapon::katana, katana},   {Weapon::club, club}, {Weapon::staff, staff},
    {Weapon::spear, spear},     {Weapon::axe, axe},   {Weapon::hammer, hammer},
    {Weapon::scythe, scythe},   {Weapon::fan, fan},   {Weapon::lantern, lantern},
    {Weapon::bell, bell_staff}, {Weapon::none, {}},   {Weapon::bow, bow}};

}  // namespace

Parts parts_of(Weapon weapon) { return weapons[weapon]; }

Mesh in_hand(Parts weapon, float detail, float size) {
  Mesh mesh = model(weapon, bone::weapon, detail);
  mesh.scale(size).transform(grip_at_rest());
  return mesh;
}

}  // namespace tubbyverse::models::parts
