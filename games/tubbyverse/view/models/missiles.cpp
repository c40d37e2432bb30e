#include "games/tubbyverse/view/models/missiles.hpp"

#include "games/tubbyverse/view/models/parts.hpp"

namespace tubbyverse::models {
namespace parts::thrown {
namespace {

constexpr std::uint32_t packed_snow = 0xf0f8ff;
constexpr std::uint32_t lit = takes_tint | 0xffffff;

constexpr Vec2 crock[]{{0, -0.42},  {0.22, -0.42}, {0.38, -0.14}, {0.41, 0.04}, {0.36, 0.18},
                       {0.17, 0.3}, {0.24, 0.42},  {0.15, 0.42},  {0, 0.3}};
constexpr Vec2 casing[]{{0.44, 0}, {0.48, 0.1}, {0.44, 0.2}, {0.3, 0.31}, {0, 0.36}};
constexpr Vec2 barb[]{{0, -0.06}, {0.14, -0.12}, {0, 0.24}, {-0.14, -0.12}};
constexpr Vec2 fletching[]{{0, 0.06}, {0.15, -0.06}, {0.15, 0.2},
                           {0, 0.36}, {-0.15, 0.2},  {-0.15, -0.06}};

constexpr Part jar[]{spun(crock, at({}, 0xd9803f).sides(9)).banded(0b101000, 0x2f5fa8)};
constexpr Part bomb[]{egg({0.76, 0.74, 0.76}, {}, 0x3d3a5c).sides(9),
                      cone({0.3, 0.24, 0.3}, {0, 0.31, 0}, gold).sides(5),
                      rod({0, 0.45, 0}, {0.12, 0.64, 0}, 0.035, straw).sides(4),
                      star({0.34, 0.34, 0.1}, {0.14, 0.68, 0}, 0xff8a2b).sides(4).glowing()};
constexpr Part snowball[]{egg({0.74, 0.72, 0.74}, {}, packed_snow).sides(8).rough().glowing(0.3),
                          star({0.44, 0.44, 0}, {0, 0, 0.39}, 0x5ec8ff).sides(6).around(2)};
constexpr Part fletched[]{
    rod({0, -arrow_length / 2, 0}, {0, 0.5, 0}, 0.035, ivory).sides(4),
    plate(barb, at({0, 0.5, 0}, steel, {1, 1, 0.07}).rounded(0.03)),
    plate(fletching, at({0, -arrow_length / 2, 0}, lit, {1, 1, 0.04}).glowing(0.6))};
constexpr Part spiked[]{
    spun(casing, at({}, 0x4a4668).sides(8)).banded(0b10, lit),
    egg({0.3, 0.26, 0.3}, {0, 0.38, 0}, lit).sides(6).glowing(),
    cone({0.16, 0.26, 0.16}, {0, 0.17, 0.38}, steel).sides(4).turned(0.9).around(5)};
constexpr Part avalanche[]{egg({2, 2, 2}, {}, packed_snow).sides(12).rough(),
                           egg({0.5, 0.4, 0.4}, {0, 0.45, 0.8}, 0x7f8fb0).sides(4).around(3),
                           egg({0.4, 0.36, 0.36}, {0.5, -0.65, 0.5}, 0x9fd8f5).sides(4).around(2),
                           rod({0.5, 0.5, -0.2}, {0.95, 0.95, -0.3}, 0.05, dark_wood).sides(4)};

constexpr sim::Table<Toy, Parts> toys{
    {Toy::jar, jar}, {Toy::bomb, bomb}, {Toy::snowball, snowball}};

Mesh bold(Parts parts, float ink_width = 1.3F) {
  Mesh mesh = model(parts);
  thicken_ink(mesh, ink_width);
  return mesh;
}

}  // namespace
}  // namespace parts::thrown

scene::Mesh toy(Toy toy) { return parts::thrown::bold(parts::thrown::toys[toy]); }
scene::Mesh arrow() {
  scene::Mesh mesh = parts::model(parts::thrown::fletched);
  parts::thicken_ink(mesh.turn(scene::pitch(scene::pi / 2)), 1.1F);
  return mesh;
}
scene::Mesh mine() { return parts::thrown::bold(parts::thrown::spiked); }
scene::Mesh snow_boulder() { return parts::thrown::bold(parts::thrown::avalanche, 1.6F); }

}  // namespace tubbyverse::models
