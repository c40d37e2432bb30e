#include "games/dude/view/arenas/spinner/pizzeria.hpp"

#include "games/dude/rules/arenas/spinner/spinner.hpp"

namespace dude::models::pizzeria {
namespace {

using namespace hue;
using namespace spinner_round;

constexpr float table_top = -13;
constexpr std::uint32_t crust = 0xe8a050;
constexpr std::uint32_t salami = 0xe8583c;

/// For a slice that points along +z.
constexpr std::array toppings{
    drum({1.6, 0.08, 1.6}, {-1.4, 0, 7.4}, salami),  // salami
    drum({1.3, 0.08, 1.3}, {0.5, 0, 4.3}, salami),
    drum({0.24, 0.1, 0.24}, {-1.1, 0, 7.4}, peach).sides(5).row(3, {-0.3, 0, 0.2}),      // its fat
    ring({0.6, 0.18, 0.6}, {1.9, -0.03, 8}, charcoal).sides(6).row(2, {-2.8, 0, -2.6}),  // olives
    egg({0.55, 0.08, 1.1}, {1.2, 0, 6.3}, green).sides(6).turned(0, 0.7),                // basil
    egg({0.45, 0.08, 0.9}, {0.3, 0, 8.3}, green).sides(6).turned(0, -1),
    egg({0.9, 0.06, 0.7}, {-0.3, 0, 3}, cream).sides(7).row(2, {0.2, 0, 3.3}),  // mozzarella
};
constexpr std::array mill{
    drum({3.9, 0.7, 3.9}, {0, 0.35, 0}, wine),              // foot
    drum({3.6, 1.9, 3.6}, {0, 1.5, 0}, red).tapered(0.72),  // waist
    ring({3, 0.35, 3}, {0, 2.45, 0}, steel),                // collar
    dome({2.7, 1, 2.7}, {0, 2.5, 0}, white),                // cap
    egg({0.6, 0.6, 0.6}, {0, 3.6, 0}, gold),                // nut
    egg({0.8, 0.9, 0.4}, {0.48, 1.7, 1.45}, white).twin(),  // eyes
    egg({0.34, 0.42, 0.2}, {0.44, 1.66, 1.64}, ink).twin(),
    egg({1.2, 0.4, 0.4}, {0.55, 1.05, 1.7}, ink).rolled(0.25).twin(),  // moustache
    rod({0, 0, 0}, {0, table_top, 0}, 1.1, steel).sides(10),           // stand
    dome({8, 1.6, 8}, {0, table_top, 0}, steel),
};
constexpr std::array sausage_pieces{
    rod({0, 0.32, 2.1}, {0, 0.32, 3.5}, 0.3, 0xd8203c).sides(8).row(4, {0, 0, 2.05}),  // links
    egg({0.3, 0.3, 0.3}, {0, 0.32, 3.82}, cream).row(4, {0, 0, 2.05}),                 // knots
    rod({-0.16, 0.62, 2.2}, {0.16, 0.62, 2.7}, 0.06, white)
        .sides(4)
        .row(8, {0, 0, 1.02}),  // mayonnaise
};
constexpr std::array spatula_pieces{
    rod({0, 1.9, 1}, {0, 1.9, 2.6}, 0.3, navy),  // handle
    box({0.4, 0.36, 7.8}, {0, high_foot + 0.2F, 6.1}, blue)
        .row(2, {0, 1.1, 0})
        .glowing(0.2),  // frame
    box({0.36, 1.3, 0.4}, {0, 1.85, 2.4}, blue).row(2, {0, 0, 7.4}).glowing(0.2),
    box({0.14, 1, 0.3}, {0, 1.85, 3.32}, cyan).row(7, {0, 0, 0.925}).glowing(0.3),  // slats
};

constexpr std::array tomato{
    egg({5, 4.2, 5}, {0, 2, 0}, trim).sides(12),            // fruit
    star({3, 3, 0.3}, {0, 4.1, 0}, green).turned(-pi / 2),  // leaves
    rod({0, 4, 0}, {0.3, 5, 0}, 0.18, green),
};
constexpr std::array bottle{
    drum({4.4, 9, 4.4}, {0, 4.5, 0}, trim).rounded(0.8),  // bottle
    drum({4.5, 3.6, 4.5}, {0, 4.6, 0}, cream),            // label
    heart({2, 2, 0.2}, {0, 4.6, 2.25}, red).around(3),
    drum({3, 1.2, 3}, {0, 9.4, 0}, white),             // cap
    cone({1.5, 3.2, 1.5}, {0, 10, 0}, trim).sides(8),  // nozzle
};
constexpr std::array fizzy_drink{
    drum({4, 7, 4}, {0, 3.5, 0}, trim).tapered(1.3),  // cup
    ring({5.5, 0.5, 5.5}, {0, 7, 0}, white),          // lid
    dome({5, 0.8, 5}, {0, 7, 0}, white),
    star({2.4, 2.4, 0.2}, {0, 3.6, 2.35}, white).around(3),
    rod({0, 7, 0}, {0.5, 10.5, 0}, 0.24, pink),  // straw
    rod({0.5, 10.5, 0}, {2.2, 11.2, 0}, 0.24, pink),
};
constexpr std::array plate{
    drum({9, 0.4, 9}, {0, 0.2, 0}, white),  // plate
    ring({9.4, 0.6, 9.4}, {0, 0.4, 0}, trim),
    ring({5.5, 0.6, 5}, {0, 0.7, 0}, yellow).row(2, {0.3, 0.45, 0}),  // spaghetti
    ring({3.8, 0.6, 4}, {0, 1.2, 0}, gold).row(2, {-0.2, 0.45, 0.2}),
    egg({1.7, 1.6, 1.7}, {0.9, 2, 0}, brown).sides(7).around(3),  // meatballs
};
constexpr std::array mushroom{
    drum({1, 1.4, 1}, {0, 0.7, 0}, cream).sides(7),     // stalk
    dome({2.6, 1.2, 2.6}, {0, 1.2, 0}, trim).sides(9),  // cap
};

// clang-format off
constexpr std::array<PropKind, 5> props{{
  {.pieces = tomato, .cell = 11, .lots = {0, 0.25}, .distance = {-2, 44}, .size = {0.7, 1.1},
   .tints = {red, red, orange, red}},
  {.pieces = bottle, .cell = 11, .lots = {0.25, 0.45}, .distance = {8, 44}, .size = {0.9, 1.2},
   .tints = {red, yellow, green, red}, .material = Material::cutaway},
  {.pieces = fizzy_drink, .motion = PropMotion::slew, .cell = 11, .lots = {0.45, 0.65},
   .distance = {6, 44}, .size = {0.9, 1.2}, .tints = {blue, violet, orange, pink},
   .material = Material::cutaway},
  {.pieces = plate, .cell = 11, .lots = {0.65, 0.85}, .distance = {-1, 44}, .size = {0.8, 1},
   .tints = {blue, red, blue, orange}},
  {.pieces = mushroom, .motion = PropMotion::dance, .cell = 11, .lots = {0.85, 1},
   .distance = {-3, 40}, .size = {1, 1.6}, .tints = {tan, red, wood, umber}},
}};
// clang-format on

/// A layer of the slice, from `inner` to `outer` metres.
Mesh layer(float inner, float outer, float height, std::uint32_t color, std::uint32_t rim_color) {
  return halo({{inner}, {outer}}, 6, slice_angle - 0.012F)
      .move(up * height)
      .each([&](Vertex& vertex) {
        vertex.color = mix(rgb(color), rgb(rim_color),
                           progress(sim::length(flat(vertex.position)), inner, outer));
      });
}

}  // namespace

constexpr Locale locale{.air = {.top = 0xffb878,
                                .middle = 0xa8ecd8,
                                .bottom = 0x78dcc8,
                                .sunlight = 0xd8d0c0,
                                .ambient = 0xc4c0d4,
                                .fog_start = 30,
                                .fog_end = 95},
                        .ground = [] { return chequers({5, 5}, 40, 40, 0x18b0a8, 0xb8f0e0); },
                        .height = table_top,
                        .clear = {10, 10},
                        .props = props};

Mesh slice() {
  constexpr int knots = 6;
  Mesh mesh = layer(0, 8.9F, 0, 0xffc040, 0xffd868);
  mesh.add(layer(8.9F, 9.6F, 0, 0xf06030, 0xd83828)).add(assemble(toppings));
  std::vector<Knot> rim;
  for (int knot = 0; knot <= knots; ++knot) {
    const Vec2 out = sim::from_heading((slice_angle - 0.06F) * (ratio(knot, knots) - 0.5F));
    rim.push_back({lift(out * (floor_radius - 0.25F), -0.28F), knot % 2 == 0 ? 0.48F : 0.53F});
  }
  Mesh dough = tube(rim, 8);
  const Vec3 edge = lift(sim::from_heading(slice_angle / 2 - 0.006F) * (floor_radius - 0.3F));
  Mesh cut;
  add_quad(cut, edge - up * 0.7F, -edge, up * 0.7F, rgb(crust));
  add_quad(cut, up * -0.7F, edge, {-edge.x, 0, edge.z}, rgb(crust));
  cut.vertices.back().position = up * -0.7F + Vec3{0, 0, floor_radius - 0.3F};
  mesh.add(coat(dough, crust)).add(cut.mirror());
  return tintable(mesh.turn(yaw(slice_angle / 2)));
}

Mesh pepper_mill() { return assemble(mill); }
Mesh sausages() { return assemble(sausage_pieces); }
Mesh spatula() { return assemble(spatula_pieces); }

}  // namespace dude::models::pizzeria
