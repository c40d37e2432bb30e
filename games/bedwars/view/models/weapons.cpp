#include "games/bedwars/view/models/weapons.hpp"

namespace bedwars {
namespace {

Mesh shaft(float from, float to, float radius, std::uint32_t color, Detail detail) {
  return tube({{up * from, radius}, {up * to, radius * 0.85F}}, sides(detail, 4)).paint(rgb(color));
}

Mesh crossbar(float half_width, float radius, Detail detail) {
  return tube({{{-half_width, 0, 0}, radius}, {{half_width, 0, 0}, radius}}, sides(detail, 4));
}

/// A four-sided blade, flattened to two edges.
Mesh short_blade(float half_width, float length) {
  return lathe({{half_width * 0.75F, 0}, {half_width, length * 0.7F}, {0, length}}, 4)
      .scale({1, 1, 0.35F})
      .facet();
}

}  // namespace

Mesh great_sword() {
  const Color gold = rgb(hue::gold);
  Mesh sword =
      extrude(symmetric({{0.15F, 0}, {0.17F, 0.16F}, {0.15F, 0.24F}, {0.23F, 1.15F}, {0, 1.52F}}),
              0.1F, 0.085F, 0)
          .facet()
          .tinted()
          .glow(0.25F)
          .move(up * 0.22F);
  const Mesh fuller = sheet(symmetric({{0.035F, 0.45F}, {0.05F, 1.25F}, {0, 1.38F}}))
                          .move({0, 0, 0.052F})
                          .around(2)
                          .paint(rgb(0x8fa6d9));
  const Mesh guard =
      tube({{{0, 0.19F, 0}, 0.085F}, {{0.2F, 0.19F, 0}, 0.065F}, {{0.33F, 0.29F, 0}, 0.075F}}, 8);
  return sword.add(fuller)
      .add(Mesh(guard).mirror().paint(gold))
      .add(ball(0.075F, 8).scale({1, 1.2F, 1.6F}).move(up * 0.21F).paint(rgb(hue::blue)).glow(0.4F))
      .add(shaft(-0.2F, 0.16F, 0.052F, hue::leather, Detail::fine))
      .add(ball(0.085F, 8).move(up * -0.25F).paint(gold))
      .scale(1.12F);
}

Mesh great_bow() {
  const Vec3 tip{0, 1.05F, -0.34F};
  Mesh limb = tube({{{0, 0.1F, 0.08F}, 0.08F},
                    {{0, 0.45F, 0.06F}, 0.1F},
                    {{0, 0.8F, -0.14F}, 0.08F},
                    {tip, 0.05F},
                    {{0, 1.22F, -0.26F}, 0.03F}},
                   7)
                  .paint(rgb(0x1f9a6a), rgb(0x5fe0a0))
                  .glow(0.25F);
  limb.add(ball(0.11F, 7).move(tip).tinted().glow(0.4F));
  limb.add(tube({{tip, 0.018F}, {{0, 0, -0.42F}, 0.018F}}, 3).paint(rgb(hue::linen)));
  return limb.add(Mesh(limb).scale({1, -1, 1}))
      .add(puck(0.115F, 0.3F, 0.04F, 8).move({0, 0, 0.07F}).paint(rgb(hue::gold)))
      .scale(1.12F);
}

Mesh sabre() {
  const std::vector<Vec2> blade{{-0.07F, 0},     {0.09F, 0},    {0.2F, 0.45F}, {0.16F, 0.85F},
                                {-0.22F, 1.25F}, {-0.1F, 0.8F}, {-0.04F, 0.4F}};
  return extrude(blade, 0.08F, 0.05F, 0)
      .facet()
      .tinted()
      .glow(0.25F)
      .move(up * 0.14F)
      .add(puck(0.16F, 0.07F, 0.025F, 10).move(up * 0.13F).paint(rgb(hue::gold)))
      .add(shaft(-0.18F, 0.12F, 0.05F, hue::navy, Detail::crowd));
}

Mesh banner() {
  const std::vector<Vec2> swallowtail{{-1.15F, -0.4F}, {-0.55F, -0.38F}, {0, -0.42F}, {0, 0.42F},
                                      {-0.55F, 0.38F}, {-1.15F, 0.4F},   {-0.88F, 0}};
  Mesh flag = extrude(swallowtail, 0.05F, 0.02F, 0.02F).paint(rgb(hue::blue));
  flag.add(
      extrude(star_outline(5, 0.27F, 0.12F), 0.1F, 0.02F, 0.06F).move({-0.44F, 0, 0}).tinted());
  flag.glow(0.25F).each([](Vertex& vertex) { vertex.sway = vertex.position.x * -0.1F; });
  return flag.move(up * 1.42F)
      .add(shaft(-0.45F, 1.9F, 0.05F, hue::leather, Detail::crowd))
      .add(short_blade(0.13F, 0.36F).move(up * 1.88F).paint(rgb(hue::gold)));
}

Mesh toy_sword(Detail detail) {
  return short_blade(0.12F, 0.85F)
      .move(up * 0.12F)
      .paint(rgb(hue::steel), rgb(hue::linen))
      .add(crossbar(0.17F, 0.05F, detail).move(up * 0.12F).paint(rgb(hue::gold)));
}

Mesh dagger(Detail detail) {
  return short_blade(0.1F, 0.6F)
      .move(up * 0.1F)
      .paint(rgb(hue::steel))
      .add(crossbar(0.12F, 0.04F, detail).move(up * 0.1F).paint(rgb(hue::ink)));
}

Mesh club(Detail detail) {
  Mesh club = lathe({{0, -0.16F},
                     {0.05F, -0.12F},
                     {0.055F, 0.2F},
                     {0.15F, 0.62F},
                     {0.12F, 0.78F},
                     {0, 0.83F}},
                    sides(detail, 6))
                  .paint(rgb(hue::leather), rgb(hue::wood));
  if (detail == Detail::plain) return club;
  return club.add(lathe({{0.055F, 0}, {0, 0.14F}}, 4)
                      .turn(pitch(pi / 2))
                      .move({0, 0.62F, 0.11F})
                      .around(4)
                      .paint(rgb(hue::steel)));
}

Mesh mallet(Detail detail) {
  const int round = sides(detail, 8);
  Mesh head = puck(0.24F, 0.56F, 0.05F, round).paint(rgb(hue::iron), rgb(hue::steel));
  head.add(lathe({{0.24F, -0.1F}, {0.27F, 0}, {0.24F, 0.1F}}, round).paint(rgb(hue::gold)));
  return head.turn(pitch(pi / 2))
      .move(up * 0.85F)
      .add(shaft(-0.2F, 0.7F, 0.055F, hue::leather, detail));
}

Mesh bow(std::uint32_t color, Detail detail) {
  Mesh bow = tube({{{0, -0.62F, -0.2F}, 0.03F},
                   {{0, -0.36F, 0}, 0.05F},
                   {{0, 0, 0.07F}, 0.06F},
                   {{0, 0.36F, 0}, 0.05F},
                   {{0, 0.62F, -0.2F}, 0.03F}},
                  sides(detail, 4))
                 .paint(rgb(color), rgb(color));
  return bow.add(
      lathe({{0.014F, -0.6F}, {0.014F, 0.6F}}, 3).move({0, 0, -0.2F}).paint(rgb(hue::linen)));
}

Mesh bomb(Detail detail) {
  return ball(0.32F, sides(detail, 7))
      .move(up * 0.28F)
      .paint(rgb(hue::ink), rgb(hue::iron))
      .add(lathe({{0.04F, 0.58F}, {0.12F, 0.74F}, {0, 0.92F}}, 4)
               .paint(rgb(hue::flame), rgb(0xffe85c))
               .glow(1));
}

Mesh spear(Detail detail) {
  return shaft(-0.3F, 0.85F, 0.04F, hue::wood, detail)
      .add(short_blade(0.12F, 0.4F).move(up * 0.8F).paint(rgb(hue::steel)));
}

Mesh torch(Detail detail) {
  const int round = sides(detail, 6);
  return lathe({{0, -0.15F}, {0.045F, -0.1F}, {0.06F, 0.36F}, {0.13F, 0.5F}}, round)
      .paint(rgb(hue::leather))
      .add(lathe({{0.1F, 0.46F}, {0.19F, 0.64F}, {0.1F, 0.84F}, {0, 1.05F}}, round)
               .paint(rgb(0xff6a14), rgb(0xffe85c))
               .glow(1)
               .sway(0.06F));
}

Mesh bolster_mace() {
  const Color gold = rgb(hue::gold);
  Mesh bolster = lathe({{0, -0.5F},
                        {0.1F, -0.47F},
                        {0.06F, -0.39F},
                        {0.2F, -0.3F},
                        {0.23F, 0},
                        {0.2F, 0.3F},
                        {0.06F, 0.39F},
                        {0.1F, 0.47F},
                        {0, 0.5F}},
                       14)
                     .paint(rgb(hue::linen));
  for (const float height : {-0.17F, 0.17F})
    bolster.add(torus(0.215F, 0.03F, 14).move(up * height).paint(gold));
  return bolster.turn(roll(pi / 2))
      .move(up * 0.85F)
      .add(shaft(-0.25F, 0.7F, 0.05F, hue::gold, Detail::fine));
}

Mesh icicle_club() {
  Mesh club = lathe({{0, -0.2F}, {0.06F, -0.1F}, {0.07F, 0.2F}, {0.21F, 0.8F}, {0, 1.2F}}, 6);
  club.add(spike(0.08F, 0.34F, 4).turn(pitch(0.8F)).move({0, 0.62F, 0.1F}).around(5));
  return club.facet().paint(rgb(0x5cb8f0), rgb(0xdcf8ff)).glow(0.3F);
}

Mesh hourglass_staff() {
  Mesh half = lathe({{0.03F, 0}, {0.17F, 0.14F}, {0.19F, 0.28F}}, 10)
                  .paint(rgb(0xffc98a), rgb(0xb8fff0))
                  .glow(0.7F);
  half.add(puck(0.25F, 0.07F, 0.025F, 10).move(up * 0.31F).paint(rgb(hue::leather)));
  half.add(lathe({{0.022F, 0}, {0.022F, 0.3F}}, 4)
               .move({0, 0, 0.22F})
               .around(3)
               .paint(rgb(hue::leather)));
  return half.add(Mesh(half).scale({1, -1, 1}))
      .move(up * 1.15F)
      .add(shaft(-0.45F, 0.82F, 0.045F, hue::leather, Detail::fine));
}

Mesh moon_scythe() {
  const std::vector<Vec2> crescent{{0.1F, -0.1F},   {0.12F, 0.14F},  {-0.2F, 0.24F},
                                   {-0.55F, 0.12F}, {-0.82F, -0.3F}, {-0.48F, -0.1F},
                                   {-0.2F, -0.04F}};
  return extrude(crescent, 0.07F, 0.035F, 0)
      .facet()
      .move(up * 1.15F)
      .paint(rgb(0xffd45c), rgb(0xfff3c2))
      .glow(0.7F)
      .add(shaft(-0.45F, 1.3F, 0.045F, hue::ink, Detail::fine));
}

}  // namespace bedwars
