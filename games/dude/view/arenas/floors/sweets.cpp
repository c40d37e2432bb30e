#include "games/dude/view/arenas/floors/sweets.hpp"

#include "games/dude/rules/arenas/floors/floors.hpp"

namespace dude::models::sweets {
namespace {

using namespace hue;

constexpr float sea_level = -36;
constexpr std::uint32_t wafer = 0xf0b468;

constexpr std::array doughnut{
    ring({7, 2.4, 7}, {0, 0.5, 0}, wafer),                                   // dough
    ring({6.8, 2.1, 6.8}, {0, 0.9, 0}, trim),                                // icing
    rod({2, 1.95, -0.3}, {2.5, 1.95, 0.3}, 0.13, white).sides(3).around(5),  // sprinkles
    rod({1.5, 1.95, 1.3}, {2.1, 1.9, 1.5}, 0.13, yellow).sides(3).around(5),
};
constexpr std::array lollipop{
    rod({0, -30, 0}, {0, 0, 0}, 0.25, white).sides(5),                           // stick
    drum({5.4, 1, 5.4}, {}, trim).upright().glowing(0.25),                       // sweet
    ring({4.2, 0.45, 4.2}, {0, 0, 0.45}, white).upright().row(2, {0, 0, -0.9}),  // swirls
    ring({2.2, 0.45, 2.2}, {0, 0, 0.45}, white).upright().row(2, {0, 0, -0.9}),
};
constexpr std::array cornet{
    cone({5, 26, 5}, {}, wafer).sides(9).turned(pi),                 // cone
    ring({5.8, 1.2, 5.8}, {0, 0.2, 0}, trim).sides(8),               // its drip
    egg({5.2, 4.6, 5.2}, {0, 1.6, 0}, trim).sides(10).glowing(0.2),  // scoops
    egg({4.2, 3.8, 4.2}, {0.2, 4.4, 0}, cream).sides(9).glowing(0.2),
    egg({1.3, 1.3, 1.3}, {0.2, 6.7, 0}, red).sides(7),       // cherry
    box({0.7, 4, 0.7}, {1.8, 5.4, 0}, brown).rolled(-0.45),  // flake
};
constexpr std::array wrapped_sweet{
    egg({2.2, 1.5, 1.5}, {}, trim).sides(8).glowing(0.3),                   // sweet
    ring({1.6, 0.3, 1.6}, {}, white).sides(7).rolled(pi / 2),               // band
    cone({1.4, 1.2, 0.6}, {2, 0, 0}, trim).sides(5).rolled(pi / 2).twin(),  // twists
};
constexpr std::array cane_pieces{
    rod({0, sea_level, 0}, {0, 2, 0}, 0.38, white).sides(8),               // cane
    drum({0.92, 0.8, 0.92}, {0, 1, 0}, red).sides(8).row(18, {0, -2, 0}),  // stripes
    egg({1.6, 1.6, 1.6}, {0, 2.6, 0}, red).sides(9).glowing(0.2),          // cherry
    rod({0, 3.2, 0}, {0.4, 4.2, 0}, 0.07, green).swaying(0.15),
};

constexpr Tints icings{pink, mint, lilac, yellow};
// clang-format off
constexpr std::array<PropKind, 5> props{{
  {.pieces = doughnut, .motion = PropMotion::bob, .cell = 13, .lots = {0, 0.6},
   .distance = {-15, 40}, .size = {0.7, 1.3}, .tints = {pink, brown, violet, red}},
  {.pieces = lollipop, .motion = PropMotion::slew, .cell = 11, .lots = {0, 0.3},
   .distance = {7, 34}, .height = {10, 29}, .size = {1, 1.3}, .tints = {red, orange, violet, green},
   .material = Material::cutaway},
  {.pieces = cornet, .cell = 11, .lots = {0.3, 0.55}, .distance = {8, 36}, .height = {8, 24},
   .size = {1, 1.3}, .tints = icings, .material = Material::cutaway},
  {.pieces = cloud, .motion = PropMotion::bob, .cell = 11, .lots = {0.55, 0.8}, .distance = {6, 36},
   .height = {6, 30}, .size = {0.9, 1.6}, .tints = {rose, white, rose, lilac},
   .material = Material::cutaway},
  {.pieces = wrapped_sweet, .motion = PropMotion::slew, .cell = 7, .lots = {0, 0.4},
   .distance = {1, 14}, .height = {12, 34}, .size = {0.6, 1}, .tints = {red, blue, orange, green},
   .material = Material::cutaway},
}};
// clang-format on

}  // namespace

constexpr Locale locale{.air = {.top = 0x58c4ff,
                                .middle = 0x8fe0ff,
                                .bottom = 0x7fd8f8,
                                .sunlight = 0xd8d0c4,
                                .ambient = 0xc8c4e0,
                                .fog_start = 24,
                                .fog_end = 125},
                        .ground = [] { return field(220, 16, 0x38c0f0, 0x58d8f0); },
                        .surface = Material::sea,
                        .height = sea_level,
                        .clear = {15, 15},
                        .props = props};

Mesh jelly() {
  constexpr float corner = floors_round::tile_spacing * 0.55F;
  Mesh mesh = lathe({{0, -0.6F},
                     {corner * 0.9F, -0.6F},
                     {corner, -0.45F},
                     {corner * 0.97F, -0.14F},
                     {corner * 0.84F, 0},
                     {corner * 0.84F, 0},
                     {0, 0}},
                    6);
  mesh.paint(Color{0.3F}, Color{0.85F}).glow(0.2F);
  mesh.add(halo({{0}, {corner * 0.6F}}, 6).move(up * 0.01F).paint(Color{1}, Color{1}).glow(0.25F));
  return tintable(mesh).add(
      shape(card({0.5, 0.11, 0}, {-0.36, 0.02, -0.6}, white).turned(-pi / 2, pi / 6)));
}

Mesh cane() { return assemble(cane_pieces); }

}  // namespace dude::models::sweets
