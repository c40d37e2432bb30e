#include "games/dude/view/arenas/plaza/models.hpp"

#include "engine/sim/random.hpp"
#include "games/dude/rules/arenas/plaza/plaza.hpp"

namespace dude::models::plaza {
namespace {

using namespace hue;

constexpr float island_radius = 19.5F;
constexpr float portal_distance = 16;
constexpr std::uint32_t wafer = 0xf2b26b;
constexpr std::uint32_t lawn = 0x8af090;
constexpr std::uint32_t shade = 0x4a3a9a;
constexpr std::array sweets{pink, yellow, cyan, orange, violet, mint};

constexpr std::array underside{
    ring({40.4, 1.5, 40.4}, {0, -0.55, 0}, white).sides(46),         // icing
    egg({1.7, 2.8, 1}, {0, -1.3, 19.5}, white).sides(6).around(23),  // its drips
    drum({39, 3, 39}, {0, -1.9, 0}, pink).sides(40),                 // sponge
    ring({39.6, 1.2, 39.6}, {0, -3.5, 0}, cream).sides(38),          // cream
    cone({37, 22, 37}, {0, -3.6, 0}, wafer).sides(20).rolled(pi),    // cornet
    ring({26.7, 0.5, 26.7}, {0, 0.02, 0}, white).sides(46),          // kerb
    drum({3.1, 0.04, 3.1}, {0, 0, 5}, 0xf078b4).sides(28),           // where players arrive
    star({2.6, 2.6, 0}, {0, 0.026, 5}, rose).turned(-pi / 2),
    drum({3.4, 0.024, 3.4}, {0, 0, 5}, white).sides(28),
};
constexpr std::array fence{
    drum({0.34, 1, 0.34}, {0, 0.5, plaza_radius}, white).sides(6).around(36),  // posts
    egg({0.5, 0.5, 0.5}, {0, 1.15, plaza_radius}, pink).sides(7).around(36),   // knobs
    ring({26.16, 0.16, 26.16}, {0, 0.75, 0}, yellow).sides(34),                // rail
};
constexpr std::array lollipop{
    rod({}, {0, 2.6, 0}, 0.11, white).sides(5),                                 // stick
    drum({2.2, 0.5, 2.2}, {0, 3.2, 0}, trim).upright().rounded(0.2),            // sweet
    ring({1.6, 0.2, 1.6}, {0, 3.2, 0.2}, white).sides(10).upright().around(2),  // its swirl
    lens({0.6, 0.6, 0.1}, {0, 3.2, 0.25}, white).sides(6).around(2),
};
constexpr std::array floss_tree{
    rod({}, {0, 1.8, 0}, 0.26, wafer).tapered(0.6).sides(6),       // trunk
    egg({2.3, 2.1, 2.3}, {0, 3, 0}, trim).sides(9).swaying(0.08),  // floss
    egg({1.6, 1.4, 1.6}, {0, 2.2, 0.75}, trim).sides(7).swaying(0.04).around(3),
};
constexpr std::array gumdrops{
    dome({1.3, 1.1, 1.3}, {}, trim).sides(9),                                 // large
    dome({0.8, 0.65, 0.8}, {0.95, 0, 0.3}, cream).sides(7),                   // small
    star({0.5, 0.5, 0}, {-0.9, 0.06, 0.7}, white).turned(-pi / 2).around(3),  // daisies
};
constexpr std::array balloons{
    rod({}, {0, 3, 0.5}, 0.015, white).sides(3).swaying(0.2).around(3),  // strings
    egg({0.95, 1.15, 0.95}, {0, 3.4, 0.55}, trim).sides(9).glowing(0.25).around(2),
    egg({0.95, 1.15, 0.95}, {0.4, 4.1, 0}, yellow).sides(9).glowing(0.25),
};
constexpr std::array flagpole{
    rod({}, {0, 4.2, 0}, 0.1, white).sides(5),                 // pole
    star({0.8, 0.8, 0.25}, {0, 4.5, 0}, yellow).glowing(0.4),  // finial
};
constexpr std::array portal_frame{
    drum({5.2, 0.5, 3}, {0, 0.1, 0}, white),                                               // step
    ring({4.8, 0.7, 4.8}, {0, portal_middle, 0}, trim).sides(20).upright().glowing(0.35),  // hoop
    // depths
    lens({3.8, 3.8, 0.05}, {0, portal_middle, 0}, takes_tint | 0xb880c0U).glowing(0.8).around(2),
    box({1, 1.2, 1.2}, {1.8, 0.8, 0}, dark_trim).twin(),  // feet
};
/// These stand on top of their portals.
constexpr std::array disco_emblem{
    egg({1.6, 1.6, 1.6}, {0, 0.7, 0}, steel).sides(10).rough().glowing(0.3),  // mirror ball
    star({0.9, 0.9, 0.2}, {1.3, 0.4, 0}, yellow).sides(4).glowing().twin(),   // sparkles
};
constexpr std::array bridge_emblem{
    dome({2.4, 0.4, 1.1}, {0, -0.05, 0}, white),                            // surf
    cone({0.5, 1.8, 1.6}, {-0.1, 0, 0}, navy).bent(0.9).turned(0, pi / 2),  // fin
};
constexpr std::array hell_emblem{
    cone({0.8, 1.7, 0.8}, {1.3, -0.4, 0}, red).bent(1.1).turned(-0.8, -pi / 2).twin(),  // horns
    cone({1.1, 1.7, 0.8}, {}, yellow).bent(0.4).glowing().swaying(0.15),                // flame
};
constexpr std::array house_emblem{
    dome({1.4, 1.7, 1.2}, {}, white).glowing(0.3),                          // sheet
    egg({0.6, 0.3, 0.3}, {0.75, 0.7, 0}, white).rolled(0.5).twin(),         // arms
    lens({0.26, 0.38, 0.1}, {0.24, 0.95, 0.44}, ink).turned(-0.25).twin(),  // eyes
    lens({0.26, 0.3, 0.1}, {0, 0.5, 0.55}, ink),                            // mouth
};
constexpr std::array<Pieces, 4> emblems{disco_emblem, bridge_emblem, hell_emblem, house_emblem};

/// Strokes on the face of a step, from first place to third.
constexpr std::array numeral_one{rod({0, -0.3, 0}, {0, 0.3, 0}, 0.08, white),
                                 rod({-0.17, 0.17, 0}, {0, 0.3, 0}, 0.08, white)};
constexpr std::array numeral_two{
    rod({-0.15, -0.22, 0}, {0.15, -0.22, 0}, 0.06, white).row(3, {0, 0.22, 0}),
    rod({0.15, 0, 0}, {0.15, 0.22, 0}, 0.06, white).row(2, {-0.3, -0.22, 0})};
constexpr std::array numeral_three{
    rod({-0.12, -0.16, 0}, {0.12, -0.16, 0}, 0.05, white).row(3, {0, 0.16, 0}),
    rod({0.12, -0.16, 0}, {0.12, 0.16, 0}, 0.05, white)};
constexpr std::array<Pieces, 3> numerals{numeral_one, numeral_two, numeral_three};
constexpr std::array<std::uint32_t, 3> medals{gold, 0xa9bde6, 0xe88a4f};

constexpr std::array bed_pieces{
    dome({1.7, 0.05, 1.7}, {0, -0.05, 0}, navy),  // canvas
    star({0.9, 0.9, 0}, {0, 0.01, 0}, yellow).turned(-pi / 2).glowing(0.4),
};
constexpr std::array bumper_pieces{
    drum({1.6, 1.5, 1.6}, {0, 0.75, 0}, white),                   // post
    ring({2.2, 0.5, 2.2}, {0, 0.4, 0}, red).row(2, {0, 0.7, 0}),  // cushions
    dome({1.8, 0.6, 1.8}, {0, 1.45, 0}, yellow).glowing(0.2),     // cap
    star({1, 1, 0.2}, {0, 2.02, 0}, red).turned(-pi / 2),
};
constexpr std::array wheel_pieces{
    ring({18.4, 0.4, 18.4}, {}, white).sides(22),  // rim
    ring({11, 0.3, 11}, {}, yellow).sides(16),
    rod({}, {0, 0, wheel_radius}, 0.14, pink).sides(4).around(10),          // spokes
    star({3.6, 3.6, 1}, {0, 0.3, 0}, yellow).turned(-pi / 2).glowing(0.4),  // hub
};
constexpr std::array gondola_pieces{
    dome({2.2, 0.9, 2.2}, {0, -0.7, 0}, white).sides(8),            // canopy
    dome({2.2, 1.2, 2.2}, {0, -1.2, 0}, trim).sides(8).rolled(pi),  // tub
};
constexpr std::array wheel_stand{rod({0, 0, -1}, {5, -12.5, -1}, 0.45, lilac).twin()};
constexpr std::array islet{
    dome({8, 1, 8}, {}, lawn).sides(12),                              // turf
    ring({8.8, 1.1, 8.8}, {0, -0.2, 0}, trim).sides(10),              // icing
    cone({7.8, 7.5, 7.8}, {0, -0.4, 0}, wafer).sides(10).rolled(pi),  // cornet
    egg({3.4, 3, 3.4}, {0.6, 1.8, 0}, trim).sides(9),                 // scoops
    egg({2.4, 2.2, 2.4}, {-1.8, 1.3, 1}, cream).sides(8),
    egg({1, 1, 1}, {0.6, 3.6, 0}, red).sides(7),  // cherry
};
constexpr std::array hot_air_balloon{
    egg({4.6, 4.8, 4.6}, {0, 4.6, 0}, trim).sides(12),             // envelope
    egg({1.2, 4.9, 4.8}, {0, 4.6, 0}, white).sides(10).around(3),  // its gores
    cone({3.2, 2.4, 3.2}, {0, 3.2, 0}, trim).sides(8).rolled(pi),  // its throat
    box({1.1, 0.9, 1.1}, {0, 0.3, 0}, wood),                       // basket
};

constexpr Tints candy{pink, orange, violet, cyan};
// clang-format off
constexpr std::array<PropKind, 4> sown{{
  {.pieces = cloud, .motion = PropMotion::bob, .cell = 17, .lots = {0, 0.6}, .distance = {20, 95},
   .height = {-24, -9}, .size = {1.3, 2.8}, .tints = {white, white, 0xffe4f2, 0xece4ff}},
  {.pieces = cloud, .motion = PropMotion::bob, .cell = 37, .lots = {0, 0.5}, .distance = {60, 115},
   .height = {2, 24}, .size = {1.6, 3}, .tints = {white, white, white, 0xffe4f2}},
  {.pieces = islet, .motion = PropMotion::bob, .cell = 23, .lots = {0, 0.4}, .distance = {28, 70},
   .height = {-12, -2}, .size = {0.7, 1.2}, .tints = {rose, lilac, pink, mint}},
  {.pieces = hot_air_balloon, .motion = PropMotion::bob, .cell = 23, .lots = {0.4, 0.66},
   .distance = {27, 70}, .height = {-8, 8}, .size = {0.8, 1.3}, .tints = candy},
}};
// clang-format on

/// A ring of the floor, cut into sectors of two colours.
struct Band {
  float inner = 0;
  float outer = 0;
  int sectors = 0;
  std::uint32_t color = 0;
  std::uint32_t other_color = 0;
};

constexpr std::array<Band, 8> bands{{{0, 3.4, 12, 0xb89cff, 0xd0bcff},
                                     {3.4, 3.7, 24, white, white},
                                     {3.7, 6.6, 24, 0x8cdcff, 0x68c8ff},
                                     {6.6, 9.8, 24, 0x68c8ff, 0x8cdcff},
                                     {9.8, 10.2, 24, white, white},
                                     {10.2, 13.2, 48, 0xff8cc4, 0xffaed6},
                                     {13.2, 16, 24, 0x6ce484, 0x7cec8c},
                                     {16, island_radius, 24, lawn, 0x9cf598}}};

/// A sagging string of pennants.
Mesh bunting(Vec3 from, Vec3 to) {
  constexpr int pennants = 9;
  Mesh mesh;
  const auto along = [&](int step) {
    const float share = ratio(step, pennants);
    return mix(from, to, share) - up * (hump(share) * 0.8F);
  };
  for (int step = 0; step < pennants; ++step) {
    const Vec3 left = along(step);
    const Vec3 right = along(step + 1);
    const Color color = rgb(sweets[step % sweets.size()]);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({left, up, color});
    mesh.vertices.push_back({right, up, color});
    mesh.vertices.push_back(
        {.position = mix(left, right, 0.5F) - up * 0.75F, .color = color, .sway = 0.14F});
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 0}) mesh.indices.push_back(first + corner);
  }
  return mesh;
}

Vec3 on_lawn(float bearing, float distance) { return lift(sim::from_heading(bearing) * distance); }

}  // namespace

Place Portal::place() const {
  return scene::place(on_lawn(bearing, portal_distance), yaw(bearing + pi));
}

Mesh island() {
  Mesh mesh = assemble(underside);
  for (const Band& band : bands) {
    const float arc = tau / static_cast<float>(band.sectors);
    for (int sector = 0; sector < band.sectors; ++sector) {
      Mesh slice = halo({{band.inner}, {band.outer}}, 48 / band.sectors, arc);
      slice.turn(yaw(arc * (static_cast<float>(sector) + 0.5F)));
      mesh.add(coat(slice, sector % 2 == 0 ? band.color : band.other_color));
    }
  }
  // Calmer than the actors, and darker toward the rim.
  mesh.each([](Vertex& vertex) {
    if (vertex.position.y == 0) vertex.color *= 0.92F - 0.008F * sim::length(flat(vertex.position));
  });
  sim::Random random{3};
  for (int sprinkle = 0; sprinkle < 80; ++sprinkle) {
    const Vec2 at = random.on_circle();
    const float distance = random.between(10.6F, island_radius - 1);
    const Piece grain =
        rod({-0.16, 0.03, 0}, {0.16, 0.03, 0}, 0.06, sweets[sprinkle % sweets.size()]);
    put(mesh, shape(grain.sides(4).glowing(0.3)), lift(at * distance), random.between(0, pi));
  }
  put(mesh, dyed(assemble(islet), rose), wheel_hub - up * 13.0F, 0, 1.7F);
  put(mesh, assemble(wheel_stand), wheel_hub);
  for (int stripe = 0; stripe < 5; ++stripe) {
    constexpr std::array rainbow{violet, cyan, lime, yellow, pink};
    const float width = 50 + 4 * static_cast<float>(stripe);
    mesh.add(shape(ring({width, 2.3, width}, {24, -12, -78}, rainbow[stripe])
                       .sides(30)
                       .upright()
                       .glowing(0.7)));
  }
  return mesh;
}

Mesh garden() {
  Mesh mesh = assemble(fence);
  for (std::size_t index = 0; index < portals.size(); ++index) {
    Mesh gate = dyed(assemble(portal_frame), portals[index].color);
    gate.add(shape(egg({0.3, 0.3, 0.3}, {0, 0.3, 2.05}, cream).sides(5).glowing().around(14))
                 .turn(pitch(pi / 2))
                 .move(up * portal_middle));
    put(gate, assemble(emblems[index]), up * (portal_middle * 2));
    mesh.add(gate.transform(portals[index].place()));
  }
  const std::array<Mesh, 4> plants{assemble(floss_tree), assemble(lollipop), assemble(gumdrops),
                                   assemble(balloons)};
  sim::Random random{7};
  constexpr int clumps = 22;
  for (int clump = 0; clump < clumps; ++clump) {
    const float bearing = tau * ratio(clump, clumps);
    const bool by_portals = std::abs(bearing - pi) < 0.9F;
    const auto plant = [&](int kind, float aside, float distance, float size) {
      const std::uint32_t color = kind == 0 ? (clump % 4 == 0 ? rose : lilac) : random.pick(sweets);
      put(mesh, dyed(plants[kind], color), on_lawn(bearing + aside, distance), bearing,
          size * random.between(0.8F, 1.2F));
      put(mesh, shape(dome({2.1, 0.02, 2.1}, {}, 0x50c884).sides(8)),
          on_lawn(bearing + aside, distance), 0, size);
    };
    plant(clump % 2, 0, by_portals ? 18.6F : random.between(17, 18.4F), 1);
    if (by_portals) continue;
    plant(2, 0.12F, random.between(14.6F, 18), 1);
    plant(clump % 3 == 0 ? 3 : 2, -0.04F, 15, clump % 3 == 0 ? 0.9F : 0.6F);
  }
  constexpr int poles = 10;
  const auto pole_at = [](int pole) {
    return on_lawn(mix(-2.2F, 2.2F, ratio(pole, poles - 1)), 13.9F);
  };
  for (int pole = 0; pole < poles; ++pole) {
    put(mesh, assemble(flagpole), pole_at(pole), sim::heading_of(flat(pole_at(pole))));
    if (pole > 0) mesh.add(bunting(pole_at(pole - 1) + up * 4.0F, pole_at(pole) + up * 4.0F));
  }
  return mesh;
}

Mesh swirl() {
  constexpr int knots = 8;
  std::vector<Knot> arm(knots);
  for (int knot = 0; knot < knots; ++knot) {
    const float out = ratio(knot, knots - 1);
    arm[knot] = {lift(sim::from_heading(out * 3) * (out * 1.8F)), 0.05F + out * 0.22F};
  }
  Mesh mesh = tube(arm, 4).around(4).scale({1, 0.5F, 1}).turn(pitch(pi / 2));
  return coat(mesh, trim).glow(1);
}

Mesh fixtures(const Terrain& terrain) {
  Mesh mesh;
  for (std::size_t index = 1; index < terrain.slabs.size(); ++index) {
    const Slab& slab = terrain.slabs[index];
    const float width = slab.half.x * 2;
    const float height = slab.top.y;
    const bool step = slab.surface == Surface::landing && index <= medals.size();
    const std::uint32_t color = step ? medals[index - 1] : sweets[(index + 1) % sweets.size()];
    const auto hoop = [&](float y, float thickness, std::uint32_t paint) {
      return shape(ring({width + 0.16F, thickness, width + 0.16F}, up * y, paint).sides(20));
    };
    Mesh one;
    if (slab.surface == Surface::trampoline) {
      one = hoop(height - 0.15F, 0.42F, orange);
      one.add(shape(egg({0.5, 0.48, 0.5}, {0, height - 0.15F, slab.half.x - 0.13F}, white)
                        .sides(7)
                        .around(8)));
    } else {
      one = shape(drum({width, height, width}, up * (height / 2), color).sides(22).glowing(0.25))
                .ground(0.8F);
      one.add(hoop(height - 0.13F, 0.3F, white)).add(hoop(0.08F, 0.3F, white));
      one.add(shape(
          star({width * 0.6F, width * 0.6F, 0}, up * (height + 0.01F), cream).turned(-pi / 2)));
      if (!step) {
        const Vec3 drip{slab.half.x * 0.62F, height * 0.3F, 0.3};
        one.add(shape(egg(drip, {0, height * 0.85F - 0.02F, slab.half.x - 0.07F}, white)
                          .sides(8)
                          .glowing(0.4)
                          .around(9)));
      }
      const Vec3 face{0, height / 2, slab.half.x};
      one.add(step ? assemble(numerals[index - 1]).move(face + Vec3{0, 0, 0.1F})
                   : shape(lens({0.42, 0.42, 0.08}, face - Vec3{0, height * 0.08F, 0.02F}, cream)
                               .sides(6)
                               .glowing(0.4)
                               .around(9)));
    }
    put(mesh, one, lift(flat(slab.top)));
  }
  return mesh;
}

Mesh shadows(const Terrain& terrain) {
  constexpr Vec3 fall{0.3, 0.04, -0.3};
  Mesh mesh;
  for (const Slab& slab : std::span(terrain.slabs).subspan(1)) {
    put(mesh, pool(slab.half.x * 1.6F, shade, 0.5F), lift(flat(slab.top)) + fall);
  }
  for (const Hazard& hazard : terrain.hazards)
    put(mesh, pool(1.5F, shade, 0.45F), hazard.at + fall);
  return mesh;
}

Mesh trampoline_bed() { return assemble(bed_pieces); }

Mesh spinner(float reach, float radius) {
  const float thick = radius * 2;
  Mesh mesh = shape(rod({0, 0, -reach}, {0, 0, reach}, radius, white).sides(10));
  const Piece stripe = drum({thick + 0.05F, reach / 7, thick + 0.05F}, {0, 0, reach * 0.36F}, red);
  mesh.add(shape(stripe.sides(10).upright().row(3, {0, 0, reach * 0.29F}).around(2)));
  return mesh.add(shape(dome({1.3, 0.85, 1.3}, {0, -0.36, 0}, yellow)));
}

Mesh bumper() { return assemble(bumper_pieces); }
Mesh big_wheel() { return assemble(wheel_pieces).turn(pitch(pi / 2)); }
Mesh gondola() { return assemble(gondola_pieces); }
std::span<const PropKind> sky_things() { return sown; }

}  // namespace dude::models::plaza
