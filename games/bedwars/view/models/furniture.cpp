#include "games/bedwars/view/models/furniture.hpp"

#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

constexpr float bed_width = 1.8F;
constexpr float gate_height = 2.3F;

struct Bedding {
  std::uint32_t frame = 0;
  std::uint32_t knobs = 0;
  std::uint32_t blanket = 0;
  std::uint32_t pattern = 0;
};

Mesh bedpost(float height, const Bedding& bedding) {
  return lathe({{0, 0}, {0.1F, 0}, {0.13F, 0.2F}, {0.11F, height - 0.1F}, {0.06F, height}}, 8)
      .paint(rgb(bedding.frame))
      .add(ball(0.16F, 9).move(up * (height + 0.1F)).paint(rgb(bedding.knobs)));
}

Mesh bed_end(float height, const Bedding& bedding) {
  constexpr float half = bed_width / 2;
  return extrude(symmetric({{half, 0.25F},
                            {half, height - 0.25F},
                            {half * 0.6F, height - 0.16F},
                            {half * 0.33F, height + 0.02F},
                            {0, height + 0.08F}}),
                 0.16F, 0.05F, 0.08F)
      .paint(rgb(bedding.frame))
      .add(bedpost(height, bedding).move({half, 0, 0}).mirror());
}

Mesh flat_on_top(Mesh emblem, Vec3 at) { return emblem.turn(pitch(-pi / 2)).move(at); }

Mesh bed(const Bedding& bedding) {
  const Color linen = rgb(hue::linen);
  Mesh bed =
      rounded_box({bed_width, 0.24F, bed_length}, 0.07F).move(up * 0.34F).paint(rgb(bedding.frame));
  bed.add(bed_end(1.3F, bedding).move({0, 0, -bed_length / 2}));
  bed.add(bed_end(0.72F, bedding).move({0, 0, bed_length / 2}));
  bed.add(rounded_box({bed_width - 0.14F, 0.34F, bed_length - 0.14F}, 0.13F, 2)
              .move(up * 0.58F)
              .paint(linen));
  bed.add(rounded_box({bed_width + 0.06F, 0.46F, 1.65F}, 0.18F, 3)
              .move({0, 0.6F, 0.44F})
              .paint(rgb(bedding.blanket)));
  bed.add(rounded_box({bed_width + 0.1F, 0.42F, 0.34F}, 0.15F, 2)
              .move({0, 0.67F, -0.3F})
              .paint(rgb(bedding.pattern)));
  return bed.add(
      pillow(16).scale({1.45F, 1.1F, 1.05F}).move({0, 0.85F, -0.87F}).each([&](Vertex& vertex) {
        vertex.color *= linen;
        vertex.tinted = 0;
      }));
}

}  // namespace

Mesh home_bed() {
  Mesh mesh =
      bed({.frame = 0xeef2fb, .knobs = hue::gold, .blanket = hue::blue, .pattern = 0xcfe9ff});
  const auto star = [&](float size, Vec2 at) {
    mesh.add(flat_on_top(extrude(star_outline(5, size, size * 0.48F), 0.04F, 0.015F, 0.01F),
                         lift(at, 0.83F))
                 .paint(rgb(0xffe98a)));
  };
  star(0.34F, {-0.1F, 0.5F});
  star(0.15F, {0.48F, 0.2F});
  star(0.12F, {0.42F, 0.85F});
  const Mesh crown = extrude(symmetric({{0.36F, 0}, {0.5F, 0.52F}, {0.22F, 0.3F}, {0, 0.66F}}),
                             0.16F, 0.04F, 0.08F);
  mesh.add(Mesh(crown).move({0, 1.32F, -bed_length / 2}).paint(rgb(hue::gold)).glow(0.25F));
  return mesh.ground(0.35F);
}

Mesh carriage() {
  Mesh wheel = torus(0.38F, 0.08F, 12, 4).paint(rgb(hue::leather), rgb(hue::leather));
  wheel.add(
      tube({{{0, 0, -0.36F}, 0.04F}, {{0, 0, 0.36F}, 0.04F}}, 3).around(3).paint(rgb(hue::wood)));
  wheel.add(ball(0.12F, 6).paint(rgb(hue::gold))).turn(roll(pi / 2));
  const Mesh axle = wheel.move({bed_width / 2 + 0.2F, 0, 0}).mirror();
  Mesh head = ball(0.36F, 12).paint(rgb(hue::blue));
  head.add(tube({{{0.06F, 0.35F, 0.06F}, 0.02F},
                 {{0.14F, 0.32F, 0.11F}, 0.025F},
                 {{0.22F, 0.28F, 0.06F}, 0.02F}},
                3)
               .mirror()
               .paint(rgb(hue::ink)));
  head.add(lathe({{0.34F, 0}, {0.2F, 0.3F}, {0.04F, 0.6F}}, 8)
               .add(ball(0.11F, 6).move(up * 0.64F))
               .paint(rgb(hue::linen))
               .transform(place({0.05F, 0.1F, -0.14F}, roll(-0.9F) * pitch(-0.8F))));
  const Mesh tummy = ball(0.5F, 10).scale({1.1F, 0.6F, 1.3F}).paint(rgb(hue::blue));
  return Mesh(axle)
      .bind(0)
      .add(Mesh(axle).bind(1))
      .add(head.move({0, 1.15F, -0.72F}).add(Mesh(tummy).move({0, 0.78F, 0.35F})).bind(2));
}

Mesh goal_flag() {
  constexpr float square = 0.42F;
  Mesh flag;
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 3; ++row) {
      const Color color = rgb((row + column) % 2 == 0 ? hue::linen : hue::navy);
      flag.add(sheet({{0, 0}, {square, 0}, {square, square}, {0, square}})
                   .paint(color, color)
                   .move({Vec2(column, row) * square, 0}));
    }
  }
  flag.glow(0.5F).each([](Vertex& vertex) { vertex.sway = vertex.position.x * 0.13F; });
  return flag.move(up * 2.6F)
      .add(lathe({{0.3F, 0}, {0.1F, 0.2F}, {0.06F, 3.9F}}, 6).paint(rgb(hue::linen)))
      .add(ball(0.17F, 7).move(up * 4.0F).paint(rgb(hue::gold)));
}

Mesh captured_bed() {
  return bed({.frame = hue::wood, .knobs = hue::blue, .blanket = 0x62b6ff, .pattern = hue::navy})
      .ground(0.35F);
}

Mesh red_bed() {
  Mesh mesh =
      bed({.frame = 0x8f3a4a, .knobs = hue::steel, .blanket = hue::red, .pattern = 0xffb3ad});
  // Stood on end, its pillow is a scowling face.
  const Mesh eye =
      ball(1, 8)
          .scale({0.1F, 0.13F, 0.05F})
          .add(tube({{{-0.16F, 0.07F, 0.03F}, 0.05F}, {{0.17F, 0.21F, 0}, 0.035F}}, 6));
  mesh.add(flat_on_top(eye, {0.28F, 1.01F, -0.8F}).mirror().paint(rgb(hue::ink)));
  const Mesh bone = tube({{{-0.4F, -0.4F, 0}, 0.07F}, {{0.4F, 0.4F, 0}, 0.07F}}, 6)
                        .add(ball(0.12F, 7).move({0.4F, 0.4F, 0}))
                        .add(ball(0.12F, 7).move({-0.4F, -0.4F, 0}))
                        .mirror()
                        .scale({0.85F, 0.85F, 0.5F});
  mesh.add(flat_on_top(bone, {0, 0.84F, 0.48F}).paint(rgb(hue::linen)));
  return mesh.add(spike(0.11F, 0.55F)
                      .turn(pitch(-pi / 2))
                      .move({bed_width / 2, 0.6F, -bed_length / 2})
                      .mirror()
                      .paint(rgb(hue::steel)));
}

Mesh bed_plinth() {
  return rounded_box({0.78F, 0.46F, 0.42F}, 0.1F)
      .move({0, 0.18F, 1.2F})
      .around(9)
      .roughen(0.05F, 0.5F)
      .paint(rgb(0x8d89a8))
      .add(puck(1.15F, 0.5F, 0.05F).paint(rgb(0x5d5474)))
      .ground(0.3F);
}

Mesh chevron() {
  const auto layer = [](float wide, float deep, float point, std::uint32_t color) {
    return sheet(symmetric({{0, point - deep},
                            {wide, point - deep - wide * 0.8F},
                            {wide, point - wide * 0.8F},
                            {0, point}}))
        .paint(rgb(color), rgb(color));
  };
  return layer(0.62F, 0.52F, 0.5F, hue::linen)
      .add(layer(0.54F, 0.32F, 0.4F, hue::raid))
      .turn(pitch(pi / 2));
}

Mesh gate_frame() {
  const Mesh post = lathe({{0.2F, 0}, {0.2F, 0.2F}, {0.11F, 0.32F}, {0.09F, gate_height}}, 8)
                        .paint(rgb(0xeef2fb))
                        .add(ball(0.18F, 8).move(up * (gate_height + 0.14F)).paint(rgb(hue::gold)));
  return Mesh(post)
      .move({bridge_half_width + 0.1F, 0, 0})
      .mirror()
      .add(tube({{{-bridge_half_width, gate_height - 0.1F, 0}, 0.07F},
                 {{0, gate_height, 0}, 0.07F},
                 {{bridge_half_width, gate_height - 0.1F, 0}, 0.07F}})
               .paint(rgb(0xeef2fb)));
}

Mesh gate_veil() {
  constexpr float half = bridge_half_width / 2 - 0.05F;
  Mesh veil = sheet(
      {{-half, 0.05F}, {half, 0.05F}, {half, gate_height - 0.1F}, {-half, gate_height - 0.1F}});
  // Its glow on the planks shows which side is which even when the veil is seen edge on.
  veil.add(sheet({{-half, -1}, {half, -1}, {half, 1}, {-half, 1}})
               .turn(pitch(-pi / 2))
               .move(up * 0.07F));
  return veil.each([](Vertex& vertex) {
    vertex.tinted = 1;
    vertex.alpha = vertex.position.y > 1 ? 0.25F : vertex.position.z == 0 ? 0.85F : 0.5F;
  });
}

Mesh coin() {
  const Color gold = rgb(hue::gold);
  return lathe({{0, -0.03F}, {0.2F, -0.055F}, {0.25F, 0}, {0.2F, 0.055F}, {0, 0.03F}}, 8)
      .turn(pitch(pi / 2))
      .paint(rgb(0xf59a12), sunlit(gold, 2))
      .glow(0.45F);
}

Mesh pillow(int sides) {
  return ball(1, sides)
      .each([](Vertex& vertex) {
        // Squares the ball off, and pinches it thin toward the seams.
        Vec3& p = vertex.position;
        const float longer = std::max({std::abs(p.x), std::abs(p.z), 1e-4F});
        const float squaring =
            mix(1.0F, sim::length(flat(p)) / longer, 1.3F * sim::length(flat(p)));
        p *= Vec3{0.44F * squaring, 0.17F, 0.31F * squaring};
      })
      .tinted();
}

Mesh arrow() {
  return tube({{up * -0.55F, 0.04F}, {up * 0.3F, 0.04F}}, 4)
      .paint(rgb(hue::wood))
      .add(spike(0.13F, 0.34F, 4).move(up * 0.25F).tinted().glow(0.6F))
      .add(spike(0.15F, 0.3F, 3).move(up * -0.62F).tinted())
      .turn(pitch(pi / 2));
}

Mesh parachute() {
  constexpr int gores = 10;
  Mesh canopy = lathe({{0.75F, 3}, {0.65F, 3.3F}, {0.35F, 3.52F}, {0, 3.6F}}, gores).facet(0.3F);
  paint_gores(canopy, gores, rgb(0x7a3fe0), rgb(0xcdb4ff));
  return canopy.add(tube({{{0, 1.1F, 0.15F}, 0.015F}, {{0, 3, 0.7F}, 0.015F}}, 3)
                        .around(4)
                        .paint(rgb(hue::linen)));
}

Mesh shard() {
  return lathe({{0, 0}, {0.45F, 1.3F}, {0.3F, 1.7F}, {0, 1.9F}}, 6)
      .roughen(0.08F, 0.4F)
      .facet()
      .tinted()
      .glow(0.4F);
}

Mesh slash() {
  constexpr float arc = 3.0F;
  return halo({{0.45F, 0}, {0.72F, 0.5F}, {0.74F, 0.9F}, {1, 1}}, 20, arc).each([](Vertex& vertex) {
    const float along = sim::heading_of(flat(vertex.position)) / arc + 0.5F;
    const float radius = glm::length(vertex.position);
    // It thins to a point at its tail.
    vertex.position *= mix(0.95F, radius, std::sqrt(clamp01(along))) / radius;
    vertex.alpha *= progress(along, 0, 0.3F) * progress(along, 1.01F, 0.92F);
  });
}

}  // namespace bedwars
