#include "games/bedwars/view/models/bridges.hpp"

#include "engine/sim/random.hpp"
#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t rope = 0xf0dca8;
constexpr std::uint32_t tar = 0x3a2a40;

/// A ferry's ropes run through rings on each side of its raft.
constexpr float rope_aside = ferry_radius - 0.15F;
constexpr float rope_height = 0.8F;

/// How far a deck runs onto an island before both its corners rest on the curved shore.
float overlap_on(const Terrain& terrain, const Bridge& bridge, int index) {
  constexpr float most = 2.5F;
  const Vec2 inland = sim::direction(bridge.mouth(index) - bridge.middle());
  const Vec2 aside = sim::perpendicular(inland) * bridge.half_width();
  float overlap = 0.2F;
  for (; overlap < most; overlap += 0.1F) {
    const Vec2 end = bridge.mouth(index) + inland * overlap;
    const Island& island = terrain.islands[index];
    if (offshore(island, end + aside) < 0 && offshore(island, end - aside) < 0) break;
  }
  return overlap;
}

/// Planks across x, about the origin.
Mesh deck(float half_width, float length, Color wood, float raggedness, sim::Random& random) {
  Mesh mesh;
  const int planks = std::max(1, static_cast<int>(length / 0.62F));
  for (int plank = 0; plank < planks; ++plank) {
    const float shift = random.between(-raggedness, raggedness);
    const float tone = random.between(0.78F, 1.05F);
    mesh.add(rounded_box({2 * half_width, 0.2F, 0.56F}, 0.05F)
                 .paint(wood * tone)
                 .turn(yaw(shift * 0.15F))
                 .move({shift, -0.035F, length * (ratio(2 * plank + 1, 2 * planks) - 0.5F)}));
  }
  return mesh;
}

Mesh beams(float aside, float end, Color wood) {
  return tube({{{aside, -0.3F, -end}, 0.18F}, {{aside, -0.3F, end}, 0.18F}}, 5)
      .mirror()
      .paint(shaded(wood));
}

Mesh bollard(float height, Color wood) {
  return lathe({{0, -0.6F}, {0.15F, -0.55F}, {0.14F, height}, {0, height + 0.1F}}, 6).paint(wood);
}

Mesh rails(float aside, float end, Color wood) {
  Mesh rail = tube({{{aside, 0.75F, -end}, 0.05F},
                    {{aside, 0.5F, -end / 2}, 0.05F},
                    {{aside, 0.42F, 0}, 0.05F},
                    {{aside, 0.5F, end / 2}, 0.05F},
                    {{aside, 0.75F, end}, 0.05F}},
                   4)
                  .paint(rgb(rope));
  for (const float along : {-end, end}) rail.add(bollard(0.85F, wood).move({aside, 0, along}));
  return rail.mirror();
}

/// Smears of tar on the deck, and a barrel with a flame at each corner.
Mesh tarring(float aside, float end, sim::Random& random) {
  Mesh mesh;
  for (float along = 0.5F - end; along < end; along += 0.31F) {
    const float across = random.between(1.2F - aside, aside - 1.2F);
    const float radius = random.between(0.3F, 0.55F);
    mesh.add(blotch(radius, random)
                 .paint(rgb(tar), rgb(tar))
                 .scale({2.2F, 1, 0.3F})
                 .move({across, 0.075F, along}));
  }
  Mesh barrel = lathe({{0, -0.1F}, {0.27F, -0.1F}, {0.35F, 0.3F}, {0.28F, 0.7F}, {0, 0.66F}}, 7)
                    .paint(rgb(tar), rgb(0x4a3d5c));
  barrel.add(lathe({{0.35F, 0.22F}, {0.37F, 0.3F}, {0.35F, 0.38F}}, 7).paint(rgb(hue::gold)));
  barrel.add(lathe({{0.15F, 0.66F}, {0.22F, 0.85F}, {0, 1.3F}}, 5)
                 .paint(rgb(hue::flame), rgb(0xffe85c))
                 .glow(1)
                 .sway(0.09F));
  for (const float along : {-end, end})
    mesh.add(Mesh(barrel).move({aside + 0.2F, 0, along}).mirror());
  return mesh;
}

Mesh ferry_line(float end, Color wood, sim::Random& random) {
  Mesh dock =
      deck(bridge_half_width - 0.2F, 1.3F, wood, 0.05F, random).move({0, -0.02F, end + 0.6F});
  const Vec3 post{rope_aside, 0, end + 0.9F};
  dock.add(bollard(1.2F, wood)
               .add(ball(0.2F, 6).move(up * 1.4F).paint(rgb(0xfff0b0)).glow(1))
               .move(post)
               .add(tube({{{0, -0.3F, post.z}, 0.16F}, {post - up * 0.3F, 0.16F}}, 4).paint(wood))
               .mirror());
  return dock.around(2).add(tube({{{rope_aside, rope_height, -post.z}, 0.055F},
                                  {{rope_aside, rope_height, post.z}, 0.055F}},
                                 4)
                                .mirror()
                                .paint(rgb(rope)));
}

}  // namespace

Mesh bridge_model(const Terrain& terrain, const Bridge& bridge, Biome biome) {
  const float end = sim::distance(bridge.from, bridge.to) / 2;
  const float aside = bridge.half_width() + 0.1F;
  const Color wood = mix(rgb(hue::wood), rgb(palettes[biome].trunk), 0.2F) *
                     (bridge.kind == Crossing::tarred ? 0.5F : 1.0F);
  sim::Random random{static_cast<std::uint64_t>(end * 100)};
  Mesh mesh;
  if (bridge.kind == Crossing::ferry) {
    mesh = ferry_line(end, wood, random);
  } else {
    const bool narrow = bridge.kind == Crossing::narrow;
    const float near = overlap_on(terrain, bridge, bridge.near);
    const float far = overlap_on(terrain, bridge, bridge.far);
    const float length = 2 * end + near + far;
    mesh = deck(aside + (narrow ? -0.1F : 0.15F), length, wood, narrow ? 0.16F : 0.1F, random);
    mesh.add(beams(aside - 0.5F, length / 2, wood)).move({0, 0, (far - near) / 2});
    if (!narrow) mesh.add(rails(aside, end, wood));
    if (bridge.kind == Crossing::tarred) mesh.add(tarring(aside, end + 0.4F, random));
  }
  return mesh.turn(yaw(sim::heading_of(bridge.to - bridge.from))).move(lift(bridge.middle()));
}

Mesh raft_model() {
  constexpr int planks = 9;
  constexpr float width = 2 * ferry_radius / planks;
  const Color wood = rgb(hue::wood);
  Mesh raft =
      lathe({{0, -1.1F}, {ferry_radius * 0.7F, -0.8F}, {ferry_radius, -0.1F}, {0, -0.05F}}, 20)
          .paint(shaded(wood, 2), shaded(wood));
  for (int plank = 0; plank < planks; ++plank) {
    const float across = width * (static_cast<float>(plank) - (planks - 1) / 2.0F);
    const float length = 2 * std::sqrt(sim::square(ferry_radius - 0.1F) - sim::square(across));
    raft.add(rounded_box({width - 0.05F, 0.16F, length}, 0.05F)
                 .paint(wood * (plank % 2 == 0 ? 1.0F : 0.85F))
                 .move({across, 0, 0}));
  }
  Mesh fender = torus(ferry_radius - 0.05F, 0.21F, 24, 5).move(up * -0.06F).facet(0.2F);
  raft.add(paint_gores(fender, 12, rgb(hue::linen), rgb(0x1fb8c4)));
  return raft.add(bollard(rope_height - 0.25F, wood)
                      .add(torus(0.17F, 0.05F, 8, 3)
                               .turn(pitch(pi / 2))
                               .move(up * rope_height)
                               .paint(rgb(hue::gold)))
                      .move({rope_aside, 0, 0})
                      .mirror());
}

}  // namespace bedwars
