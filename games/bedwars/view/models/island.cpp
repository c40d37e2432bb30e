#include "games/bedwars/view/models/island.hpp"

#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

/// The turf runs at least this far past where one can walk.
constexpr float verge = 0.55F;

/// An island's outline: its walkable circle, with lobes for trees wherever no bridge lands.
struct Shore {
  float radius = 0;
  int seed = 0;
  std::vector<Vec2> bridges;

  float from_bridge(Vec2 out) const {
    float least = 100;
    for (const Vec2& bridge : bridges) least = std::min(least, sim::distance(out, bridge) * radius);
    return least - bridge_half_width;
  }

  /// Lobes are deep on the far side and shallow on the near, where a tree would hide the fight.
  float lobe(Vec2 out) const {
    const float depth = mix(2.5F, 0.9F, progress(out.y, -0.3F, 0.7F)) * std::min(1.0F, radius / 6);
    return depth * (0.6F + 0.55F * noise(lift(out * 2.3F), seed)) *
           smooth(progress(from_bridge(out), 0.2F, 2.2F));
  }

  float edge(Vec2 out) const { return radius + verge + lobe(out); }
};

/// A row of the island's skin: a share of the shore's radius, then metres out and up from there.
struct Row {
  float share = 1;
  float out = 0;
  float height = 0;
};

template <class Finish>
Mesh wrap(const Shore& shore, const std::vector<Row>& rows, int sides, Finish finish) {
  Mesh mesh;
  for (const Row& row : rows) {
    for (int side = 0; side < sides; ++side) {
      const Vec2 out = sim::from_heading(tau * ratio(side, sides));
      Vertex vertex{lift(out * (shore.edge(out) * row.share + row.out), row.height)};
      finish(vertex, row, side);
      mesh.vertices.push_back(vertex);
    }
  }
  return mesh.stitch(0, sides, true).smooth_normals();
}

Mesh turf(const Shore& shore, int sides) {
  const std::vector<Row> rows{{1, -0.2F, -0.62F},
                              {1, 0.12F, -0.5F},
                              {1, 0.16F, -0.2F},
                              {1, 0, -0.04F},
                              {1, -0.3F, 0},
                              {0.78F},
                              {0.55F},
                              {0.3F},
                              {0}};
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
  const float depth = 2 + shore.radius * 0.85F;
  const std::vector<Row> rows{{0, 0, -depth},
                              {0.3F, 0, -depth * 0.82F},
                              {0.58F, 0, -depth * 0.62F},
                              {0.78F, 0, -depth * 0.45F},
                              {0.95F, 0, -depth * 0.32F},
                              {0.94F, 0, -depth * 0.22F},
                              {1, -0.1F, -depth * 0.17F},
                              {1, -0.3F, -0.4F}};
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
      .facet(0.9F);
}

struct Builder {
  const Island& island;
  Biome biome;
  Shore shore;
  sim::Random random;
  IslandModel model;
  /// Where the stream leaves the island, as a direction; zero if there is none.
  Vec2 spill;

  /// The turf is a patchwork, like a quilt, that frays toward the shore.
  void mottle_ground() {
    const float square = std::max(1.7F, shore.radius / 8);
    const int reach = static_cast<int>(shore.radius / square) + 1;
    const float half = square * 0.47F;
    const float nick = square * 0.36F;
    const Mesh patch = sheet(symmetric({{nick, -half}, {half, -nick}, {half, nick}, {nick, half}}))
                           .turn(pitch(-pi / 2))
                           .tinted();
    for (int row = -reach; row <= reach; ++row) {
      for (int column = -reach; column <= reach; ++column) {
        const Vec3 at = yaw(pi / 4) * lift(Vec2(column, row) * square, 0.006F);
        const float inland = shore.edge(sim::direction(flat(at))) - glm::length(at);
        if ((row + column) % 2 != 0 || inland < square * 0.85F) continue;
        const Color tone = Color{1.1F, 1.04F, 0.96F} * random.between(0.97F, 1.06F);
        model.ground.add(Mesh(patch).paint(tone, tone).turn(yaw(pi / 4)).move(at));
      }
    }
    const int patches = static_cast<int>(std::min(shore.radius * 2.2F, 60.0F));
    for (int clump = 0; clump < patches * 2; ++clump) {
      const Vec2 middle =
          random.on_circle() * (shore.radius * (0.35F + 0.68F * std::sqrt(random.fraction())));
      for (int blade = random.below(3); blade >= 0; --blade) {
        const Vec2 at = middle + random.in_disc(0.5F);
        model.ground.add(tuft(random).move(lift(at)));
      }
      if (clump % 5 == 0) model.ground.add(rock(biome, 0.14F, random).move(lift(middle * 0.9F)));
    }
  }

  /// Bare earth from a bridge toward the middle, narrowing as it goes.
  void wear_track(Vec2 way) {
    const Color earth = mix(rgb(palettes[biome].path), rgb(palettes[biome].soil), 0.5F);
    const int steps = static_cast<int>(shore.radius / 0.9F);
    for (int step = 0; step < steps; ++step) {
      const float inward = ratio(step, steps);
      const float width = mix(1.35F, 0.7F, inward);
      const Vec2 at = way * ((shore.radius - 0.7F) * (1 - inward)) + random.in_disc(0.2F);
      model.ground.add(blotch(width, random).paint(earth, earth).move(lift(at, 0.014F)));
    }
  }

  void lay_paths() {
    const Color stone = rgb(palettes[biome].path);
    for (const Vec2& way : shore.bridges) {
      wear_track(way);
      for (int step = 0; step < static_cast<int>((shore.radius - 2.4F) / 0.62F); ++step) {
        const float across = (step % 2 == 0 ? 1.0F : -1.0F) * random.between(0.15F, 0.55F);
        const Vec2 at = way * (shore.radius - 0.62F * static_cast<float>(step)) +
                        sim::perpendicular(way) * across;
        const float radius = random.between(0.22F, 0.42F);
        model.ground.add(lathe({{radius, 0}, {radius * 0.85F, 0.045F}, {0, 0.05F}}, 7)
                             .move(lift(at))
                             .each([&](Vertex& vertex) {
                               vertex.position += lift(Vec2{noise(vertex.position * 2.0F, 4),
                                                            noise(vertex.position * 2.0F, 5)}) *
                                                  0.1F;
                             })
                             .paint(shaded(stone, 0.9F), stone * random.between(0.8F, 0.95F)));
      }
    }
  }

  /// A round rug under the bed, in the colour of whoever holds it.
  void lay_rug() {
    const Color linen = rgb(hue::linen) * 0.9F;
    Mesh rug = lathe({{2.2F, 0}, {2.15F, 0.06F}, {1.95F, 0.065F}}, 28).tinted();
    rug.add(lathe({{1.95F, 0.065F}, {1.86F, 0.065F}}, 28).paint(linen, linen));
    rug.add(lathe({{1.86F, 0.065F}, {0, 0.065F}}, 28).tinted().paint(Color{0.4F}, Color{0.4F}));
    model.props.add(rug.move(lift(island.obstacles.front().centre - island.centre)));
  }

  void place_boulders() {
    for (std::size_t index = 0; index < island.obstacles.size(); ++index) {
      const Obstacle& boulder = island.obstacles[index];
      if (boulder.kind == ObstacleKind::bed) continue;
      const Vec2 at = boulder.centre - island.centre;
      model.props.add(rock(biome, boulder.radius, random).move(lift(at)));
      const Vec2 beside = random.on_circle() * boulder.radius;
      model.props.add(rock(biome, 0.25F, random).move(lift(at + beside)));
    }
  }

  /// Returns how many metres of shore it takes.
  float plant(Vec2 out) {
    const float room = shore.lobe(out);
    const Vec3 near = lift(out * (shore.radius + 0.35F));
    const Vec3 far = lift(out * (shore.edge(out) - 0.75F));
    const float roll = random.fraction();
    if (room > 1.05F && out.y < 0.3F && roll < 0.7F) {
      const float size = random.between(0.6F, 1.3F);
      model.props.add(tree(biome, random).scale(size).move(far));
      if (random.chance(0.6F)) {
        const Vec3 aside = lift(sim::perpendicular(out) * 0.8F);
        model.props.add((roll < 0.5F ? bush(biome, random).scale(0.8F) : curio(biome, random))
                            .move(near + aside));
      }
      return 1.75F * size;
    }
    const Vec3 between = mix(near, far, room > 0.6F ? 0.6F : 0.0F);
    if (roll < 0.3F) {
      model.props.add(bush(biome, random).move(between));
    } else if (roll < 0.45F) {
      model.props.add(curio(biome, random).move(between));
    } else if (roll < 0.7F) {
      model.props.add(fence(biome).turn(yaw(sim::heading_of(out))).move(near));
      return 1.6F;
    } else {
      const float radius = random.between(0.3F, 0.65F);
      model.props.add(rock(biome, radius, random).move(between));
      model.props.add(rock(biome, radius * 0.45F, random)
                          .move(between + lift(sim::perpendicular(out) * radius * 1.2F)));
    }
    return random.between(1.1F, 2.0F);
  }

  void dress_shore() {
    const float spacing = std::max(1.0F, shore.radius / 12);
    for (float heading = 0; heading < tau;) {
      const Vec2 out = sim::from_heading(heading);
      const bool clear =
          shore.from_bridge(out) > 0.9F && sim::distance(out, spill) * shore.radius > 1.7F;
      heading += (clear ? plant(out) : 0.4F) * spacing / shore.radius;
    }
    for (const Vec2& way : shore.bridges) {
      const Vec2 aside = sim::perpendicular(way) * (way.x > 0 ? -1.0F : 1.0F);
      model.props.add(
          flagpole().move(lift(way * (shore.radius - 0.25F) + aside * (bridge_half_width + 0.5F))));
    }
  }

  void sow_blossom() {
    for (int bed = 0; bed < 11; ++bed) {
      const Vec2 middle = random.on_circle() * (shore.radius * random.between(0.55F, 0.95F));
      const Color petals = rgb(bed % 2 == 0 ? hue::linen : palettes[biome].accent);
      for (int bloom = 0; bloom < 3; ++bloom) {
        const Vec2 at = middle + random.in_disc(0.55F);
        model.blossom.add(flower(petals, random).move(lift(at)));
      }
    }
  }

  /// On the near side, where the camera sees it fall.
  void run_stream() {
    for (const float heading : {-0.55F, 0.6F, 0.0F}) {
      if (shore.from_bridge(sim::from_heading(heading)) > 2.5F) spill = sim::from_heading(heading);
    }
    if (spill == Vec2{}) return;
    const float edge = shore.edge(spill);
    const Color color = rgb(palettes[biome].stream);
    struct Station {
      float along, height, half_width, alpha;
    };
    const std::array<Station, 5> course{{{edge + 0.9F, -9, 0.95F, 0},
                                         {edge + 0.75F, -4, 0.8F, 0.9F},
                                         {edge + 0.45F, -0.8F, 0.6F, 1},
                                         {edge + 0.2F, -0.03F, 0.52F, 1},
                                         {edge - 0.25F, 0.05F, 0.5F, 1}}};
    for (const Station& station : course) {
      for (const float side : {-1.0F, -0.7F, 0.7F, 1.0F}) {
        model.stream.vertices.push_back(
            {.position = {side * station.half_width, station.height, station.along},
             .color = std::abs(side) == 1 ? sunlit(color, 5) : color,
             .alpha = station.alpha});
      }
    }
    const Turn facing = yaw(sim::heading_of(spill));
    const Vec3 spring{0, 0.06F, shore.radius + 0.25F};
    const Vec3 stretch{1.1F, 1, 0.55F + (edge - shore.radius) * 0.3F};
    model.stream.stitch(0, 4, false);
    model.stream.add(halo({{0, 1}, {0.8F, 1}, {1, 1}}, 16)
                         .each([&](Vertex& vertex) {
                           vertex.color =
                               glm::length(vertex.position) > 0.9F ? sunlit(color, 5) : color;
                         })
                         .scale(stretch)
                         .move(spring));
    model.stream.turn(facing);
    model.ground.add(lathe({{1.25F, -0.06F}, {1.15F, -0.02F}, {0, -0.02F}}, 16)
                         .scale(stretch)
                         .move(spring)
                         .turn(facing)
                         .paint(rgb(palettes[biome].path)));
    for (const float side : {-1.25F, 1.2F}) {
      model.props.add(
          rock(biome, 0.36F, random).move(facing * Vec3{side, 0, shore.radius + 0.45F}));
    }
  }
};

}  // namespace

IslandModel island_model(const Terrain& terrain, int index, Biome biome) {
  const Island& island = terrain.islands[index];
  const int seed = index * 31 + static_cast<int>(terrain.islands.back().centre.x);
  Builder builder{island, biome, {island.radius, seed}, {static_cast<std::uint64_t>(seed)}};
  for (const int neighbour : island.bridges) {
    builder.shore.bridges.push_back(sim::direction(terrain.bridges[neighbour].mouth(index) - island.centre));
  }
  builder.model.ground = turf(builder.shore, 72).add(cliff(builder.shore, biome, 36));
  builder.mottle_ground();
  builder.lay_paths();
  if (!island.obstacles.empty() && island.obstacles.front().kind == ObstacleKind::bed) builder.lay_rug();
  builder.place_boulders();
  builder.run_stream();
  builder.dress_shore();
  builder.sow_blossom();
  return std::move(builder.model);
}

Mesh bridge_model(const Bridge& span, Biome biome) {
  const float length = sim::distance(span.from, span.to) + 0.4F;
  const float side = bridge_half_width + 0.1F;
  const Color wood = mix(rgb(hue::wood), rgb(palettes[biome].trunk), 0.2F);
  sim::Random random{static_cast<std::uint64_t>(length * 100)};
  Mesh mesh;
  const int planks = static_cast<int>(length / 0.62F);
  for (int plank = 0; plank < planks; ++plank) {
    const float shift = random.between(-0.1F, 0.1F);
    const float tone = random.between(0.78F, 1.05F);
    mesh.add(rounded_box({2 * side + 0.3F, 0.2F, 0.56F}, 0.05F)
                 .paint(wood * tone)
                 .turn(yaw(shift * 0.15F))
                 .move({shift, -0.06F, length * (ratio(2 * plank + 1, 2 * planks) - 0.5F)}));
  }
  const float end = length / 2 - 0.3F;
  Mesh rail = tube({{{side - 0.3F, -0.3F, -end}, 0.18F}, {{side - 0.3F, -0.3F, end}, 0.18F}})
                  .paint(shaded(wood));
  for (const float along : {-end, end}) {
    rail.add(lathe({{0, -0.6F}, {0.15F, -0.55F}, {0.14F, 0.85F}, {0, 0.95F}}, 6)
                 .move({side, 0, along})
                 .paint(wood));
  }
  rail.add(tube({{{side, 0.75F, -end}, 0.05F},
                 {{side, 0.5F, -end / 2}, 0.05F},
                 {{side, 0.42F, 0}, 0.05F},
                 {{side, 0.5F, end / 2}, 0.05F},
                 {{side, 0.75F, end}, 0.05F}},
                4)
               .paint(rgb(0xf0dca8)));
  return mesh.add(rail.mirror())
      .turn(yaw(sim::heading_of(span.to - span.from)))
      .move(lift((span.from + span.to) * 0.5F));
}

Mesh islet_model(Biome biome, int seed) {
  const Shore shore{2, seed};
  sim::Random random{static_cast<std::uint64_t>(seed)};
  Mesh mesh = turf(shore, 16).add(cliff(shore, biome, 9));
  mesh.add(tree(biome, random).move({-0.7F, 0, -0.6F}));
  mesh.add(tree(biome, random).scale(0.65F).move({1.1F, 0, -0.9F}));
  return mesh.add(rock(biome, 0.5F, random).move({0.8F, 0, 1}));
}

}  // namespace bedwars
