#include "games/tubbyverse/view/models/warrior.hpp"

#include "games/tubbyverse/view/models/wardrobe.hpp"

namespace tubbyverse::models {
namespace parts {
namespace {

constexpr Vec2 tunic[]{{0.27, 0.6},  {0.315, 0.7}, {0.33, 0.8}, {0.325, 0.91},
                       {0.29, 1.02}, {0.2, 1.1},   {0, 1.16}};
constexpr Vec2 tunic_skirt[]{{0, 0.46},   {0.36, 0.44}, {0.375, 0.46},
                             {0.36, 0.5}, {0.32, 0.62}, {0.25, 0.72}};
constexpr Vec2 sash[]{{0.3, 0.585}, {0.345, 0.6}, {0.345, 0.7}, {0.3, 0.72}};
constexpr Vec2 sash_end[]{{-0.06, -0.22}, {0.06, -0.19}, {0.03, 0}, {-0.03, 0}};
constexpr Vec2 sleeve[]{{0, -0.2},      {0.14, -0.25}, {0.155, -0.235}, {0.15, -0.18},
                        {0.125, -0.02}, {0.08, 0.07},  {0, 0.09}};
constexpr Vec2 forearm[]{{0.07, -0.22}, {0.1, -0.2}, {0.1, -0.11},
                         {0.082, -0.1}, {0.085, 0},  {0, 0.07}};
constexpr Vec2 hakama[]{{0, 0.24},     {0.13, 0.25}, {0.175, 0.31},
                        {0.165, 0.43}, {0.13, 0.58}, {0, 0.62}};
constexpr Vec2 gaiter[]{{0.075, 0.08}, {0.095, 0.13}, {0.1, 0.18},
                        {0.105, 0.22}, {0.11, 0.33},  {0, 0.38}};
constexpr Vec2 sole[]{{0, 0.01}, {0.125, 0.01}, {0.125, 0.05}, {0, 0.05}};
constexpr float arm_splay = 0.5F;

constexpr Part body[]{
    spun(tunic, at({}, cloth, {1, 1, 0.84}).sides(14)),
    egg({0.3, 0.36, 0.16}, {0, 0.99, 0.19}, belly).sides(6).turned(-0.35),     // throat
    strand(rod({0.17, 1.11, 0.02}, {-0.09, 0.71, 0.25}, 0.04, trim).sides(5),  // lapels
           {0.2, 1.06, 0.24}, {0.04, 0.86, 0.31}, 0.042, 0.035),
    strand(rod({-0.17, 1.11, 0.02}, {0.02, 0.84, 0.26}, 0.04, trim).sides(5), {-0.19, 1.07, 0.2},
           {-0.1, 0.95, 0.27}, 0.04, 0.03),
    spun(tunic_skirt, at({}, cloth, {1, 1, 0.84}).sides(14).on(bone::hips)).banded(0b110, trim),
    spun(sash, at({}, trim, {1, 1, 0.85}).sides(14).on(bone::hips)),
    egg({0.14, 0.13, 0.11}, {0, 0.645, 0.31}, trim).sides(6).on(bone::hips),  // knot
    plate(sash_end,
          at({0.02, 0.63, 0.32}, trim, {1, 1, 0.04}).turned(-0.45, 0, 0.4).twin().on(bone::hips)),
    spun(sleeve, at({0.32, 1.01, 0}, cloth).rolled(arm_splay).sides(10).twin().on(bone::left_arm))
        .banded(0b110, trim),
    spun(forearm, at({0.44, 0.79, 0}, fur).rolled(arm_splay).sides(8).twin().on(bone::left_forearm))
        .banded(0b111, paper),
    egg({0.23, 0.23, 0.25}, {0.58, 0.535, 0}, fur).sides(9).twin().on(bone::left_forearm),  // fist
    egg({0.1, 0.13, 0.11}, {0.52, 0.56, 0.105}, fur)
        .sides(5)
        .twin()
        .on(bone::left_forearm),  // thumb
    spun(hakama, at({0.17, 0, 0}, dark_cloth).sides(10).twin().on(bone::left_thigh)).pleated(-0.1),
    spun(gaiter, at({0.17, 0, 0}, paper).sides(8).twin().on(bone::left_shin))
        .banded(0b11100, dark_cloth),
    dome({0.21, 0.135, 0.33}, {0.17, 0.035, 0.05}, fur).sides(9).twin().on(bone::left_foot),
    spun(sole, at({0.17, 0, 0.05}, wood, {1, 1, 1.5}).sides(9).twin().on(bone::left_foot)),
    strand(rod({0.07, 0.06, 0.07}, {0.27, 0.06, 0.07}, 0.024, trim)
               .sides(4)
               .twin()
               .on(bone::left_foot),
           {0.1, 0.17, 0.14}, {0.24, 0.17, 0.14}, 0.026, 0.024)};

}  // namespace
}  // namespace parts

scene::Mesh warrior_body() {
  using namespace parts;
  Mesh mesh = model(body, bone::chest);
  attach(mesh, head_parts(), bone::head);
  // `dress` replaces these, so they are kept small.
  for (const Parts part : {parts_of(Hair::topknot), crown_of(Hair::topknot)}) {
    attach(mesh, part, bone::head, 0.7F);
  }
  mesh.add(in_hand(parts_of(Weapon::katana), 0.7F));
  prune(mesh);
  for (Vertex& vertex : mesh.vertices) vertex.color = glm::min(vertex.color, Color{1});
  return mesh;
}

}  // namespace tubbyverse::models
