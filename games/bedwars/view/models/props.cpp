#include "games/bedwars/view/models/props.hpp"

#include <span>

namespace bedwars {
namespace {

constexpr std::uint32_t snow = 0xf4f8ff;

Color foliage(Biome biome, sim::Random& random) {
  const Palette& palette = palettes[biome];
  return mix(rgb(palette.leaves), rgb(palette.other_leaves), smooth(random.fraction()));
}

Mesh lump(float radius, int sides, sim::Random& random) {
  return ball(radius, sides).roughen(radius * 0.13F, radius * 0.7F, random.below(1000));
}

Mesh& snow_capped(Mesh& mesh) {
  return mesh.each([](Vertex& vertex) {
    vertex.color = mix(vertex.color, rgb(snow), progress(vertex.normal.y, 0.55F, 0.8F));
  });
}

Mesh trunk(Biome biome, float height) {
  return lathe({{0.34F, 0}, {0.2F, 0.25F}, {0.14F, height}}, 6)
      .paint(rgb(palettes[biome].trunk))
      .ground(0.4F);
}

Mesh round_tree(Biome biome, sim::Random& random) {
  const Color leaves = foliage(biome, random);
  Mesh crown = lump(1.05F, 9, random).move(up * 2.25F);
  for (int bough = 0; bough < 2; ++bough) {
    const Vec2 out = sim::from_heading(2.6F * static_cast<float>(bough)) * 0.8F;
    const float height = random.between(1.6F, 1.95F);
    crown.add(lump(0.66F, 7, random).move(lift(out, height)));
  }
  crown.facet(0.55F).paint(shaded(leaves, 1.5F), sunlit(leaves, 1.3F));
  if (biome == Biome::meadow && random.chance(0.4F)) {
    const Mesh fruit = ball(0.13F, 5).move({0, 2.65F, 0.98F}).around(5);
    crown.add(Mesh(fruit).paint(rgb(palettes[biome].accent)).glow(0.3F));
  }
  crown.sway(0.07F);
  return crown.add(trunk(biome, 1.6F));
}

Mesh fir(Biome biome, sim::Random& random) {
  const Color leaves = foliage(biome, random);
  Mesh crown;
  for (int tier = 0; tier < 3; ++tier) {
    const auto step = static_cast<float>(tier);
    const float width = 1.1F - 0.26F * step;
    Mesh boughs =
        lathe({{width, 0.02F}, {width * 0.95F, 0.24F}, {width * 0.4F, 0.85F}, {0, 1.35F}}, 8)
            .paint(shaded(leaves, 0.7F), sunlit(leaves, 2));
    if (biome == Biome::frost) {
      boughs.add(
          lathe({{width * 0.7F, 0.45F}, {width * 0.76F, 0.55F}, {width * 0.42F, 0.92F}, {0, 1.44F}},
                8)
              .paint(rgb(snow)));
    }
    crown.add(boughs.turn(yaw(step)).move(up * (0.7F + 0.75F * step)));
  }
  return crown.roughen(0.07F, 0.6F, random.below(1000))
      .facet(0.5F)
      .sway(0.06F)
      .add(trunk(biome, 0.9F));
}

Mesh toadstool(Color cap) {
  return lathe({{0.11F, 0}, {0.08F, 0.34F}}, 5)
      .paint(rgb(hue::linen))
      .add(lathe({{0.08F, 0.3F}, {0.3F, 0.32F}, {0.22F, 0.48F}, {0, 0.55F}}, 7).paint(cap));
}

Mesh lamp_post(Biome biome) {
  const Color light = rgb(palettes[biome].accent);
  const Mesh lantern = lathe({{0, 0}, {0.2F, 0.05F}, {0.3F, 0.5F}}, 6).paint(light, light).glow(1);
  const Mesh cap = lathe({{0.42F, 0.48F}, {0.1F, 0.75F}, {0, 0.95F}}, 6).paint(rgb(hue::navy));
  return lathe({{0.24F, 0}, {0.08F, 0.3F}, {0.06F, 2}}, 5)
      .paint(rgb(palettes[biome].trunk))
      .add(Mesh(lantern).add(cap).move(up * 1.95F));
}

Mesh moon_on_a_pole(Biome biome) {
  return extrude(crescent_outline(), 0.34F, 0.07F, 0.1F)
      .paint(rgb(0xe8d9a8), rgb(0xfffbe8))
      .glow(0.75F)
      .transform(place({-0.1F, 2.3F, 0}, pitch(-0.4F) * roll(-0.4F), 0.8F))
      .add(trunk(biome, 1.65F).scale({0.6F, 1, 0.6F}));
}

/// A heap of cloud on a trunk, hung with stars.
Mesh cloud_tree(Biome biome, sim::Random& random) {
  const Color leaves = foliage(biome, random);
  Mesh crown = ball(0.9F, 8).move(up * 2.3F);
  crown.add(ball(0.62F, 7).move({0.85F, 2.05F, 0}).mirror()).scale({1, 0.9F, 0.9F});
  crown.paint(shaded(leaves, 1.4F), sunlit(leaves, 1.5F)).glow(0.2F);
  for (const Vec3& at :
       {Vec3{-0.8F, 1.55F, 0.6F}, Vec3{0.2F, 2.3F, 0.85F}, Vec3{0.95F, 1.8F, 0.6F}}) {
    crown.add(sheet(star_outline(5, 0.22F, 0.1F))
                  .paint(rgb(palettes[biome].accent))
                  .glow(1)
                  .transform(place(at, pitch(-0.6F))));
  }
  return crown.sway(0.07F).add(trunk(biome, 1.6F));
}

Mesh sheep(sim::Random& random) {
  const Color hide = rgb(0x3d3566);
  Mesh fleece = lump(0.45F, 8, random).scale({0.95F, 0.85F, 1.2F}).move(up * 0.52F);
  fleece.add(ball(0.16F, 5).move({0, 0.88F, 0.5F})).paint(rgb(0xc4c4f0), rgb(snow)).glow(0.2F);
  Mesh head = ball(0.21F, 6).scale({0.9F, 0.95F, 1.2F});
  head.add(lathe({{0.07F, 0}, {0, 0.24F}}, 3).turn(roll(-1.7F)).move({0.14F, 0.08F, 0}).mirror());
  head.paint(hide).add(sheet(star_outline(2, 0.045F, 0.045F))
                           .paint(rgb(snow))
                           .glow(1)
                           .transform(place({0.085F, 0.11F, 0.2F}, pitch(-0.6F)))
                           .mirror());
  head.each([](Vertex& vertex) { vertex.sway = 0.03F; });
  const Mesh legs =
      lathe({{0.06F, 0}, {0.08F, 0.3F}}, 3).move({0.2F, 0, 0.2F}).around(4).paint(hide);
  return fleece.add(head.move({0, 0.68F, 0.58F})).add(legs).turn(yaw(random.between(-1.3F, 1.3F)));
}

}  // namespace

Mesh tree(Biome biome, sim::Random& random) {
  if (biome == Biome::starlight) {
    const float roll = random.fraction();
    if (roll < 0.5F) return cloud_tree(biome, random);
    return roll < 0.8F ? lamp_post(biome) : moon_on_a_pole(biome);
  }
  const float firs = biome == Biome::frost ? 1 : 0.3F;
  Mesh mesh = random.chance(firs) ? fir(biome, random) : round_tree(biome, random);
  const float lean = random.between(-0.15F, 0.15F);
  return mesh.bend(lean).turn(yaw(random.between(-pi, pi)));
}

Mesh bush(Biome biome, sim::Random& random) {
  if (biome == Biome::starlight) return sheep(random);
  const Color leaves = foliage(biome, random);
  Mesh mesh = lump(0.55F, 7, random).move(up * 0.3F);
  mesh.add(lump(0.38F, 6, random).move({0.52F, 0.2F, 0.1F}));
  mesh.facet(0.35F).paint(shaded(leaves, 1.1F), sunlit(leaves, 1.4F)).sway(0.03F);
  if (biome == Biome::frost) snow_capped(mesh);
  if (biome == Biome::meadow && random.chance(0.5F)) {
    mesh.add(ball(0.09F, 4)
                 .move({0, 0.68F, 0.36F})
                 .around(3)
                 .paint(rgb(palettes[biome].accent))
                 .glow(0.3F));
  }
  return mesh.turn(yaw(random.between(-pi, pi)));
}

Mesh rock(Biome biome, float radius, sim::Random& random) {
  const Color stone = rgb(palettes[biome].rock);
  Mesh mesh = lathe({{0.85F, -0.1F}, {1.05F, 0.35F}, {0.85F, 0.9F}, {0.45F, 1.2F}, {0, 1.25F}},
                    radius > 0.5F ? 7 : 5)
                  .roughen(0.22F, 0.8F, random.below(1000))
                  .facet(0.85F)
                  .paint(shaded(stone), sunlit(stone, 1.3F));
  if (biome == Biome::frost) snow_capped(mesh);
  return mesh.scale(radius).turn(yaw(random.between(-pi, pi)));
}

Mesh curio(Biome biome, sim::Random& random) {
  const Color accent = rgb(palettes[biome].accent);
  if (biome == Biome::starlight) {
    return extrude(star_outline(5, 0.42F, 0.22F), 0.2F, 0.08F, 0.04F)
        .paint(shaded(accent, 0.6F), accent)
        .glow(0.8F)
        .transform(place(up * 0.3F, pitch(-0.5F) * roll(random.between(-0.6F, 0.6F))));
  }
  const Mesh one = biome == Biome::meadow ? toadstool(rgb(0xff9a52))
                                          : lathe({{0.13F, 0}, {0.2F, 0.65F}, {0, 0.95F}}, 5)
                                                .facet()
                                                .paint(shaded(accent), sunlit(accent, 3))
                                                .glow(0.5F);
  Mesh cluster = one;
  cluster.add(Mesh(one).scale(0.6F).turn(roll(-0.4F)).move({0.26F, 0, 0.1F}));
  cluster.add(Mesh(one).scale(0.45F).turn(roll(0.5F)).move({-0.2F, 0, 0.18F}));
  return cluster.turn(yaw(random.between(-1, 1)));
}

Mesh tuft(sim::Random& random) {
  const float height = random.between(0.26F, 0.5F);
  Mesh blades =
      lathe({{0.085F, 0}, {0, height}}, 3).turn(pitch(0.4F)).move({0, 0, 0.04F}).around(3);
  blades.tinted().paint(Color{0.42F, 0.62F, 0.55F}, Color{0.95F, 1.05F, 0.85F}).sway(0.05F);
  // Lit as the ground is, so that it reads as part of it.
  return blades.each([](Vertex& vertex) { vertex.normal = up; }).turn(yaw(random.between(-pi, pi)));
}

Mesh flowers() {
  Mesh bloom = sheet(star_outline(5, 0.15F, 0.095F)).tinted();
  bloom.add(sheet(star_outline(2, 0.055F, 0.055F)).move({0, 0, 0.015F}).paint(rgb(hue::gold)));
  Mesh cluster;
  for (const Vec3& at : {Vec3{0.35F, 0.16F, 0}, Vec3{-0.3F, 0.13F, 0.25F}, Vec3{0, 0.11F, -0.4F}})
    cluster.add(Mesh(bloom).transform(place(at, pitch(-1.2F) * roll(at.x * 4), at.y * 7)));
  return cluster.glow(0.2F).each([](Vertex& vertex) { vertex.sway = 0.025F; });
}

Mesh blotch(float radius, sim::Random& random) {
  const int corners = radius > 0.6F ? 18 : 8;
  const int seed = random.below(1000);
  std::vector<Vec2> outline;
  for (int corner = 0; corner < corners; ++corner) {
    const Vec2 out = sim::from_heading(-tau * ratio(corner, corners));
    outline.push_back(out * (radius * (1 + 0.3F * noise(lift(out * 1.1F), seed))));
  }
  return sheet(outline).turn(pitch(-pi / 2));
}

Mesh fence(Biome biome) {
  const Color wood = mix(rgb(hue::wood), rgb(palettes[biome].trunk), 0.35F);
  Mesh mesh = lathe({{0.1F, 0}, {0.1F, 0.66F}, {0, 0.78F}}, 5).move({0.55F, 0, 0}).mirror();
  for (const float height : {0.26F, 0.52F}) {
    mesh.add(tube({{{-0.75F, height, 0.07F}, 0.06F}, {{0.75F, height + 0.03F, 0.07F}, 0.06F}}, 4));
  }
  return mesh.paint(wood).ground(0.2F);
}

Mesh flagpole() {
  Mesh pennant = extrude({{0, -0.32F},
                          {0.5F, -0.28F},
                          {1.05F, -0.3F},
                          {0.8F, 0},
                          {1.05F, 0.3F},
                          {0.5F, 0.28F},
                          {0, 0.32F}},
                         0.05F, 0.02F, 0.02F);
  pennant.tinted().each([](Vertex& vertex) { vertex.sway = vertex.position.x * 0.16F; });
  return pennant.move(up * 2.1F)
      .add(lathe({{0.09F, 0}, {0.05F, 2.5F}}, 5).paint(rgb(hue::wood)))
      .add(ball(0.1F, 6).move(up * 2.55F).paint(rgb(hue::gold)));
}

Mesh foundation(float radius) {
  const Color stone = rgb(0xb9bdd2);
  return rounded_box({radius * 0.7F, 0.5F, 0.3F}, 0.06F)
      .move({0, 0, radius - 0.14F})
      .around(8)
      .paint(shaded(stone, 1.5F), stone)
      .add(lathe({{radius - 0.2F, 0.16F}, {0, 0.16F}}, 8).paint(rgb(hue::wood) * 0.7F));
}

Mesh red_tent() {
  Mesh tent = lathe({{1.15F, 0}, {0.95F, 0.7F}, {0.3F, 1.5F}, {0, 2}}, 8).facet(0.6F);
  paint_gores(tent, 8, rgb(0xc22a44), rgb(hue::wine)).ground(0.5F);
  const Mesh door = sheet(symmetric({{0.4F, 0}, {0, 0.85F}}))
                        .paint(rgb(hue::ink))
                        .transform(place({0, 0, 1.18F}, pitch(-0.25F)));
  const Mesh horns =
      tube({{{0, 1.8F, 0}, 0.1F}, {{0.3F, 2.05F, 0}, 0.08F}, {{0.3F, 2.4F, 0}, 0.01F}}, 4)
          .mirror()
          .paint(rgb(hue::linen));
  return tent.add(door).add(horns);
}

Mesh stakes() {
  Mesh mesh;
  for (const float side : {-0.42F, 0.0F, 0.42F}) {
    mesh.add(lathe({{0.13F, -0.1F}, {0.12F, 0.6F}, {0, side == 0 ? 1.15F : 0.95F}}, 4)
                 .paint(rgb(0x4a2a3a), rgb(0xc24a54))
                 .transform(place({side, 0, 0}, pitch(-0.4F) * roll(side * -0.4F))));
  }
  return mesh;
}

Mesh fire_pit() {
  Mesh pit = lathe({{0.85F, 0.01F}, {0, 0.01F}}, 10).paint(rgb(hue::ink), rgb(hue::ink));
  pit.add(lathe({{0.17F, 0}, {0.1F, 0.1F}, {0, 0.11F}}, 5)
              .move({0, 0, 0.9F})
              .around(10)
              .paint(rgb(0x8d89a8)));
  return pit.add(sheet(star_outline(6, 0.55F, 0.22F))
                     .paint(rgb(hue::flame), rgb(hue::gold))
                     .glow(1)
                     .transform(place(up * 0.03F, pitch(-pi / 2))));
}

std::vector<Vec2> crescent_outline() {
  constexpr int steps = 8;
  constexpr float horn = 2.2F;
  std::vector<Vec2> outline;
  for (int step = 0; step <= steps; ++step) {
    const float angle = mix(-horn, horn, ratio(step, steps));
    outline.emplace_back(sim::cos(angle), sim::sin(angle));
  }
  for (int step = 1; step < steps; ++step) {
    const float angle = mix(1.75F, -1.75F, ratio(step, steps));
    outline.emplace_back(0.8F * sim::cos(angle) - 0.42F, 0.8F * sim::sin(angle));
  }
  return outline;
}

Mesh& paint_gores(Mesh& faceted, int gores, Color one, Color other) {
  for (std::size_t at = 0; at < faceted.vertices.size(); at += 3) {
    const auto corners = std::span(faceted.vertices).subspan(at, 3);
    const Vec3 middle = corners[0].position + corners[1].position + corners[2].position;
    const int gore = static_cast<int>((sim::heading_of(flat(middle)) / tau + 1) * gores);
    for (Vertex& corner : corners) corner.color = gore % 2 == 0 ? one : other;
  }
  return faceted;
}

Mesh cloud(Biome biome, sim::Random& random) {
  Mesh mesh = ball(1.5F, 11);
  for (const float side : {-1.0F, 1.0F}) {
    const float radius = random.between(0.95F, 1.2F);
    mesh.add(ball(radius, 9).move({side * 1.55F, -0.25F, side * 0.3F}));
    mesh.add(ball(radius * 0.62F, 7).move({side * 2.7F, -0.45F, side * -0.1F}));
  }
  const Palette& palette = palettes[biome];
  return mesh.scale({1, 0.72F, 1})
      .paint(mix(rgb(palette.cloud), rgb(palette.sky_middle), 0.85F) * 0.85F,
             rgb(palette.cloud) * 0.88F)
      .glow(0.72F)
      .each([](Vertex& vertex) { vertex.tinted = 1; });
}

}  // namespace bedwars
