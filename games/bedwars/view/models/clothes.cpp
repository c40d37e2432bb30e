#include "games/bedwars/view/models/clothes.hpp"

namespace bedwars {

Mesh held(Mesh weapon) {
  return weapon.turn(pitch(pi / 2)).move(body::right(body::hand)).bind(bone::weapon);
}

Mesh worn(Mesh headwear, float tipped) {
  return headwear.turn(pitch(-tipped)).move(body::head).bind(bone::head);
}

Mesh headband(std::uint32_t color, Detail detail) {
  return lathe({{0.385F, 0.13F}, {0.415F, 0.21F}, {0.31F, 0.29F}}, sides(detail, 11))
      .paint(rgb(color));
}

Mesh skullcap(std::uint32_t color, Detail detail) {
  return lathe({{0.4F, 0.14F}, {0.435F, 0.19F}, {0.3F, 0.38F}, {0, 0.47F}}, sides(detail, 10))
      .paint(rgb(color));
}

Mesh horns(float length, float girth, std::uint32_t color, Detail detail) {
  return tube({{{0.3F, 0.22F, 0}, girth},
               {{0.3F + length * 0.6F, 0.22F + length * 0.3F, 0}, girth * 0.75F},
               {{0.3F + length * 0.62F, 0.22F + length, 0.04F}, girth * 0.12F}},
              sides(detail, 5))
      .mirror()
      .paint(rgb(color));
}

Mesh nightcap(std::uint32_t color, Detail detail) {
  return lathe({{0.36F, 0}, {0.26F, 0.24F}, {0.13F, 0.5F}, {0.03F, 0.72F}}, sides(detail, 8))
      .paint(rgb(color))
      .add(ball(0.12F, sides(detail, 5)).move(up * 0.74F).paint(rgb(hue::linen)))
      .bend(-1.2F)
      .move(up * 0.24F)
      .add(headband(hue::linen, detail));
}

Mesh cloak(float length, float width, std::uint32_t color) {
  return extrude(symmetric({{0, -length},
                            {width * 0.55F, 0.03F - length},
                            {width, 0.1F - length},
                            {width * 0.75F, -length * 0.4F},
                            {0.17F, 0}}),
                 0.05F, 0.03F, 0.02F)
      .each([](Vertex& vertex) { vertex.position.z += 0.7F * sim::square(vertex.position.x); })
      .paint(rgb(color))
      .move(body::neck + Vec3{0, -0.02F, -0.21F})
      .bind(bone::cape);
}

Mesh collar(float radius, float thickness, std::uint32_t color, Detail detail) {
  return torus(radius, thickness, sides(detail, 7), sides(detail, 3))
      .move(body::neck - up * 0.03F)
      .paint(rgb(color))
      .bind(bone::chest);
}

Mesh buckle(float girth) {
  return rounded_box({0.15F, 0.14F, 0.06F}, 0.025F)
      .move({0, 0.68F, 0.2F * girth})
      .paint(rgb(hue::gold))
      .bind(bone::hips);
}

Mesh pauldron(float radius, std::uint32_t color, Detail detail) {
  return lathe({{radius, -0.2F * radius}, {radius * 0.8F, radius * 0.5F}, {0, radius * 0.8F}},
               sides(detail, 7))
      .turn(roll(-0.6F))
      .move(body::shoulder + Vec3{0.08F, 0, 0})
      .paint(rgb(color))
      .bind(bone::chest);
}

Mesh quiver(Detail detail) {
  return lathe({{0, 0}, {0.09F, 0.04F}, {0.11F, 0.5F}, {0, 0.7F}}, sides(detail, 5))
      .turn(roll(0.5F))
      .move({0.12F, 0.62F, -0.25F})
      .paint(rgb(hue::leather), rgb(hue::wood))
      .bind(bone::chest);
}

Mesh skirt(float width, float length, std::uint32_t color) {
  return lathe({{0, 0.68F - length},
                {width, 0.68F - length},
                {width * 0.7F, 0.68F - length * 0.4F},
                {width * 0.42F, 0.68F}},
               12)
      .paint(rgb(color))
      .bind(bone::hips);
}

}  // namespace bedwars
