#include "games/bedwars/view/models/shore.hpp"

#include "engine/sim/random.hpp"

namespace bedwars {
namespace {

/// How far the turf runs past where one can walk.
constexpr float verge = 0.6F;
constexpr float open_verge = 0.05F;

/// A row of the island's skin: a share of the shore's radius, then metres out and up from there.
struct Row {
  float share = 1;
  float out = 0;
  float height = 0;
};

template <class Finish>
Mesh wrap(const Shore& shore, const std::vector<Row>& rows, int sides, Finish finish) {
  std::vector<float> edges(sides);
  for (int side = 0; side < sides; ++side)
    edges[side] = shore.edge(sim::from_heading(tau * ratio(side, sides)));
  Mesh mesh;
  for (const Row& row : rows) {
    for (int side = 0; side < sides; ++side) {
      const Vec2 out = sim::from_heading(tau * ratio(side, sides));
      Vertex vertex{lift(out * (edges[side] * row.share + row.out), row.height)};
      finish(vertex, row, side);
      mesh.vertices.push_back(vertex);
    }
  }
  return mesh.stitch(0, sides, true).smooth_normals();
}

/// A thin crack on the ground, which forks from `from` and runs out along `way`.
Mesh crack(Vec2 from, Vec2 way, float width, sim::Random& random) {
  const Vec2 aside = sim::perpendicular(sim::direction(way));
  const Vec2 kink = from + way * 0.5F + aside * random.between(-0.25F, 0.25F);
  Mesh mesh{.indices = {0, 2, 1, 1, 2, 3, 2, 4, 3}};
  for (const Vec2& point : {from - aside * width, from + aside * width, kink - aside * width * 0.6F,
                            kink + aside * width * 0.6F, from + way}) {
    mesh.vertices.push_back({lift(point)});
  }
  std::reverse(mesh.indices.begin(), mesh.indices.end());
  return mesh;
}

}  // namespace

float Shore::from_bridge(Vec2 out) const {
  const Vec2 point = out * walk(out);
  float least = 100;
  for (const Landing& landing : landings) {
    const Vec2 nearest = sim::nearest_on_segment(point, landing.mouth - landing.way * 2.5F,
                                                 landing.mouth + landing.way * 4.0F);
    least = std::min(least, sim::distance(point, nearest) - landing.half_width);
  }
  return least;
}

/// Lobes are deep on the far side and shallow on the near, where a tree would hide the fight.
float Shore::lobe(Vec2 out) const {
  if (island.open_edge) return 0;
  const float depth = mix(island.lair ? 3.4F : 2.1F, 0.6F, progress(out.y, -0.3F, 0.7F));
  // A bay is left open, so that the island keeps its shape.
  const float headland = mix(0.25F, 1.0F, progress(walk(out) / island.radius, 0.8F, 1));
  return depth * headland * std::min(1.0F, island.radius / 6) *
         (0.65F + 0.45F * noise(lift(out * 2.3F), seed)) *
         smooth(progress(from_bridge(out), 0.2F, 2.2F));
}

float Shore::edge(Vec2 out) const {
  if (island.open_edge) return walk(out) + open_verge;
  return walk(out) + mix(0.15F, verge, progress(from_bridge(out), -0.3F, 0.3F)) + lobe(out);
}

float Shore::turn_for(float heading, float metres) const {
  constexpr float nudge = 0.02F;
  const Vec2 here = sim::from_heading(heading);
  const Vec2 next = sim::from_heading(heading + nudge);
  return nudge * metres / sim::distance(here * walk(here), next * walk(next));
}

Mesh turf(const Shore& shore, int sides) {
  std::vector<Row> rows{{1, -0.2F, -0.62F}, {1, 0.12F, -0.5F}, {1, 0.16F, -0.2F}, {1, 0, -0.04F}};
  if (shore.island.open_edge) rows.clear();
  rows.insert(rows.end(), {{1, -0.3F, 0}, {0.72F}, {0.4F}, {0}});
  return wrap(shore, rows, sides, [&](Vertex& vertex, const Row& row, int side) {
    // The turf hangs over the cliff in scallops.
    if (row.height < -0.3F && side % 4 < 2) vertex.position.y -= 0.26F;
    const float tone = noise(vertex.position * 0.3F, shore.seed);
    vertex.color = Color{0.92F} + Color{0.13F, 0.07F, 0.02F} * tone;
    if (row.share == 1)
      vertex.color *= row.height < -0.1F ? Color{0.6F, 0.74F, 0.72F} : Color{0.8F, 0.9F, 0.86F};
    vertex.tinted = 1;
  });
}

Mesh cliff(const Shore& shore, Biome biome, int sides) {
  const Palette& palette = palettes[biome];
  const float depth = 2 + std::min(shore.island.radius, 10.0F) * 0.85F;
  const std::vector<Row> rows{{0, 0, -depth},
                              {0.45F, 0, -depth * 0.72F},
                              {0.78F, 0, -depth * 0.45F},
                              {0.95F, 0, -depth * 0.32F},
                              {0.94F, 0, -depth * 0.22F},
                              {1, -0.2F, -depth * 0.17F},
                              {1, -0.3F, -0.3F}};
  return wrap(shore, rows, sides,
              [&](Vertex& vertex, const Row& row, int) {
                const float down = -row.height / depth;
                vertex.color =
                    mix(rgb(palette.soil), rgb(palette.deep_soil), progress(down, 0.1F, 0.6F));
                if (row.share == 0.94F) vertex.color = shaded(vertex.color, 0.6F);
                if (down > 0.1F) {
                  const Vec3 at = vertex.position * 0.8F;
                  vertex.position += Vec3{noise(at, 1), noise(at, 2), noise(at, 3)} * 0.4F;
                }
                vertex.glow = 0.22F;
              })
      .facet(biome == Biome::starlight ? 0.2F : 0.9F);
}

Mesh kerb(const Shore& shore, Biome biome) {
  const Color color = rgb(palettes[biome].kerb);
  const float step = 0.5F * std::max(1.0F, shore.island.radius / 11);
  Mesh mesh;
  std::vector<Knot> run;
  const auto end_run = [&] {
    if (run.size() > 1) mesh.add(tube(run, 4).paint(shaded(color, 1.4F), sunlit(color)));
    run.clear();
  };
  for (float heading = 0; heading < tau + 0.03F; heading += shore.turn_for(heading, step)) {
    const Vec2 out = sim::from_heading(heading);
    if (shore.from_bridge(out) < 0.1F) {
      end_run();
      continue;
    }
    const Vec3 at = lift(out * (shore.walk(out) + 0.25F), 0.1F);
    run.push_back({at, (run.size() % 2 == 0 ? 0.2F : 0.31F) + 0.05F * noise(at, shore.seed)});
  }
  end_run();
  return mesh;
}

Mesh brink(const Shore& shore, Biome biome) {
  const Color earth = rgb(palettes[biome].brink);
  const Color dark = rgb(palettes[biome].deep_soil) * 0.6F;
  sim::Random random{static_cast<std::uint64_t>(shore.seed)};
  const std::vector<Row> rows{
      {1, -0.35F, -0.75F}, {1, 0.02F, -0.2F}, {1, 0, 0.03F}, {1, -0.8F, 0.03F}};
  Mesh mesh = wrap(shore, rows, 96, [&](Vertex& vertex, const Row& row, int) {
                const Vec3 out = unit(lift(flat(vertex.position)));
                const bool inner = row.out < -0.5F;
                vertex.position += out * random.between(-0.1F, 0.2F) * (inner ? 1.6F : 1.0F);
                vertex.color = row.height < 0 ? mix(earth, dark, 0.5F) : earth * (inner ? 0.8F : 1);
              }).facet();
  for (float heading = 0; heading < tau; heading += shore.turn_for(heading, 1.5F)) {
    const Vec2 out = sim::from_heading(heading);
    if (shore.from_bridge(out) < 0.3F) continue;
    const Vec2 lip = out * shore.walk(out);
    const Vec2 inland = out * -random.between(0.7F, 1.4F);
    mesh.add(crack(lip, inland, 0.09F, random).paint(dark, dark).move(up * 0.045F));
    // Clods that have broken off hang in the air below it.
    const float size = random.between(0.14F, 0.36F);
    const Vec2 adrift = lip + out * random.between(0.45F, 1.1F);
    mesh.add(lathe({{0, -1.5F}, {1, 0}, {0, 0.15F}}, 4)
                 .facet()
                 .paint(dark, earth)
                 .transform(place(lift(adrift, -1.6F + size * 3), yaw(heading * 7), size))
                 .each([](Vertex& vertex) { vertex.sway = 0.04F; }));
  }
  return mesh;
}

Mesh ice_sheet(const Shore& shore) {
  constexpr int sides = 72;
  const float inset = shore.island.open_edge ? 0.45F : -0.1F;
  Mesh mesh;
  for (const float share : {1.0F, 0.93F, 0.55F, 0.0F}) {
    for (int side = 0; side < sides; ++side) {
      const Vec2 out = sim::from_heading(tau * ratio(side, sides));
      const Vec3 at = lift(out * ((shore.walk(out) - inset) * share), 0.02F);
      const Color blue = mix(rgb(0x4fa8e0), rgb(0x7fd0f0), 0.5F + 0.5F * noise(at * 0.3F));
      mesh.vertices.push_back({.position = at, .color = share == 1 ? rgb(0xd0f0ff) : blue});
    }
  }
  mesh.stitch(0, sides, true);
  sim::Random random{static_cast<std::uint64_t>(shore.seed)};
  for (int flaw = 0; flaw < 9; ++flaw) {
    const Vec2 out = random.on_circle();
    const Vec2 middle = out * (shore.walk(out) * random.between(0.3F, 0.72F));
    for (int arm = 0; arm < 3; ++arm) {
      const Vec2 way = random.on_circle();
      const float length = random.between(0.6F, 1.4F);
      mesh.add(crack(middle, way * length, 0.04F, random)
                   .paint(rgb(0xd0f0ff), rgb(0xd0f0ff))
                   .move(up * 0.028F));
    }
  }
  return mesh;
}

}  // namespace bedwars
